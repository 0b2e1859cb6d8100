package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wary.llm.model.Note;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.SegmentReader;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.NounLexicon;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.work.Cancellation;

/** Reads what a description asks for in a house, by its grammar and with no model. */
public final class TaskReader {
  private final Script.Task task;
  private final Cancellation cancellation;
  private final List<Gap> gaps = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();

  private TaskReader(Script.Task task, Cancellation cancellation) {
    this.task = task;
    this.cancellation = cancellation;
  }

  public static TaskReading read(Script.Task task, Cancellation cancellation) {
    return new TaskReader(task, cancellation).read();
  }

  private TaskReading read() {
    NounLexicon nouns = new NounLexicon(task.house());
    List<Segment> segments =
        SegmentReader.read(task.description(), nouns, task.start().state(), notes::add);
    List<Clause> clauses = ClauseClassifier.classify(segments, task.description(), notes::add);
    EllipsisFiller.fill(clauses);
    List<Clause> inTime = ClauseOrder.inTime(clauses);
    List<Command> commands = new ArrayList<>(commands(clauses, nouns));
    List<Command> listed =
        gaps.isEmpty() && !commands.isEmpty()
            ? List.of()
            : DeliveryList.read(task, clauses, notes::add);
    if (!listed.isEmpty()) {
      notes.add(
          "took the description for a list of things to bring to \""
              + requireNonNull(listed.get(0).place).phrase.words()
              + '"');
      gaps.clear();
      commands = new ArrayList<>(listed);
    }
    commands.sort(Comparator.comparingInt(command -> inTime.indexOf(command.clause)));

    CommandRunner runner = new CommandRunner(task, commands, notes::add);
    for (Command command : commands.stream().filter(each -> !each.forbidden).toList()) {
      cancellation.check();
      try {
        runner.run(command);
      } catch (GapException e) {
        gaps.add(e.in(command.clause));
      }
    }
    runner.resumeSeat();
    List<HouseCondition> conditions = runner.conditions(ClauseOrder.isStated(clauses));
    boolean tellsOfSteps =
        clauses.stream()
            .anyMatch(
                clause ->
                    (clause.isNarrated && (clause.asks() || clause.role == Clause.Role.UNCLEAR))
                        || clause.verbIs("walk|find|go|grab"));
    boolean onlyForbids = commands.stream().allMatch(command -> command.forbidden);
    if (gaps.isEmpty()
        && (conditions.isEmpty()
            || (onlyForbids
                && clauses.stream()
                    .anyMatch(clause -> !clause.negated && clause.mentionsAThing())))) {
      gaps.add(
          new Gap(
              Gap.Reason.NOT_UNDERSTOOD,
              task.description().strip(),
              "Wary finds no action that it asks for"));
    }
    return new TaskReading(
        conditions,
        runner.steps(tellsOfSteps),
        gaps.stream().distinct().toList(),
        notes.stream().map(Note::info).toList(),
        ClauseOrder.isStated(clauses),
        tellsOfSteps ? runner.stepConditions(ClauseOrder.isStated(clauses)) : List.of());
  }

  /** In "school run in five: cereal on the table", what follows the colon is the task. */
  private static boolean isSpeltOut(Clause clause, List<Clause> clauses) {
    Clause next = Iterables.get(clauses, clauses.indexOf(clause) + 1, null);
    return next != null
        && next.has(Marker.COLON)
        && next.asks()
        && !next.has(Marker.THEN, Marker.AND)
        && !next.sharesItsVerb()
        && !clause.has(Marker.DOUBT)
        && (clause.object == null || !clause.object.isConcrete());
  }

  private List<Command> commands(List<Clause> clauses, NounLexicon nouns) {
    CommandBuilder builder = new CommandBuilder(task, nouns, clauses, notes::add);
    Map<Clause, Referent> placesNamed = new HashMap<>();
    for (Clause clause : clauses) {
      cancellation.check();
      try {
        if (clause.role == Clause.Role.UNCLEAR) {
          throw GapException.notUnderstood(clause.doubt);
        }
        if (clause.role == Clause.Role.REMARK && clause.soundsLikeARequest()) {
          throw GapException.notUnderstood(
              "it seems to ask for something, and Wary cannot tell what");
        }
        if (clause.asks()) {
          builder.build(clause);
        } else {
          builder.note(clause).ifPresent(place -> placesNamed.put(clause, place));
        }
      } catch (GapException e) {
        Gap gap = e.in(clause);
        if (gap.reason() == Gap.Reason.CANNOT_BE_DONE || !isSpeltOut(clause, clauses)) {
          gaps.add(gap);
        }
        builder.note(clause).ifPresent(place -> placesNamed.put(clause, place));
      }
    }
    List<Command> commands = builder.commands();
    DestinationFiller.fill(commands, clauses, placesNamed, gaps::add);
    commands.removeIf(command -> command.clause.isRetracted);
    for (Clause clause : clauses) {
      if (clause.role == Clause.Role.REMARK && builder.statesAnEnd(clause)) {
        gaps.add(
            GapException.notUnderstood("it is not so in this house, and does not ask to make it so")
                .in(clause));
      }
      if (clause.role == Clause.Role.PREMISE
          && !Premises.isHarmless(clause, commands, task.start().state())) {
        gaps.add(GapException.notUnderstood("a script cannot depend on an \"if\"").in(clause));
      }
    }
    return commands;
  }
}
