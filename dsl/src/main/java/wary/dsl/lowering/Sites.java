package wary.dsl.lowering;

import java.util.List;
import wary.dsl.document.Input;
import wary.dsl.source.ScriptSource;
import wary.dsl.text.Span;

/** Where the states and actions of a plan, or of a script alone, stand in the text. */
@FunctionalInterface
public interface Sites {
  /** A place in a state, a routine or a script of that name. */
  record Frame(String name, Input input, Span span) {}

  /**
   * One written state.
   *
   * @param exit where the run stands after its actions
   * @param actions for each, with routines and scripts expanded, the places that lead to it,
   *     outermost first
   */
  record State(Frame entry, Frame exit, List<List<Frame>> actions) {}

  State of(int state);

  static Sites ofScript(String name, Span nameSpan, Span whole, Input input, ScriptSource source) {
    return state ->
        new State(
            new Frame(name, input, nameSpan),
            new Frame(name, input, new Span(whole.end() - 1, whole.end())),
            source.sites().stream()
                .map(site -> List.of(new Frame(name, input, site.span())))
                .toList());
  }
}
