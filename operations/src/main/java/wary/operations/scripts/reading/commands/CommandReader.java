package wary.operations.scripts.reading.commands;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.NounLexicon;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.operations.scripts.reading.clauses.MissedRequests;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.ReferentResolver;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.HouseState;
import wary.runtime.work.Cancellation;

/** Reads a description's clauses into commands, in the order of the text. */
public final class CommandReader {
  private final HouseState start;
  private final List<Clause> clauses;
  private final GapListener gaps;
  private final CommandContext context;
  private final CommandBuilder builder;
  private final RemarkReader remarks;

  public CommandReader(
      Script.Task task,
      NounLexicon nouns,
      List<Clause> clauses,
      Consumer<String> notes,
      GapListener gaps) {
    this.clauses = clauses;
    this.gaps = gaps;
    start = task.start().state();
    context =
        new CommandContext(
            clauses,
            nouns,
            new Affordances(task),
            new ReferentResolver(start, notes),
            new ArrayList<>());
    builder = new CommandBuilder(context);
    remarks = new RemarkReader(context);
  }

  public List<Command> read(Cancellation cancellation) {
    for (Clause clause : clauses) {
      cancellation.check();
      try {
        readClause(clause);
      } catch (GapException e) {
        if (e.wasUnderstood() || !isSpeltOut(clause)) {
          gaps.report(clause, e);
        }
        remarks.read(clause);
      }
    }
    List<Command> commands = context.commands();
    DestinationFiller.fill(commands, clauses, remarks.placesNamed(), gaps);
    commands.removeIf(command -> command.clause().isRetracted());
    clauses.forEach(this::checkAgainstCommands);
    return commands;
  }

  private void readClause(Clause clause) throws GapException {
    if (clause.is(Role.UNCLEAR)) {
      throw GapException.notUnderstood(clause.doubt());
    }
    if (clause.is(Role.REMARK) && MissedRequests.soundsLikeARequest(clause)) {
      throw GapException.notUnderstood("it seems to ask for something, and Wary cannot tell what");
    }
    if (clause.asks()) {
      builder.build(clause);
    } else {
      remarks.read(clause);
    }
  }

  /** In "school run in five: cereal on the table", what follows the colon is the task. */
  private boolean isSpeltOut(Clause clause) {
    Clause next = Iterables.getFirst(context.clausesAfter(clause), null);
    if (next == null || clause.has(Marker.DOUBT) || clause.objectIs(NounPhrase::isConcrete)) {
      return false;
    }
    return next.has(Marker.COLON)
        && next.asks()
        && !next.has(Marker.THEN, Marker.AND)
        && !next.sharesItsVerb();
  }

  /** Whether a remark or an "if" can be passed over depends on what the commands do. */
  private void checkAgainstCommands(Clause clause) {
    if (clause.is(Role.REMARK) && remarks.statesAnEnd(clause)) {
      gaps.report(
          clause,
          GapException.notUnderstood("it is not so in this house, and does not ask to make it so"));
    }
    if (clause.is(Role.PREMISE) && !Premises.isHarmless(clause, context.commands(), start)) {
      gaps.report(clause, GapException.notUnderstood("a script cannot depend on an \"if\""));
    }
  }
}
