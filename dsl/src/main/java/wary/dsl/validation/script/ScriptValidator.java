package wary.dsl.validation.script;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.ExpectationFailed;
import wary.dsl.diagnostics.IdNameMismatch;
import wary.dsl.diagnostics.NotSupported;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.diagnostics.SearchIncomplete;
import wary.dsl.diagnostics.SimulatorRejected;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.diagnostics.VacuousExpectation;
import wary.dsl.diagnostics.VerificationIncomplete;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.ScriptSource;
import wary.dsl.edits.StepEdits;
import wary.dsl.validation.report.Answer.Heading;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.CheckedScript.FailedStep;
import wary.dsl.validation.report.VerifiedMachine;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.KeepGoingRun;
import wary.runtime.home.simulator.ScriptExecutor;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StaticFailures;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.ClassAliases;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;
import wary.runtime.joint.ScriptSafety;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Simulates one script and reports what goes wrong. */
public final class ScriptValidator {
  /** Holds the checker's options that concern scripts. */
  public record Options(
      @Nullable ScriptExecutor executor,
      boolean keepsGoing,
      boolean suggestsFixes,
      int maxTicks,
      Cancellation cancellation) {}

  private final Heading heading;
  private final ScriptSource source;
  private final Script script;

  private final SourceDocument document;
  private final Options options;
  private final Cancellation cancellation;

  private final Consumer<Diagnostic> report;

  public ScriptValidator(
      Heading heading,
      ScriptSource source,
      SourceDocument document,
      Options options,
      Consumer<Diagnostic> report) {
    this.heading = heading;
    this.source = source;
    this.document = document;
    this.options = options;

    cancellation = options.cancellation();

    this.report = report;
    script = source.script();
  }

  public CheckedScript run() {
    ScriptExecutor executor = options.executor();
    if (executor != null && !source.givens().isEmpty()) {
      return unsimulated(
          source.givens().get(0), "a given cannot be sent to Unity, so this script was not sent");
    }
    if (heading.hole()) {
      report.accept(EmptyAnswer.script(heading.nameSpan()));
      return new CheckedScript(heading, null, source, null, List.of(), null);
    }
    checkIds();
    for (int index = 0; index < source.locations().size(); index++) {
      if (source.locations().get(index).isSecondCharacter()) {
        return secondCharacter(index);
      }
    }
    ScriptOutcome outcome = Simulator.run(script, cancellation);
    StepFailure failure = outcome.failure();
    if (executor != null
        && (failure == null || failure.unmet() != null || failure.missing() != null)) {
      return runElsewhere(executor, outcome);
    }
    if (failure == null) {
      return checkResult(outcome);
    }
    FailedStep failed = failedStep(failure, outcome.last());
    if (!outcome.complete()) {
      return inconclusive(
          outcome, SearchIncomplete.at(failed.error().span(), failed.error().message()));
    }
    FailedStep withFix = new FailedStep(failed.step(), failed.error().withFix(fix(failure)));
    return options.keepsGoing() ? reportAllFailures(withFix) : failed(outcome, List.of(withFix));
  }

  /** Reports every failing step. Only the first gets a quick fix, as the others depend on it. */
  private CheckedScript reportAllFailures(FailedStep withFix) {
    KeepGoingRun run = KeepGoingRun.of(script, cancellation);
    List<FailedStep> failed = new ArrayList<>();
    for (KeepGoingRun.Failed each : run.failures()) {
      boolean same = each.failure().index() + 1 == withFix.step();
      failed.add(same ? withFix : failedStep(each.failure(), each.before()));
    }
    if (!run.outcome().complete()) {
      Span reached = source.spanOfStep(run.outcome().states().size() - 1);
      report.accept(SearchIncomplete.at(reached, "the steps from here on were not checked"));
    }
    return failed(run.outcome(), failed);
  }

  private FailedStep failedStep(StepFailure failure, HouseState before) {
    Span span = source.spanOfStep(failure.index());
    return new FailedStep(failure.index() + 1, StepFailed.at(span, script, failure, before));
  }

  private CheckedScript failed(@Nullable ScriptOutcome outcome, List<FailedStep> steps) {
    steps.forEach(step -> report.accept(step.error()));
    return new CheckedScript(heading, steps.get(0).error(), source, outcome, steps, null);
  }

  /** Returns the result of a script that is not ok, although no step is known to fail. */
  private CheckedScript inconclusive(@Nullable ScriptOutcome outcome, Diagnostic warning) {
    report.accept(warning);
    return new CheckedScript(heading, warning, source, outcome, List.of(), null);
  }

  /** Checks that the actions and objects exist, for a script that cannot be simulated. */
  private CheckedScript unsimulated(Span span, String reason) {
    Diagnostic warning = NotSupported.because(span, reason);
    List<FailedStep> failed =
        StaticFailures.of(script).stream()
            .limit(options.keepsGoing() ? Long.MAX_VALUE : 1)
            .map(failure -> failedStep(failure, script.task().start().state()))
            .toList();
    if (failed.isEmpty()) {
      return inconclusive(null, warning);
    }
    report.accept(warning);
    return failed(null, failed);
  }

  /** Lets an outside simulator decide whether the script runs. Only ours can tell its effects. */
  private CheckedScript runElsewhere(ScriptExecutor other, ScriptOutcome outcome) {
    List<FailedStep> rejected = rejectedBy(other);
    StepFailure failure = outcome.failure();
    if (!rejected.isEmpty()) {
      return failed(null, rejected);
    }
    if (failure == null) {
      return checkResult(outcome);
    }
    // An expect or a rule needs a run here too, whatever Unity lets pass.
    if (!source.expectations().isEmpty() || script.task().safety() instanceof ScriptSafety) {
      return failed(null, List.of(failedStep(failure, outcome.last())));
    }
    return new CheckedScript(heading, null, source, null, List.of(), null);
  }

