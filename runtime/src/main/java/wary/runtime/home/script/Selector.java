package wary.runtime.home.script;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.world.Thing;

/**
 * Names things in a condition or a pattern: {@code <plate>}, {@code <plate> of <kitchen>} or {@code
 * _ of <fridge>}.
 *
 * @param place what the things were in or on just before step 1, or null for anywhere
 */
public record Selector(ObjectRef ref, @Nullable Selector place) {
  /** No class has this name, since a class name cannot hold a bracket. */
  private static final ObjectRef ANY_CLASS = ObjectRef.any("<_>");

  public static final Selector WILDCARD = new Selector(ANY_CLASS, null);

  public static Selector of(ObjectRef ref) {
    return new Selector(ref, null);
  }

  public static Selector any(String className) {
    return of(ObjectRef.any(className));
  }

  /** Names one node, whatever the steps call it. */
  public static Selector node(Thing thing, long instance) {
    return of(new ObjectRef(thing.className(), instance, thing.id()));
  }

  public Selector within(@Nullable Selector other) {
    return new Selector(ref, other);
  }

  public boolean isOfAnyClass() {
    return ref.equals(ANY_CLASS);
  }

  /** Returns the names that are written in it, the outermost place last. */
  public Stream<ObjectRef> refs() {
    return Stream.concat(
        isOfAnyClass() ? Stream.empty() : Stream.of(ref),
        place == null ? Stream.empty() : place.refs());
  }

  @Override
  public String toString() {
    if (equals(HouseCondition.CHARACTER)) {
      return ref.name();
    }
    return (isOfAnyClass() ? "_" : ref.toString()) + (place == null ? "" : " of " + place);
  }
}
