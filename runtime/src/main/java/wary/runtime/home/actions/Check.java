package wary.runtime.home.actions;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.world.HouseView;
import wary.runtime.home.world.State;
import wary.runtime.home.world.Thing;

/**
 * One precondition of an action.
 *
 * @param demand what must be true of the subject, worded to follow "is"
 * @param state the state that the demand is about, if any
 */
public record Check(
    Need need,
    Role role,
    String demand,
    @Nullable State state,
    BiPredicate<HouseView, Thing> test) {
  /** A check that did not hold, and the thing it did not hold for. */
  public record Unmet(Check check, Thing subject) {}

  Check(Need need, Role role, String demand, BiPredicate<HouseView, Thing> test) {
    this(need, role, demand, null, test);
  }

  /** As the reference gives it, such as "x is near". */
  public String sentence() {
    return role.phrase() + " is " + demand;
  }
}