  private List<FailedStep> rejectedBy(ScriptExecutor other) {
    List<FailedStep> rejected = new ArrayList<>();
    List<Integer> left =
        new ArrayList<>(IntStream.range(0, script.steps().size()).boxed().toList());
    while (!left.isEmpty() && (rejected.isEmpty() || options.keepsGoing())) {
      Script rest = script.withSteps(left.stream().map(script.steps()::get).toList());
      ScriptExecutor.Rejection rejection = other.execute(rest).orElse(null);
      if (rejection == null) {
        break;
      }
      int index = left.remove(rejection.index());
      Diagnostic error = SimulatorRejected.at(source.spanOfStep(index), rejection.message());
      rejected.add(new FailedStep(index + 1, error));
    }
    rejected.sort(Comparator.comparingInt(FailedStep::step));
    return rejected;
  }

  /** Checks the expectations and the scenario's rules, for a script that runs. */
  private CheckedScript checkResult(ScriptOutcome outcome) {
    Diagnostic falseExpectation = checkExpectations(outcome);
    if (!(script.task().safety() instanceof ScriptSafety safety)) {
      return new CheckedScript(heading, falseExpectation, source, outcome, List.of(), null);
    }
    VerifiedMachine explored =
        ScriptSafetyValidator.of(heading, source, document, safety.grounded(), options, report);
    Diagnostic error = falseExpectation;
    if (!explored.verification().complete()) {

      Diagnostic cut =
          VerificationIncomplete.at(
              heading.nameSpan(), explored.verification(), options.maxTicks());
      report.accept(cut);
      error = Objects.requireNonNullElse(error, cut);
    }
    if (!explored.counterexamples().isEmpty()) {
      error = explored.counterexamples().get(0).diagnostic();
    }
    return new CheckedScript(heading, error, source, outcome, List.of(), explored);
  }

  private CheckedScript secondCharacter(int index) {
    Span span = source.spanOfStep(index);
    if (script.task().target() == Target.SYMBOLIC) {
      return failed(null, List.of(new FailedStep(index + 1, StepFailed.secondCharacter(span))));
    }
    return unsimulated(
        span,
        "Wary simulates one character, so it checked only that this script's actions and objects exist");
  }

  private void checkIds() {
    House house = script.task().house();
    Set<ObjectRef> seen = new HashSet<>();
    for (int index = 0; index < script.steps().size(); index++) {
      Span span = source.spanOfStep(index);
      for (ObjectRef ref : script.steps().get(index).objects()) {
        long id = ref.fixedId(script.task().numbering());
        if (id != ObjectRef.NONE && seen.add(ref)) {
          house
              .withId(id)
              .filter(node -> !ClassAliases.standsFor(ref.name(), node))
              .ifPresent(node -> report.accept(IdNameMismatch.at(span, house, ref, node)));
        }
      }
    }
  }

  /** Reports each false expectation, and returns the first, or null if all hold. */
  private @Nullable Diagnostic checkExpectations(ScriptOutcome outcome) {
    ConditionEvaluator evaluator = ConditionEvaluator.after(script, outcome);
    List<Diagnostic> failed = new ArrayList<>();
    for (int index = 0; index < source.expectations().size(); index++) {
      cancellation.check();
      HouseCondition condition = script.task().expectations().get(index);
      Span span = source.expectations().get(index);
      Optional<String> notFound = evaluator.objectNotFound(condition);
      if (notFound.isPresent()) {
        failed.add(StepFailed.missing(span, notFound.get()));
      } else if (evaluator.holds(condition)) {
        // "No such thing is on" may be what the author means, so this is only a warning.
        evaluator.missingObjects(condition).stream()
            .findFirst()
            .map(evaluator.resolver()::explainMissing)
            .ifPresent(reason -> report.accept(VacuousExpectation.at(span, reason)));
      } else {
        failed.add(
            ExpectationFailed.at(
                span, document.source(), condition, evaluator.evidence(condition)));
      }
    }
    if (failed.isEmpty()) {
      return null;
    }
    ScriptRepair repair =
        options.suggestsFixes()
            ? ScriptRepairer.repairExpectations(script, cancellation)
            : ScriptRepair.none(script.steps());
    if (!repair.changes().isEmpty()
        && ScriptSafetyValidator.keepsRules(script, repair, cancellation)) {
      String added = Joiner.on(", ").join(Lists.transform(repair.changes(), StepChange::step));
      boolean onlyAdds = repair.count(StepChange.Kind.INSERT) == repair.changes().size();
      QuickFix fix =
          new QuickFix(
              QuickFix.Kind.REPAIR,
              onlyAdds ? "add " + added : "drop what is forbidden, and add what is then missing",
              StepEdits.of(document.source(), source, repair));
      failed.replaceAll(error -> error.withFix(fix));
    }
    failed.forEach(report);
    return failed.get(0);
  }

  private @Nullable QuickFix fix(StepFailure failure) {
    if (!options.suggestsFixes()) {
      return null;
    }
    ScriptRepair repair = ScriptRepairer.repairStep(script, failure.index(), cancellation);
    return repair.complete() && !repair.steps().isEmpty()
        ? new QuickFix(
            QuickFix.Kind.REPAIR,
            repair.summary(failure.index()),
            StepEdits.of(document.source(), source, repair))
        : null;
  }
}
