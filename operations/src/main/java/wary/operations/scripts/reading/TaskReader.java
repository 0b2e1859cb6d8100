package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wary.llm.model.Note;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.SegmentReader;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.NounLexicon;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.operations.scripts.reading.clauses.ClauseClassifier;
import wary.operations.scripts.reading.clauses.ClauseOrder;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.commands.CommandReader;
import wary.operations.scripts.reading.commands.DeliveryList;
import wary.operations.scripts.reading.ellipsis.EllipsisFiller;
import wary.operations.scripts.reading.planning.CommandResults;
import wary.operations.scripts.reading.planning.CommandRunner;
import wary.operations.scripts.reading.referents.GapException;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.work.Cancellation;

/** Reads what a description asks for in a house, by its grammar and with no model. */
public final class TaskReader {
  private static final int QUOTED_LENGTH = 40;

  private final Script.Task task;
  private final Cancellation cancellation;
  private final Set<Gap> gaps = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  private TaskReader(Script.Task task, Cancellation cancellation) {
    this.task = task;
    this.cancellation = cancellation;
  }

  public static TaskReading read(Script.Task task, Cancellation cancellation) {
    return new TaskReader(task, cancellation).read();
  }

  private TaskReading read() {
    Optional<String> tooLong = SizeLimits.exceededBy(task.description());
    if (tooLong.isPresent()) {
      return refusal(tooLong.get());
    }
    NounLexicon nouns = new NounLexicon(task.house());
    List<Segment> segments =
        SegmentReader.read(task.description(), nouns, task.start().state(), notes::add);
    List<Clause> clauses = ClauseClassifier.classify(segments, task.description(), notes::add);
    EllipsisFiller.fill(clauses);
    return SizeLimits.exceededBy(clauses)
        .map(this::refusal)
        .orElseGet(() -> carryOut(clauses, nouns));
  }

  /** Quotes only the start of the description, since the whole would bury the cause. */
  private TaskReading refusal(String cause) {
    StringBuilder start = new StringBuilder();
    task.description().strip().codePoints().limit(QUOTED_LENGTH).forEach(start::appendCodePoint);
    Gap gap = new Gap(Gap.Reason.NOT_UNDERSTOOD, start + "...", cause);
    return new TaskReading(List.of(), List.of(), List.of(gap), List.of());
  }

  private TaskReading carryOut(List<Clause> clauses, NounLexicon nouns) {
    List<Command> commands = commandsInTime(clauses, nouns);
    CommandResults results =
        new CommandRunner(task, commands, notes::add).run(this::addGap, cancellation);

    boolean isOrdered = ClauseOrder.isStated(clauses);
    List<HouseCondition> conditions = results.conditions(isOrdered);
    if (gaps.isEmpty() && (conditions.isEmpty() || missesTheRequest(clauses, commands))) {
      gaps.add(
          new Gap(
              Gap.Reason.NOT_UNDERSTOOD,
              task.description().strip(),
              "Wary finds no action that it asks for"));
    }
    boolean tellsOfSteps = clauses.stream().anyMatch(TaskReader::tellsOfAStep);
    return new TaskReading(
        conditions,
        tellsOfSteps ? results.stepsFromTheDoor() : results.steps(),
        List.copyOf(gaps),
        notes.stream().map(Note::info).toList(),
        isOrdered,
        clauses.stream()
            .anyMatch(
                clause -> clause.isNarrated() && !clause.isNegated() && clause.verb() != null),
        tellsOfSteps ? results.stepConditions(isOrdered) : List.of());
  }

  private List<Command> commandsInTime(List<Clause> clauses, NounLexicon nouns) {
    // The order comes first, since it settles whether "don't ... until" forbids anything.
    List<Clause> inTime = ClauseOrder.inTime(clauses);
    List<Command> commands =
        new CommandReader(task, nouns, clauses, notes::add, this::addGap).read(cancellation);
    if (commands.isEmpty() || !gaps.isEmpty()) {
      commands = asDeliveryList(clauses).orElse(commands);
    }
    return commands.stream()
        .sorted(Comparator.comparingInt(command -> inTime.indexOf(command.clause())))
        .toList();
  }

  /** Tries the looser reading. If that fits, it closes the gaps of the reading by clauses. */
  private Optional<List<Command>> asDeliveryList(List<Clause> clauses) {
    List<Command> listed = DeliveryList.read(task, clauses, notes::add);
    if (listed.isEmpty()) {
      return Optional.empty();
    }
    String place = requireNonNull(listed.get(0).place()).phrase().words();
    notes.add("took the description for a list of things to bring to \"" + place + '"');
    gaps.clear();
    return Optional.of(listed);
  }

  private void addGap(Clause clause, GapException cause) {
    // "We need fresh air" names an end and no action, so a model may still know a way to it.
    boolean isBareWish =
        clause.verb() == null && clause.has(Marker.WANT) && !clause.hasPlaceOrParticle();
    Gap.Reason reason =
        cause.wasUnderstood() && !isBareWish
            ? Gap.Reason.CANNOT_BE_DONE
            : Gap.Reason.NOT_UNDERSTOOD;
    gaps.add(new Gap(reason, clause.words(), String.valueOf(cause.getMessage())));
  }

  /** If only prohibitions were understood, a clause about another thing may be the real request. */
  private static boolean missesTheRequest(List<Clause> clauses, List<Command> commands) {
    return commands.stream().allMatch(Command::isForbidden)
        && clauses.stream().anyMatch(clause -> !clause.isNegated() && clause.mentionsAThing());
  }

  private static boolean tellsOfAStep(Clause clause) {
    boolean isNarratedAction = clause.isNarrated() && (clause.asks() || clause.is(Role.UNCLEAR));
    return isNarratedAction || clause.verbIs("walk|find|go|grab");
  }
}
