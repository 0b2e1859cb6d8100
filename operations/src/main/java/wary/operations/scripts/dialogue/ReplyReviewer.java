package wary.operations.scripts.dialogue;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.llm.model.Note;
import wary.operations.scripts.matching.ActionPhrases;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.work.Cancellation;

/** Simulates each reply of one dialogue, and says what is wrong with its conditions and steps. */
final class ReplyReviewer {
  private final Script.Task task;
  private final TaskReading reading;
  private final ThingNames names;
  private final ScriptNames scriptNames;
  private final ActionPhrases phrases;
  private final StepEffects effects;
  private final ConditionFilter filter;
  private final Cancellation cancellation;
  private @Nullable Review latest;

  /** The task's expectations include the reading's conditions. */
  ReplyReviewer(
      Script.Task task,
      TaskReading reading,
      ThingNames names,
      ScriptNames scriptNames,
      Cancellation cancellation) {
    this.task = task;
    this.reading = reading;
    this.names = names;
    this.scriptNames = scriptNames;
    this.cancellation = cancellation;
    phrases = new ActionPhrases(task.target());
    effects = new StepEffects(task, scriptNames);
    filter = new ConditionFilter(task, cancellation);
  }

  /** Returns whether only the model can say what the description asks for. */
  static boolean dependsOnTheModel(TaskReading reading) {
    return reading.conditions().isEmpty()
        || reading.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.NOT_UNDERSTOOD);
  }

  Optional<Review> latest() {
    return Optional.ofNullable(latest);
  }

  Review review(TaskReply reply) {
    ScriptRepair runnable = runnable(reply);
    Script script = new Script(task, runnable.steps());
    ConditionEvaluator end = ConditionEvaluator.after(script, Simulator.run(script, cancellation));
    List<HouseCondition> stated = stated(reply);
    ConditionFilter.Filtered filtered =
        filter.filter(stated == null ? implied(runnable, end) : stated, end);
    List<HouseCondition> understood =
        Stream.concat(reading.conditions().stream(), filtered.kept().stream()).distinct().toList();
    List<String> unread = dependsOnTheModel(reading) ? unread(reply, filtered) : List.of();
    List<String> shortfalls =
        Shortfalls.of(new Script(withAlso(task, understood), runnable.steps()), cancellation);
    List<String> problems =
        Streams.concat(dropped(reply, runnable), unread.stream(), shortfalls.stream())
            .map(names::inModelsWords)
            .distinct()
            .toList();
    List<String> setAside =
        Stream.concat(filtered.overruled().stream(), filtered.flaws().stream()).toList();
    latest =
        new Review(reply, stated, understood, setAside, unread, shortfalls.isEmpty(), problems);
    return latest;
  }

  static Script.Task withAlso(Script.Task task, List<HouseCondition> conditions) {
    return task.withExpectations(
        Stream.concat(task.expectations().stream(), conditions.stream()).distinct().toList());
  }

  /** Repairs the steps just enough to run, so that what they fail to do is the model's to mend. */
  private ScriptRepair runnable(TaskReply reply) {
    Script.Task free =
        new Script.Task(task.start(), task.numbering(), task.target(), "", List.of());
    List<Step> steps = reply.steps().stream().map(scriptNames::step).toList();
    return ScriptRepairer.repairStrictly(
        new Script(free, steps), ScriptRepairer.Options.SEARCH, cancellation);
  }

  /** A model may correct a condition that it could not meet, but it may not simply withdraw it. */
  private @Nullable List<HouseCondition> stated(TaskReply reply) {
    List<HouseCondition> earlier = latest == null ? null : latest.stated();
    List<HouseCondition> now = reply.conditions();
    boolean withdraws = earlier != null && (now == null || earlier.containsAll(now));
    return withdraws && reply.impossible().isEmpty() ? earlier : now;
  }

  /** Returns what a reply with no conditions is taken to mean: what its own steps bring about. */
  private List<HouseCondition> implied(ScriptRepair runnable, ConditionEvaluator end) {
    if (!dependsOnTheModel(reading)) {
      return List.of();
    }
    List<Step> inserted =
        runnable.changes().stream()
            .filter(change -> change.kind() == StepChange.Kind.INSERT)
            .map(StepChange::step)
            .filter(step -> !runnable.originalSteps().contains(step))
            .toList();
    List<GroundStep> own =
        IntStream.range(0, end.stepsDone().size())
            .filter(index -> !inserted.contains(runnable.steps().get(index)))
            .mapToObj(end.stepsDone()::get)
            .toList();
    // To keep a rule, repair may have to undo a step later, as it switches a stove off again.
    boolean keepsRules =
        task.safety().violations(new Script(task, runnable.steps()), cancellation).isEmpty();
    return keepsRules ? effects.conditions(own, end) : effects.deeds(own);
  }

  private List<String> unread(TaskReply reply, ConditionFilter.Filtered filtered) {
    List<String> reasons = new ArrayList<>(filtered.flaws());
    reply.notes().stream()
        .filter(note -> note.kind() == Note.Kind.LEFT_OUT)
        .forEach(note -> reasons.add("Wary " + note.text()));
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    // Steps that end where they began, as opening and closing do, still say what was meant.
    boolean asksForNothing =
        reply.conditions() == null
            ? filtered.kept().isEmpty()
            : filtered.kept().stream().allMatch(atStart::holds);
    if (reasons.isEmpty() && asksForNothing && reply.impossible().isEmpty()) {
      reasons.add("the conditions ask for nothing that is not so before the first step");
    }
    return reasons;
  }

  private Stream<String> dropped(TaskReply reply, ScriptRepair runnable) {
    return runnable.changes().stream()
        .filter(change -> change.kind() == StepChange.Kind.DROP)
        .filter(change -> !effects.onlyApproaches(change.step().verb()))
        .map(
            change -> {
              GroundStep step = reply.steps().get(change.index());
              List<String> objects = step.things().stream().map(names::of).toList();
              return "step %d, %s, cannot be done: %s"
                  .formatted(
                      change.index() + 1,
                      TaskRequest.inWords(phrases, step.verb(), objects),
                      change.reason());
            });
  }
}
