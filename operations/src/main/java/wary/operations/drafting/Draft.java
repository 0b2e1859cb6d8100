package wary.operations.drafting;

import java.util.List;

/**
 * A scenario with a model's draft in it, which is fit for use only if it has no fault.
 *
 * @param rules how many rules it adds, if it has no fault
 * @param notes what the user should know of it
 */
record Draft(ScenarioText scenario, List<DraftFault> faults, int rules, List<String> notes) {
  static Draft faulty(ScenarioText scenario, List<DraftFault> faults) {
    return new Draft(scenario, faults, 0, List.of());
  }
}
