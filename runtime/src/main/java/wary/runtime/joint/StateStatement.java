package wary.runtime.joint;

import wary.runtime.home.script.Script;
import wary.runtime.plans.machine.Call;

/** Represents one statement in the body of a plan's state. */
public sealed interface StateStatement {
  /** Performs an action. */
  record Action(Call call) implements StateStatement {}

  /** Runs a script. Its own start state is used only if the plan consists of this script alone. */
  record ScriptRun(String name, Script script, boolean keepsItsStart) implements StateStatement {}
}
