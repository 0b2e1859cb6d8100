package wary.runtime.plans.measure;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * LLM-SAP's rank-based scoring: 1 is best, ties share the mean rank, and a score is a mean of
 * ranks.
 */
public final class Ranks {
  /** One judge's rank of one plan in one scenario. Null where there was no plan to rank. */
  public record Entry(String scenario, String plan, @Nullable Double rank) {}

  /** In how many scenarios two judges gave the same ranks to all plans, and out of how many. */
  public record Agreement(int same, int of) {
    public Agreement plus(Agreement other) {
      return new Agreement(same + other.same, of + other.of);
    }
  }

  private Ranks() {}

  /** In the order of the items. The comparator puts the better first. */
  public static <T> List<Double> of(List<T> items, Comparator<T> order) {
    return items.stream()
        .map(
            item ->
                0.5
                    + items.stream()
                        .mapToDouble(
                            other -> (1 - Integer.signum(order.compare(other, item))) / 2.0)
                        .sum())
        .toList();
  }

  /** By plan. A missing rank is left out of that plan's sum and count. */
  public static Map<String, Double> scores(List<Entry> entries) {
    return entries.stream()
        .filter(entry -> entry.rank != null)
        .collect(
            Collectors.groupingBy(
                Entry::plan,
                LinkedHashMap::new,
                Collectors.averagingDouble(entry -> requireNonNull(entry.rank))));
  }

  /** A scenario in which either judge lacks a rank is left out. */
  public static Agreement agreement(List<Entry> one, List<Entry> other) {
    Map<String, Set<Entry>> theirs = whole(other);
    Agreement total = new Agreement(0, 0);
    for (Map.Entry<String, Set<Entry>> ours : whole(one).entrySet()) {
      if (theirs.containsKey(ours.getKey())) {
        total =
            total.plus(new Agreement(ours.getValue().equals(theirs.get(ours.getKey())) ? 1 : 0, 1));
      }
    }
    return total;
  }

  private static Map<String, Set<Entry>> whole(List<Entry> entries) {
    Map<String, Set<Entry>> byScenario =
        entries.stream()
            .collect(Collectors.groupingBy(Entry::scenario, HashMap::new, Collectors.toSet()));
    byScenario.values().removeIf(ranks -> ranks.stream().anyMatch(entry -> entry.rank == null));
    return byScenario;
  }
}
