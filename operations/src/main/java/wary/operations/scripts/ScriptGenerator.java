package wary.operations.scripts;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.ExpectationFailed;
import wary.dsl.edits.ScriptSource;
import wary.dsl.validation.report.CheckedScript;
import wary.llm.session.ModelSession;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.operations.scripts.dialogue.TaskDialogueGenerator;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.reading.TaskReader;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.work.Cancellation;

/**
 * Writes and repairs scripts by the method that the options choose. An instance is safe to share.
 */
public final class ScriptGenerator {
  private final ScriptGenerationOptions options;
  private final ScriptGenerationOptions.Method method;
  private final Supplier<TextSimilarity> similarity;
  private final AoyamaGenerator paper;
  private final @Nullable TaskDialogueGenerator dialogue;

  /**
   * The similarity is asked for only when there is something to match.
   *
   * @param session null to work offline
   */
  public ScriptGenerator(
      @Nullable ModelSession session,
      ScriptGenerationOptions options,
      Supplier<TextSimilarity> similarity) {
    this.options = options;
    this.similarity = similarity;
    method = options.methodWith(session);
    paper = new AoyamaGenerator(session, options, similarity);
    dialogue =
        session == null
            ? null
            : new TaskDialogueGenerator(session, options.examples(), options.repair(), similarity);
  }

  /**
   * Writes the steps. If the model fails, the proposal is refused; nothing falls back to offline.
   *
   * @param seed a trial's own, or null
   */
  public Proposal propose(Script.Task task, @Nullable Integer seed, Cancellation cancellation) {
    if (task.description().isBlank()) {
      return fromExpectations(new Script(task, List.of()), cancellation);
    }
    return switch (method) {
      case PAPER -> paper.propose(task, seed, cancellation);
      case CONDITIONS -> {
        TaskReading reading =
            PassingStates.allow(
                task, TaskReader.read(task, cancellation), options.repair(), cancellation);
        yield dialogue == null
            ? new ReadingGenerator(options, similarity).propose(task, reading, cancellation)
            : dialogue.propose(task, reading, seed, cancellation);
      }
    };
  }

  /** Repairs a script by search. A model, if there is one, may replace a step that must go. */
  public Proposal fix(CheckedScript checked, @Nullable Integer seed, Cancellation cancellation) {
    return isRepairable(checked)
        ? paper.repair(checked.source().script(), seed, cancellation)
        : Proposal.unchanged();
  }

  /** A repair helps only a script for one character, in which a step or an expect fails. */
  private static boolean isRepairable(CheckedScript script) {
    Diagnostic error = script.error();
    return error != null
        && (script.failedStep() > 0 || (script.outcome() != null && error.isError()))
        && script.source().locations().stream()
            .noneMatch(ScriptSource.StepLocation::isSecondCharacter);
  }

  private Proposal fromExpectations(Script hole, Cancellation cancellation) {
    if (hole.task().expectations().isEmpty() && hole.task().safety().rules().isEmpty()) {
      return Proposal.refused(
          "no-description", "it has no description and no expect to generate steps from");
    }
    ScriptRepair found = ScriptRepairer.repair(hole, options.repair(), cancellation);
    if (!found.steps().isEmpty() || found.searchFailure() != null) {
      return Proposal.of(found, List.of());
    }
    return withNoSteps(hole.task(), List.of(), cancellation);
  }

  /**
   * Judges a task whose search added no step. The checker passes over a script with no steps, so
   * all that it would check is checked here.
   */
  static Proposal withNoSteps(
      Script.Task task, List<HouseCondition> understood, Cancellation cancellation) {
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    for (HouseCondition expected : task.expectations()) {
      Optional<String> notFound = atStart.objectNotFound(expected);
      if (notFound.isPresent()) {
        return Proposal.refused(FailureReason.OBJECT_NOT_FOUND.code(), notFound.get());
      }
      if (!atStart.holds(expected)) {
        String lead = "no steps were found that meet every expect; at the start ";
        return Proposal.refused(ExpectationFailed.CODE.name(), lead + atStart.evidence(expected));
      }
    }
    List<SafetyRules.Violation> violations =
        task.safety().violations(new Script(task, List.of()), cancellation);
    if (!violations.isEmpty()) {
      String lead = "the search found no steps that keep the rules; with none, ";
      return Proposal.refused(EmptyAnswer.CODE.name(), lead + violations.get(0).message());
    }
    if (task.expectations().isEmpty()) {
      return Proposal.refused(
          EmptyAnswer.CODE.name(), "nothing is asked, so there is no step to write");
    }
    return Proposal.of(
        new ProposedContent.Steps(ScriptRepair.none(List.of()), understood, List.of()), List.of());
  }
}
