package wary.operations.scripts.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.ExpectationFailed;
import wary.llm.model.Note;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.work.Cancellation;

/** Turns the last reply into a proposal. The search adds what the model's steps left undone. */
final class ScriptFinisher {
  private final Script.Task task;
  private final TaskReading reading;
  private final ScriptNames names;
  private final ScriptRepairer.Options options;
  private final Cancellation cancellation;

  ScriptFinisher(
      Script.Task task,
      TaskReading reading,
      ScriptNames names,
      ScriptRepairer.Options options,
      Cancellation cancellation) {
    this.task = task;
    this.reading = reading;
    this.names = names;
    this.options = options;
    this.cancellation = cancellation;
  }

  Proposal finish(Review review) {
    Script.Task whole = ReplyReviewer.withAlso(task, review.understood());
    boolean dependsOnTheModel = ReplyReviewer.dependsOnTheModel(reading);
    List<Note> notes = new ArrayList<>(reading.notes());
    notes.addAll(review.reply().notes());
    review.setAside().forEach(reason -> notes.add(Note.info("of the model's answer, " + reason)));
    List<GroundStep> draft = review.reply().steps();
    if (!review.fulfils() && !dependsOnTheModel) {
      // Steps that missed the task may have done other things, which nobody asked for.
      draft = reading.steps();
      notes.add(Note.info("the model's steps did not do the task, so Wary wrote its own"));
    } else if (!review.fulfils()) {
      notes.add(
          Note.info("the model's steps did not do the task, so the search took them further"));
    }
    ScriptRepair repair =
        ScriptRepairer.repairStrictly(
            new Script(whole, draft.stream().map(names::step).toList()), options, cancellation);
    Script script = new Script(whole, repair.steps());
    List<Gap> gaps = openGaps(review);
    if (dependsOnTheModel) {
      gaps.addAll(lostSteps(draft, repair, script));
    }
    if (gaps.isEmpty()) {
      gapsOf(Gap.Reason.NOT_UNDERSTOOD)
          .forEach(gap -> notes.add(Note.info("only the model read \"" + gap.words() + '"')));
    }
    List<String> leftOut = gaps.stream().map(Gap::message).distinct().toList();
    Proposal.Refusal refusal =
        gaps.isEmpty()
            ? shortfall(repair, script)
            : new Proposal.Refusal(gaps.get(0).reason().code(), String.join("; ", leftOut));
    return Proposal.of(new ProposedContent.Steps(repair, review.understood(), leftOut), notes)
        .withRefusal(refusal);
  }

  private List<Gap> openGaps(Review review) {
    List<Gap> gaps = new ArrayList<>(gapsOf(Gap.Reason.CANNOT_BE_DONE).toList());
    gaps.addAll(review.reply().impossible());
    if (!review.unread().isEmpty() && review.reply().impossible().isEmpty()) {
      String cause = "of the model's answer, " + review.unread().get(0);
      unreadWords().forEach(words -> gaps.add(new Gap(Gap.Reason.NOT_UNDERSTOOD, words, cause)));
    }
    return gaps;
  }

  private List<String> unreadWords() {
    List<String> words = gapsOf(Gap.Reason.NOT_UNDERSTOOD).map(Gap::words).toList();
    return words.isEmpty() ? List.of(task.description().strip()) : words;
  }

  private Stream<Gap> gapsOf(Gap.Reason reason) {
    return reading.gaps().stream().filter(gap -> gap.reason() == reason);
  }

  /** A dropped step is no loss if its work gets done anyway, or if a condition forbids it. */
  private List<Gap> lostSteps(List<GroundStep> draft, ScriptRepair repair, Script script) {
    StepEffects effects = new StepEffects(task, names);
    ConditionEvaluator end = ConditionEvaluator.after(script, Simulator.run(script, cancellation));
    List<Gap> lost = new ArrayList<>();
    for (StepChange change : repair.changes()) {
      if (change.kind() != StepChange.Kind.DROP || effects.onlyApproaches(change.step().verb())) {
        continue;
      }
      GroundStep step = draft.get(change.index());
      ConditionEvaluator withIt = end.at(end.state(), List.of(step));
      boolean isForbidden =
          script.task().expectations().stream()
              .anyMatch(
                  each ->
                      each instanceof HouseCondition.Not && end.holds(each) && !withIt.holds(each));
      if (!isForbidden && !effects.isAchieved(step, end)) {
        lost.add(new Gap(Gap.Reason.CANNOT_BE_DONE, change.step().toString(), change.reason()));
      }
    }
    return lost;
  }

  /** The checker passes over a script with no steps, so such a script is judged here. */
  private Proposal.@Nullable Refusal shortfall(ScriptRepair repair, Script script) {
    if (!repair.steps().isEmpty() || !repair.complete() || repair.searchFailure() != null) {
      return Proposal.of(repair, List.of()).refusal();
    }
    return Shortfalls.of(script, cancellation).stream()
        .findFirst()
        .map(reason -> new Proposal.Refusal(ExpectationFailed.CODE.name(), reason))
        .orElse(null);
  }
}
