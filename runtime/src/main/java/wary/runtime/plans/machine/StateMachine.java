package wary.runtime.plans.machine;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Represents a well-formed plan with its routines expanded. States are referred to by index. */
public record StateMachine(
    String name, Scenario scenario, List<Reading> readings, List<State> states, int initial) {

  /**
   * Represents a condition that the plan itself declares.
   *
   * @param sensor the formula that gives its value, or null if it can have either value
   */
  public record Reading(String name, Call call, @Nullable Formula sensor) {}

  /** Holds the actions of one {@link Visit}, and the transitions that are tested after it. */
  public record State(
      String name,
      boolean isFinal,
      List<Call> actions,
      List<Transition> transitions,
      @Nullable StateSlice slice) {
    public State(String name, boolean isFinal, List<Call> actions, List<Transition> transitions) {
      this(name, isFinal, actions, transitions, null);
    }

    /** A state that is not sliced counts as its own last slice. */
    public boolean is(StateSlice.Kind kind) {
      return kind == (slice == null ? StateSlice.Kind.LAST : slice.kind());
    }

    public Optional<StateSlice.Failure> failure() {
      return Optional.ofNullable(slice).map(StateSlice::failure);
    }

    /** Returns the highest count of tries, or else of ticks, that a timeout asks for, or 0. */
    public long longestTimeout(boolean ofTries) {
      return transitions.stream()
          .mapToLong(
              each ->
                  each.guard instanceof Formula.Timeout timeout && timeout.countsTries() == ofTries
                      ? timeout.count()
                      : 0)
          .max()
          .orElse(0);
    }

    /** Returns whether no tick follows a visit to this state. */
    public boolean stops() {
      return isFinal || is(StateSlice.Kind.FAILED) || is(StateSlice.Kind.UNEXPLORED);
    }
  }

  /** Leads to another state. The first transition whose guard holds is taken. */
  public record Transition(Formula guard, int target) {}

  /** Returns the index of the written state of which a state is a slice. */
  public int owner(int state) {
    StateSlice slice = states.get(state).slice();
    return slice == null ? state : slice.owner();
  }

  /** Returns whether the plan runs a script or follows a path, so that its states are slices. */
  public boolean isSliced() {
    return states.get(initial).slice() != null;
  }

  /** Returns the index of a state's first action among those of its written state. */
  public int firstAction(int state) {
    StateSlice slice = states.get(state).slice();
    return slice == null ? 0 : slice.firstAction();
  }

  /** Returns the guards of all transitions, and the sensors of the readings that they use. */
  public Stream<Formula> guards() {
    List<Formula> guards =
        states.stream()
            .flatMap(state -> state.transitions.stream())
            .map(Transition::guard)
            .distinct()
            .toList();
    Stream<Formula> sensors =
        guards.stream()
            .flatMap(Formula::leaves)
            .distinct()
            .flatMap(
                leaf ->
                    leaf instanceof Formula.Reading read
                        ? Stream.ofNullable(readings.get(read.index()).sensor)
                        : Stream.empty());
    return Stream.concat(guards.stream(), sensors);
  }

  /** Returns whether none of these written states has an action. */
  public boolean isIdleIn(BitSet owners) {
    return IntStream.range(0, states.size())
        .noneMatch(state -> owners.get(owner(state)) && !states.get(state).actions.isEmpty());
  }
}
