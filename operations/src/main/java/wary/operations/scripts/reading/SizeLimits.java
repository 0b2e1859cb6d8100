package wary.operations.scripts.reading;

import java.util.List;
import java.util.Optional;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.reading.clauses.Clause;

/**
 * Says why a description is too large to read. Reading takes time that grows faster than the text,
 * and no real request comes near these limits.
 */
final class SizeLimits {
  private static final int MAX_CHARACTERS = 20_000;
  private static final int MAX_CLAUSES = 500;
  private static final int MAX_PLACES_IN_A_CLAUSE = 30;

  private SizeLimits() {}

  static Optional<String> exceededBy(String description) {
    return excess(description.length(), MAX_CHARACTERS, "characters");
  }

  static Optional<String> exceededBy(List<Clause> clauses) {
    int places = clauses.stream().mapToInt(SizeLimits::countPlaces).max().orElse(0);
    return excess(clauses.size(), MAX_CLAUSES, "clauses")
        .or(() -> excess(places, MAX_PLACES_IN_A_CLAUSE, "places in one clause"));
  }

  private static Optional<String> excess(int count, int limit, String unit) {
    return count > limit
        ? Optional.of("it has " + count + " " + unit + ", and Wary reads at most " + limit)
        : Optional.empty();
  }

  private static int countPlaces(Clause clause) {
    NounPhrase object = clause.object();
    return countPlaces(clause.places()) + (object == null ? 0 : countPlaces(object.places()));
  }

  private static int countPlaces(List<Place> places) {
    return places.stream().mapToInt(place -> 1 + countPlaces(place.object().places())).sum();
  }
}
