package wary.dsl.exporters;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.lowering.PlanLowering;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.joint.StateStatement;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Timing;
import wary.runtime.text.English;

/** Says, for a diagram, how long each statement of a state takes and whether it may fail. */
final class StatementLabels {
  private StatementLabels() {}

  /** Returns a note such as "20 s, may fail" for each statement, or "" if there is none. */
  static List<String> notes(CheckedPlan plan, int state) {
    PlanLowering lowering = plan.lowering();
    if (lowering == null) {
      return plan.outline().states().get(state).actions().stream().map(any -> "").toList();
    }
    return lowering.statementsOf(state).stream()
        .map(expanded -> note(expanded, lowering.written().scenario()))
        .toList();
  }

  private static String note(List<StateStatement> expanded, Scenario scenario) {
    List<Call> calls =
        EcoreUtil2.typeSelect(expanded, StateStatement.Action.class).stream()
            .map(StateStatement.Action::call)
            .toList();
    long ticks =
        calls.stream().mapToLong(scenario::ticksOf).sum()
            + EcoreUtil2.typeSelect(expanded, StateStatement.PathFollow.class).stream()
                .mapToLong(StateStatement.PathFollow::ticks)
                .sum();
    List<String> parts = new ArrayList<>();
    // How long a script takes depends on the things that its steps are bound to.
    if (ticks > 0 && expanded.stream().noneMatch(StateStatement.ScriptRun.class::isInstance)) {
      Timing timing = scenario.timing();
      parts.add(timing.hasUnits() ? timing.time(ticks) : English.count(ticks, "tick"));
    }
    if (calls.stream().distinct().anyMatch(call -> scenario.consequences(call).canFail())) {
      parts.add("may fail");
    }
    return String.join(", ", parts);
  }
}
