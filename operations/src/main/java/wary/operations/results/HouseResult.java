package wary.operations.results;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.json.Inline;
import wary.operations.json.Unpublished;
import wary.runtime.home.world.House;

/**
 * What is in one house before any step runs.
 *
 * @param contents null if the result is not ok
 */
public record HouseResult(@Inline Summary summary, @Inline @Nullable Contents contents)
    implements Result {

  /**
   * All of the rooms, and the things and doorways that were asked for. The character is one of the
   * things.
   */
  public record Contents(
      List<Room> rooms, List<Item> things, List<Doorway> doorways, @Unpublished House house) {}

  /**
   * A gap in the walls, in metres.
   *
   * @param at its middle, as {@code [x, y]}
   * @param roomIds the rooms that it opens; it leads outside if there is only one
   */
  public record Doorway(List<BigDecimal> at, BigDecimal width, List<Long> roomIds) {}

  /** A room of the house. */
  public record Room(long id, String name) {}

  /**
   * An object, or the character.
   *
   * @param place null unless it is directly in or on another object
   */
  public record Item(
      long id,
      String name,
      @Nullable String room,
      @Nullable Long roomId,
      @Nullable Place place,
      List<String> states,
      List<String> properties) {}

  /**
   * The object that holds or carries a thing.
   *
   * @param relation in or on
   */
  public record Place(String relation, long id, String name) {}
}
