package wary.runtime.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the known names that a misspelt one may have meant. Case and underscores do not count. */
public final class Spelling {
  private static final int MAX_SUGGESTIONS = 3;
  private static final int MIN_PART_LENGTH = 4;

  private Spelling() {}

  /** Returns the nearest names, best first: likely typos, then names that contain this one. */
  public static List<String> nearest(String name, Collection<String> known) {
    String wanted = normalize(name);
    Stream<String> containing =
        known.stream()
            .filter(k -> wanted.length() >= MIN_PART_LENGTH && normalize(k).contains(wanted));
    return Stream.concat(
            withinEdits(name, known, Math.min(3, (wanted.length() + 3) / 4)), containing)
        .distinct()
        .limit(MAX_SUGGESTIONS)
        .toList();
  }

  /**
   * Returns the one name that is close enough to use without asking. Names shorter than {@code
   * shortest} are too alike ("cat", "can"), so they may differ only in case and underscores.
   */
  public static Optional<String> correction(String name, Collection<String> known, int shortest) {
    Optional<String> same = withinEdits(name, known, 0).findFirst();
    if (same.isPresent() || normalize(name).length() < shortest) {
      return same;
    }
    List<String> close = withinEdits(name, known, 1).toList();
    return close.size() == 1 ? Optional.of(close.get(0)) : Optional.empty();
  }

  /** Returns a clause such as {@code ; did you mean a or b?}, or "" if no name is near. */
  public static String didYouMean(String name, Collection<String> known, String format) {
    List<String> nearest = nearest(name, known).stream().map(format::formatted).toList();
    return nearest.isEmpty() ? "" : "; did you mean " + English.either(nearest) + "?";
  }

  public static String normalize(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "");
  }

  /** Returns the known names within this edit distance, nearest first. */
  public static Stream<String> withinEdits(String name, Collection<String> known, int edits) {
    String wanted = normalize(name);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(edits);
    return known.stream()
        .filter(k -> mayBeWithin(wanted, k, edits))
        .map(k -> Map.entry(k, editDistance(wanted, normalize(k), distance)))
        .filter(scored -> scored.getValue() >= 0)
        .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey)
        .distinct();
  }

  /** Rules out most names at little cost: each letter that the other name lacks takes an edit. */
  private static boolean mayBeWithin(String normalized, String other, int edits) {
    int lacking = 0;
    for (int at = 0; at < other.length() && lacking <= edits; at++) {
      char letter = other.charAt(at);
      lacking += letter >= 'a' && letter <= 'z' && normalized.indexOf(letter) < 0 ? 1 : 0;
    }
    return lacking <= edits;
  }

  /** Returns the edit distance, or a negative number if it exceeds the threshold. */
  private static int editDistance(String one, String other, DamerauLevenshteinDistance distance) {
    if (one.equals(other)) {
      return 0;
    }
    return Math.max(1, Math.abs(one.length() - other.length())) > distance.getThreshold()
        ? -1
        : distance.apply(one, other);
  }
}
