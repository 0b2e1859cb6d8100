package wary.runtime.home.actions;

import java.util.List;
import java.util.function.BiConsumer;
import wary.runtime.home.world.HouseEdit;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** What an action does once its checks have passed, and that in words. */
public record Effect(String summary, BiConsumer<HouseEdit, List<Thing>> change) {
  static final Effect NONE = new Effect("Nothing changes.", (next, objects) -> {});

  static Effect onFirst(String summary, BiConsumer<HouseEdit, Thing> change) {
    return new Effect(summary, (next, objects) -> change.accept(next, objects.get(0)));
  }

  public HouseState apply(HouseState now, List<Thing> objects) {
    if (equals(NONE)) {
      return now;
    }
    HouseEdit next = now.edit();
    change.accept(next, objects);
    return next.done();
  }
}
