package wary.operations.scripts.english.words;

import java.util.List;
import java.util.stream.Stream;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/**
 * The things of a house that a noun can mean.
 *
 * @param readings the things for each way to take the noun, the likeliest first
 * @param family all things whose name ends in the noun, as a wine glass is a glass
 * @param isCategory whether it names a kind with several classes, such as fruit
 * @param isGuessed whether the likeliest reading was found by a part of a name alone
 */
public record Noun(
    List<List<Thing>> readings,
    List<Thing> family,
    boolean plural,
    boolean isCategory,
    boolean isGuessed) {
  public Stream<Thing> things() {
    return readings.stream().flatMap(List::stream);
  }

  public List<Thing> likeliest() {
    return readings.get(0);
  }

  public boolean isRoom() {
    return likeliest().get(0).isRoom();
  }

  /** Returns whether it names furniture that things are put in or on. */
  public boolean isFurniture() {
    return likeliest().stream()
        .allMatch(thing -> !thing.has(Property.GRABBABLE) && holdsThings(thing));
  }

  private static boolean holdsThings(Thing thing) {
    return thing.has(Property.SURFACES)
        || thing.has(Property.CONTAINERS)
        || thing.has(Property.RECIPIENT);
  }
}
