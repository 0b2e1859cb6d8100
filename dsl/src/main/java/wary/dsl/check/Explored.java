package wary.dsl.check;

import java.util.List;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.lowering.Sites;
import wary.runtime.joint.Stage;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.verify.Verification;

/** The records of a plan, or of a script with a scenario, and what the verifier made of them. */
public record Explored(
    Machine machine,
    Verification verification,
    Stage stage,
    Sites sites,
    List<Counterexample> counterexamples) {
  /** A run that goes wrong, and what the author is told of it. */
  public record Counterexample(Diagnostic diagnostic, Run run) {}
}
