package wary.runtime.home.world;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that is known of a thing before any step runs, apart from its edges. */
public record ThingSpec(
    String className,
    boolean room,
    Set<Property> properties,
    Set<State> states,
    @Nullable Footprint footprint) {
  public ThingSpec {
    properties = Set.copyOf(properties);
    states = Set.copyOf(states);
  }

  /** An object at rest: closed, off and plugged in as far as it can be, unless told otherwise. */
  public static ThingSpec object(
      String className,
      Set<Property> properties,
      Set<State> stated,
      @Nullable Footprint footprint) {
    Set<State> states = new HashSet<>(stated);
    Map.of(
            Property.CAN_OPEN,
            State.CLOSED,
            Property.HAS_SWITCH,
            State.OFF,
            Property.HAS_PLUG,
            State.PLUGGED_IN)
        .forEach(
            (property, rest) -> {
              if (properties.contains(property) && !stated.contains(rest.opposite())) {
                states.add(rest);
              }
            });
    return new ThingSpec(className, false, properties, states, footprint);
  }
}
