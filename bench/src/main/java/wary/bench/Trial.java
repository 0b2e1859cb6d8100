package wary.bench;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.llm.journal.JsonLinesLog;
import wary.llm.model.Usage;

/**
 * One line of the results. The number counts the whole run's trials from 0, the repeat from 1.
 *
 * @param release the version of Wary that ran it; null in the lines that the first release wrote
 */
public record Trial(
    long number,
    String id,
    String group,
    int repeat,
    int seed,
    Map<String, Double> measures,
    Map<String, String> details,
    Usage usage,
    @Nullable String release) {
  static final JsonLinesLog.Format FORMAT = new JsonLinesLog.Format("wary-trial", 1);

  // Gson leaves a missing field null. Throwing here has the line reported as damaged.
  public Trial {
    Stream.of(id, group, measures, details, usage).forEach(Objects::requireNonNull);
  }

  /** Returns the mean of a measure over those of the trials that have it. */
  static OptionalDouble mean(List<Trial> trials, String key) {
    return trials.stream()
        .map(trial -> trial.measures().get(key))
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .average();
  }

  static Trial of(
      long number,
      Experiment.Case tried,
      int repeat,
      int seed,
      Experiment.Outcome found,
      String release) {
    return new Trial(
        number,
        tried.id(),
        tried.group(),
        repeat,
        seed,
        found.measures(),
        found.details(),
        found.usage(),
        release);
  }

  /** Names the release where the line did not. Only the one that began a run wrote such lines. */
  Trial inRunBegunBy(String first) {
    return release != null
        ? this
        : new Trial(number, id, group, repeat, seed, measures, details, usage, first);
  }
}
