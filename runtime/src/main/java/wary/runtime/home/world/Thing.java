package wary.runtime.home.world;

import org.jspecify.annotations.Nullable;

/** A room, an object or the character. Each exists once in its house, so equal means identical. */
public final class Thing {
  /** The place in its house's order of ids. */
  final int index;

  private final long id;
  private final ThingSpec spec;

  Thing(int index, long id, ThingSpec spec) {
    this.index = index;
    this.id = id;
    this.spec = spec;
  }

  public long id() {
    return id;
  }

  public ThingSpec spec() {
    return spec;
  }

  public String className() {
    return spec.className();
  }

  public boolean isRoom() {
    return spec.room();
  }

  public boolean has(Property property) {
    return spec.properties().contains(property);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return index;
  }

  /** As a sentence names it. */
  @Override
  public String toString() {
    return "the " + className();
  }
}
