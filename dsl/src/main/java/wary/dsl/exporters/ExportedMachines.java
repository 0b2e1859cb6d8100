package wary.dsl.exporters;

import static java.util.Objects.requireNonNull;

import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.edits.ScriptSource.StepLocation;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.VerifiedMachine;
import wary.runtime.home.script.Script;
import wary.runtime.joint.Controller;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.ProductMachine;
import wary.runtime.joint.SliceMerger;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.verify.Verification;
import wary.runtime.work.Cancellation;

/** Gives the machine that a program is written from, or refuses an answer that has none. */
final class ExportedMachines {
  private ExportedMachines() {}

  /** Returns the plan as it runs in the simulated house. */
  static StateMachine simulated(CheckedPlan plan) throws NotExportableException {
    VerifiedMachine explored = plan.explored();
    if (explored == null) {
      throw new NotExportableException("it is " + plan.summary());
    }
    Verification found = explored.verification();
    if (!found.failures().isEmpty()) {
      throw new NotExportableException(found.failures().get(0).failure().orElseThrow().reason());
    }
    StateMachine merged = SliceMerger.merge(explored.machine());
    if (!found.complete() && !isWhole(merged)) {
      throw new NotExportableException(
          "not every run of its scripts and paths was explored, so one may fail");
    }
    return merged;
  }

  /** Returns a plan or a script as a robot runs it. */
  static Controller controller(Answer answer) throws NotExportableException {
    if (answer instanceof CheckedPlan plan) {
      StateMachine merged = simulated(plan);
      return requireNonNull(plan.lowering()).controller(merged);
    }
    if (!(answer instanceof CheckedScript checked) || checked.outcome() == null) {
      throw refusal(answer);
    }
    if (checked.source().locations().stream().anyMatch(StepLocation::isSecondCharacter)) {
      throw new NotExportableException("it has a second character");
    }
    Script script = checked.source().script();
    StateMachine merged =
        SliceMerger.merge(
            ProductMachine.ofScript(
                checked.name(), script, GroundedScenario.of(script), Cancellation.NEVER));
    if (!isWhole(merged)) {
      throw refusal(answer);
    }
    return Controller.ofScript(merged);
  }

  static NotExportableException refusal(Answer answer) {
    Diagnostic error = answer.error();
    return new NotExportableException(error == null ? "it was not checked" : error.message());
  }

  private static boolean isWhole(StateMachine merged) {
    return merged.states().stream().allMatch(state -> state.is(StateSlice.Kind.LAST));
  }
}
