package wary.operations.scripts.reading.planning;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.reading.commands.Command;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.StepPattern;

/**
 * What shows that a command was carried out.
 *
 * @param endState conditions that hold right after it; none for an action that leaves no trace, and
 *     null for one that only serves a later command
 * @param actions the steps that did it, for when a later command undoes its end state
 */
record Outcome(
    Command command, @Nullable List<HouseCondition> endState, List<StepPattern> actions) {
  Outcome asAMeans() {
    return new Outcome(command, null, actions);
  }
}
