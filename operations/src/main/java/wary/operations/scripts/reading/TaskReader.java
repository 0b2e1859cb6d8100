package wary.operations.scripts.reading;
import java.util.ArrayList;
import wary.runtime.work.Cancellation;
import java.util.Comparator;
import java.util.HashMap;
import wary.runtime.home.script.HouseCondition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import wary.llm.model.Note;
import wary.operations.scripts.english.NounLexicon;
import wary.runtime.home.script.Script;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.SegmentReader;
import java.util.Set;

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
    List<Segment> segments = SegmentReader.read(task.description(), nouns, task.start().state(), notes::add);
    List<Clause> clauses = ClauseClassifier.classify(segments, task.description(), notes::add);
    EllipsisFiller.fill(clauses);
    List<Clause> inTime = ClauseOrder.inTime(clauses);
    List<Command> commands = commands(clauses, nouns);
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
    boolean onlyForbids = commands.stream().allMatch(command -> command.forbidden);
    if (gaps.isEmpty() && (conditions.isEmpty() || onlyForbids && clauses.stream().anyMatch(clause -> !clause.negated && clause.mentionsAThing()))) {
      gaps.add(new Gap(Gap.Reason.NOT_UNDERSTOOD, task.description().strip(), "Wary finds no action that it asks for"));
    }
    return new TaskReading(conditions, runner.steps(), gaps.stream().distinct().toList(), notes.stream().map(Note::info).toList());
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
        if (clause.asks()) {
          builder.build(clause);
        } else {
          builder.note(clause).ifPresent(place -> placesNamed.put(clause, place));
        }
      } catch (GapException e) {
        gaps.add(e.in(clause));
        builder.note(clause);
      }
    }
    List<Command> commands = builder.commands();
    DestinationFiller.fill(commands, clauses, placesNamed, gaps::add);
    for (Clause clause : clauses) {
      if (clause.role == Clause.Role.PREMISE && !Premises.isHarmless(clause, commands, task.start().state())) {
        gaps.add(GapException.notUnderstood("a script cannot depend on an \"if\"").in(clause));
      }
    }
    return commands;
  }
}
