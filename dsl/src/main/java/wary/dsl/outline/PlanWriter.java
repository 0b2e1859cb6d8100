package wary.dsl.outline;

import java.util.ArrayList;
import java.util.List;
import wary.dsl.edits.BlockEdits;
import wary.dsl.outline.PlanOutline.State;
import wary.dsl.outline.PlanOutline.Transition;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.text.Span;

/** Writes a plan's states, one statement a line. Lines end in LF. */
public final class PlanWriter {
  private PlanWriter() {}

  /** Returns the states of a machine, which must have no conditions of its own. */
  public static List<State> states(StateMachine machine) {
    List<State> states = new ArrayList<>();
    for (StateMachine.State state : machine.states()) {
      List<Transition> transitions = new ArrayList<>();
      for (StateMachine.Transition transition : state.transitions()) {
        boolean always = transition.guard().equals(Formula.Constant.TRUE);
        String guard = always ? null : machine.scenario().spell(transition.guard());
        transitions.add(new Transition(guard, machine.states().get(transition.target()).name()));
      }
      boolean initial = states.size() == machine.initial();
      List<String> actions = state.actions().stream().map(Object::toString).toList();
      states.add(
          new State(state.name(), initial, state.isFinal(), actions, transitions, Span.at(0)));
    }
    return states;
  }

  public static String write(State state) {
    List<String> lines = new ArrayList<>(state.actions());
    String unguarded = state.transitions().size() > 1 ? "else " : "";
    for (Transition transition : state.transitions()) {
      String keyword = transition.isTimeout() ? "" : "when ";
      String guard = transition.guard() == null ? unguarded : keyword + transition.guard() + " ";
      lines.add(guard + "-> " + transition.target());
    }
    String marks = (state.initial() ? "initial " : "") + (state.isFinal() ? "final " : "");
    return block(marks + "state " + state.name(), lines);
  }

  /** Writes a block with its lines indented. A line may contain line breaks. */
  public static String block(String header, List<String> lines) {
    if (lines.isEmpty()) {
      return header + " { }";
    }
    StringBuilder block = new StringBuilder(header + " {\n");
    for (String line : lines) {
      String indent = line.isEmpty() ? "" : BlockEdits.INDENT;
      block.append(indent).append(BlockEdits.indented(line, "\n", indent)).append('\n');
    }
    return block + "}";
  }

  /** Turns any text into a name that is valid in every position. */
  public static String identifier(String text) {
    String name = text.strip().replaceAll("[^\\p{L}\\d_]+|[^\\x00-\\u1FFF\\u3005-\\uD7FF]+", "_");
    boolean reserved = name.matches("not|true|false|when");
    return name.isEmpty() || Character.isDigit(name.charAt(0)) || reserved ? "_" + name : name;
  }
}
