package wary.llm.plans;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A model's scores for one plan, from 0 to 10, and its words. Averages are never taken from the
 * model.
 */
public record Opinion(Map<Dimension, Double> scores, String feedback) {
  public double average() {
    // Rounded, so that the order of a sum cannot break a tie.
    return Math.rint(
            1e9 * scores.values().stream().mapToDouble(Double::doubleValue).average().orElseThrow())
        / 1e9;
  }

  /** Of the same plan, each weighing the same. The words are the first's. */
  static Opinion mean(List<Opinion> opinions) {
    Map<Dimension, Double> means = new EnumMap<>(Dimension.class);
    for (Dimension dimension : Dimension.values()) {
      means.put(
          dimension,
          opinions.stream()
              .collect(
                  Collectors.averagingDouble(
                      opinion -> Objects.requireNonNull(opinion.scores.get(dimension)))));
    }
    return new Opinion(means, opinions.get(0).feedback);
  }

  /** Such as "state coverage 8.0, transition coverage 7.5, ...". */
  public String phrase() {
    return scores.entrySet().stream()
        .map(
            score ->
                String.format(
                    Locale.ROOT,
                    "%s %.1f",
                    score.getKey().word().replace('_', ' '),
                    score.getValue()))
        .collect(Collectors.joining(", "));
  }
}
