package wary.runtime.plans.machine;

import java.util.List;
import java.util.Optional;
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
      String name,
      boolean isFinal,
      List<Call> actions,
      List<Transition> transitions,
      @Nullable Piece piece) {
    public State(String name, boolean isFinal, List<Call> actions, List<Transition> transitions) {
      this(name, isFinal, actions, transitions, null);
    }

    /** One that runs no script is the last piece of itself. */
    public boolean is(Piece.Kind kind) {
      return kind == (piece == null ? Piece.Kind.LAST : piece.kind());
    }

    public Optional<Piece.Halt> halt() {
      return Optional.ofNullable(piece).map(Piece::halt);
    }

    /** Whether no tick follows this one. */
    public boolean stops() {
      return isFinal || is(Piece.Kind.HALTED) || is(Piece.Kind.CUT);
    }
  }

  /** The first whose guard holds is taken. */
  public record Transition(Formula guard, int target) {}

  /** The index of the written state that a state is a piece of. */
  public int owner(int state) {
    Piece piece = states.get(state).piece();
    return piece == null ? state : piece.owner();
  }

  public boolean runsScripts() {
    return states.get(initial).piece() != null;
  }

  /** Where a state's actions begin among those of its written state. */
  public int firstAction(int state) {
    Piece piece = states.get(state).piece();
    return piece == null ? 0 : piece.firstAction();
  }
}
