package wary.runtime.plans.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A well-formed plan with its routines expanded. States are named by their index. */
public record Machine(
    String name, Scenario scenario, List<Reading> readings, List<State> states, int initial) {

  /**
   * A plan's own condition.
   *
   * @param sensor its value, or null if it can be either
   */
  public record Reading(String name, Call call, @Nullable Formula sensor) {}

  /** What is done in a tick, and where to go next. */
  public record State(
      String name, boolean isFinal, List<Call> actions, List<Transition> transitions) {}

  /** The first whose guard holds is taken. */
  public record Transition(Formula guard, int target) {}
}
