package wary.runtime.joint;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.Script;
import wary.runtime.paths.geometry.Point;
import wary.runtime.plans.machine.Call;

/** Represents one statement in the body of a plan's state. */
public sealed interface StateStatement {
  /** Returns how many actions it comes to. Each step and each segment is one. */
  int actionCount();

  /** Performs an action. */
  record Action(Call call) implements StateStatement {
    @Override
    public int actionCount() {
      return 1;
    }
  }

  /** Runs a script. Its own start state is used only if the plan consists of this script alone. */
  record ScriptRun(String name, Script script, boolean keepsItsStart) implements StateStatement {
    @Override
    public int actionCount() {
      return script.steps().size();
    }
  }

  /**
   * Follows a path, at one segment a tick.
   *
   * @param route null if the path's problem is not in the scenario's house
   */
  record PathFollow(String name, List<Point> waypoints, @Nullable HouseRoute route)
      implements StateStatement {
    @Override
    public int actionCount() {
      return Math.max(1, waypoints.size() - 1);
    }

    public int ticks() {
      return waypoints.size() - 1;
    }
  }
}
