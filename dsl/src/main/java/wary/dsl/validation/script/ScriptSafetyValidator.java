package wary.dsl.validation.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.ForbiddenAction;
import wary.dsl.diagnostics.GoalUnmet;
import wary.dsl.diagnostics.HazardCanReturn;
import wary.dsl.diagnostics.HazardUnhandled;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.ScriptSource;
import wary.dsl.edits.StepEdits;
import wary.dsl.lowering.SourceMap;
import wary.dsl.validation.report.Answer.Heading;
import wary.dsl.validation.report.VerifiedMachine;
import wary.dsl.validation.report.VerifiedMachine.Counterexample;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.Script;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.ProductMachine;
import wary.runtime.joint.ScriptSafety;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Checks a script that runs against its scenario's rules. */
final class ScriptSafetyValidator {
  private ScriptSafetyValidator() {}

  /** Reports each violation on the step where it begins, with the script's repair as its fix. */
  static VerifiedMachine of(
      Heading heading,
      ScriptSource source,
      SourceDocument document,
      GroundedScenario grounded,
      ScriptValidator.Options options,
      Consumer<Diagnostic> report) {
    Cancellation cancellation = options.cancellation();
    // A false expect would cut the run short, and hide a danger at its end.
    StateMachine machine =
        ProductMachine.ofScript(
            heading.name(), source.script().withoutExpectations(), grounded, cancellation);
    Verification verification = Verifier.verify(machine, options.maxTicks(), cancellation);
    IntFunction<Span> steps =
        state ->
            source.spanOfStep(
                Objects.requireNonNull(machine.states().get(state).slice()).firstAction());
    QuickFix fix =
        verification.violations().isEmpty() || !options.suggestsFixes()
            ? null
            : fix(source, document.source(), cancellation);
    List<Counterexample> found = new ArrayList<>();
    for (Verification.Violation violation : verification.violations()) {
      Run run = violation.run();
      Span span = source.spanOfStep(ScriptSafety.firstStepOf(violation));
      Diagnostic error;
      if (violation.rule() instanceof Rule.Never never) {
        String step = run.last().acts().get(0).call().toString();
        error = ForbiddenAction.of(never, step, span, run, steps);
      } else if (violation.rule() instanceof Rule.Hazard hazard) {
        error = HazardUnhandled.of(hazard, "script", span, run, steps);
      } else {
        error = GoalUnmet.of((Rule.Goal) violation.rule(), "script", span, run, steps);
      }
      found.add(new Counterexample(error.withFix(fix), run, violation.rule()));
    }
    found.forEach(each -> report.accept(each.diagnostic()));
    for (Verification.ReturningHazard hazard : verification.returningHazards()) {
      report.accept(HazardCanReturn.at(heading.nameSpan(), "the script ends", hazard));
    }
    SourceMap sourceMap =
        SourceMap.ofScript(heading.name(), heading.nameSpan(), heading.span(), document, source);
    return new VerifiedMachine(machine, verification, grounded, sourceMap, found);
  }

  private static @Nullable QuickFix fix(
      ScriptSource source, SourceText text, Cancellation cancellation) {
    ScriptRepair repair = ScriptRepairer.repairExpectations(source.script(), cancellation);
    // A repair that changes nothing has stopped short of the violation.
    if (repair.steps().isEmpty()
        || repair.changes().isEmpty()
        || !keepsRules(source.script(), repair, cancellation)) {
      return null;
    }
    String summary =
        repair.changes().stream()
            .map(change -> change.kind().word() + " " + change.step())
            .collect(Collectors.joining(", "));
    return new QuickFix(QuickFix.Kind.REPAIR, summary, StepEdits.of(text, source, repair));
  }

  static boolean keepsRules(Script script, ScriptRepair repair, Cancellation cancellation) {
    return script.task().safety().check(script.withSteps(repair.steps()), cancellation).isSafe();
  }
}
