package wary.dsl.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.measure.TransitionGraph;
import wary.runtime.text.Span;

/**
 * Describes a plan as it is written, whatever errors it has.
 *
 * @param clauses its conditions, routines and states, in order
 * @param verbs the verb of every call in its text
 */
public record PlanOutline(
    String name,
    String scenario,
    String description,
    Span span,
    List<Clause> clauses,
    List<State> states,
    List<String> verbs) {

  /** Describes a condition, a routine or a state; the keyword says which. */
  public record Clause(String keyword, String name, Span span) {}

  /** Describes a state. Its actions are statements such as "do distract", without comments. */
  public record State(
      String name,
      boolean initial,
      boolean isFinal,
      List<String> actions,
      List<Transition> transitions,
      Span nameSpan) {
    /** Returns a transition's label, which is empty if it is the only one and has no guard. */
    public String label(int transition) {
      return Objects.requireNonNullElse(
          transitions.get(transition).guard(), transitions.size() > 1 ? "else" : "");
    }
  }

  /**
   * Describes a transition. The target may be unknown.
   *
   * @param guard null for {@code else}, and a text such as "after 3 tries" for a timeout
   */
  public record Transition(@Nullable String guard, String target, boolean isTimeout) {
    public Transition(@Nullable String guard, String target) {
      this(guard, target, false);
    }
  }

  /** Returns the name of the first state that is marked initial. */
  public Optional<String> initial() {
    return states.stream().filter(State::initial).map(State::name).findFirst();
  }

  /** Returns the index of the first state of each name. */
  public Map<String, Integer> stateIndexes() {
    Map<String, Integer> indexes = new HashMap<>();
    IntStream.range(0, states.size())
        .forEach(index -> indexes.putIfAbsent(states.get(index).name, index));
    return indexes;
  }

  /** Returns the graph of the states, without the transitions to unknown states. */
  public TransitionGraph transitionGraph() {
    Map<String, Integer> indexes = stateIndexes();
    List<List<Integer>> targets = new ArrayList<>();
    List<Integer> initial = new ArrayList<>();
    for (State state : states) {
      if (state.initial) {
        initial.add(targets.size());
      }
      Stream<String> names = state.transitions.stream().map(Transition::target);
      targets.add(names.filter(indexes::containsKey).map(indexes::get).toList());
    }
    return new TransitionGraph(targets, initial);
  }
}
