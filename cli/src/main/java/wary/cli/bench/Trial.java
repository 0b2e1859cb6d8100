package wary.cli.bench;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import wary.dsl.revise.Usage;
import wary.llm.journal.Journal;

/**
 * One finished trial: a line of the results.
 *
 * @param number its place in the whole run, from 0
 * @param repeat counted from 1
 */
public record Trial(
    long number,
    String id,
    String group,
    int repeat,
    int seed,
    Map<String, Double> measures,
    Map<String, String> details,
    Usage usage) {
  static final Journal.Format FORMAT = new Journal.Format("wary-trial", 1);

  // Gson leaves a missing field null; this makes it a damaged line.
  public Trial {
    Stream.of(id, group, measures, details, usage).forEach(Objects::requireNonNull);
  }
}
