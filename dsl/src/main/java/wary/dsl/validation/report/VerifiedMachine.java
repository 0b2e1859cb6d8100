package wary.dsl.validation.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.lowering.SourceMap;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.verify.Verification;

/** Holds the state machine of a plan or script, and the verifier's results for it. */
public record VerifiedMachine(
    StateMachine machine,
    Verification verification,
    GroundedScenario grounded,
    SourceMap sourceMap,
    List<Counterexample> counterexamples) {
  /**
   * Pairs a run that goes wrong with the diagnostic that reports it.
   *
   * @param rule the rule that it violates, or null if a step fails in it
   */
  public record Counterexample(Diagnostic diagnostic, Run run, @Nullable Rule rule) {
    public Counterexample(Diagnostic diagnostic, Run run) {
      this(diagnostic, run, null);
    }
  }
}
