package wary.operations.step;

import java.util.List;
import wary.runtime.plans.machine.Rule;
import wary.runtime.text.English;

/**
 * The ticks that an endless run repeats.
 *
 * @param violated the rules that the run violates by never leaving them
 */
record Loop(int firstTick, int lastTick, List<Rule> violated) {
  String describe() {
    String ticks =
        firstTick == lastTick
            ? "tick " + lastTick + " repeats"
            : "ticks " + firstTick + " to " + lastTick + " repeat";
    List<String> names = violated.stream().map(Rule::name).toList();
    return ticks + " for ever" + (names.isEmpty() ? "" : ", which violates " + English.all(names));
  }
}
