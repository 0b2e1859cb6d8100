package wary.operations.options;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which houses and things are listed.
 *
 * @param only the name of one house, or null for all that the document declares
 * @param room the name of the one room to list, or null for all
 * @param things the names of the things to list; none stands for all
 */
public record HouseOptions(@Nullable String only, @Nullable String room, List<String> things) {
  public static final HouseOptions DEFAULT = new HouseOptions(null, null, List.of());
}
