package wary.runtime.plans.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;

/** Makes the choices that a plan leaves open. Ticks count from 1. */
public interface World {
  /** Returns the value of an unknown fact at the start. True is 1, and false is 0. */
  int initially(Scenario.Fact fact);

  /** Returns whether a "sometimes" effect happens. */
  boolean succeeds(Attempt attempt);

  /** Returns one of the events that are possible after this tick's actions, or null for none. */
  Scenario.@Nullable Event event(int tick, List<Scenario.Event> possible);

  /** Returns a free reading. It is called at most once in a tick, when a guard needs it. */
  boolean reading(int tick, StateMachine.Reading reading);
}
