package wary.operations.scripts.english;

import java.util.List;
import java.util.stream.Stream;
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
}
