package wary.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.model.Hazard;
import wary.dsl.model.Scenario;
import wary.dsl.model.Time;
import wary.runtime.plans.machine.Timing;

/**
 * Says what a written time comes to in a scenario, whatever other errors that has.
 *
 * @param text the time after rounding, such as "30 s (3 ticks)"
 * @param isExact whether it needed no rounding
 */
public record RoundedTime(String text, boolean isExact) {
  /** Returns nothing if the time, or the scenario's tick, has an error. */
  public static Optional<RoundedTime> of(Time time, Scenario scenario) {
    if (scenario.eIsProxy()) {
      return Optional.empty();
    }
    List<Diagnostic> errors = new ArrayList<>();
    QuantityReader reader = new QuantityReader(scenario, scenario, errors::add);
    EObject clause = time.eContainer();
    long ticks = clause instanceof Hazard ? reader.within(time) : reader.lasting(time, "duration");
    String text = new Timing(reader.tickMillis(), List.of(), 0).describe(ticks);
    return errors.isEmpty()
        ? Optional.of(new RoundedTime(text, reader.isExact(time)))
        : Optional.empty();
  }
}
