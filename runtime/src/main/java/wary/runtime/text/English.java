package wary.runtime.text;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Writes counts and lists as a sentence would give them. */
public final class English {
  private English() {}

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String all(List<String> items) {
    return join(items, " and ");
  }

  public static String either(List<String> items) {
    return join(items, " or ");
  }

  private static String join(List<String> items, String last) {
    int end = items.size() - 1;
    return end < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, end)) + last + items.get(end);
  }

  /** Returns a message about the first name that is not a known one. */
  public static Optional<String> firstUnknown(
      Collection<String> names, List<String> known, String kind) {
    for (String name : names) {
      if (!known.contains(name)) {
        String expected = known.isEmpty() ? "" : "; expected " + either(known);
        return Optional.of("there is no " + kind + " named '" + name + "'" + expected);
      }
    }
    return Optional.empty();
  }
}
