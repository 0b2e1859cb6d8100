package wary.cli.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.dsl.revise.Usage;

/**
 * A run's figures.
 *
 * @param rows one for each group if there are several, then one for all
 */
public record Summary(
    Map<String, String> settings,
    long planned,
    int finished,
    Usage usage,
    List<Experiment.Measure> measures,
    List<Row> rows) {
  static final String ALL = "All";

  /** The shares of one group, by measure. */
  public record Row(String group, int cases, Map<String, Share> shares) {}

  public static Summary of(Results results) {
    Experiment.Design design = results.manifest().design();
    Map<String, List<Trial>> groups =
        results.trials().stream()
            .collect(
                Collectors.groupingBy(
                    Trial::group,
                    () ->
                        new TreeMap<>(
                            Comparator.comparingInt(String::length)
                                .thenComparing(Comparator.<String>naturalOrder())),
                    Collectors.toList()));
    List<Row> rows = new ArrayList<>();
    if (groups.size() > 1) {
      groups.forEach(
          (group, trials) ->
              rows.add(
                  row(
                      group.isEmpty() ? "Others" : design.groupTitle() + " " + group,
                      trials,
                      design)));
    }
    if (!groups.isEmpty()) {
      rows.add(row(ALL, results.trials(), design));
    }
    Usage usage = results.trials().stream().map(Trial::usage).reduce(Usage.NONE, Usage::plus);
    return new Summary(
        results.manifest().settings(),
        results.manifest().trials(),
        results.trials().size(),
        usage,
        design.measures(),
        rows);
  }

  /**
   * Trials of one case are not independent, so they are averaged first, and the case counts once.
   */
  private static Row row(String group, List<Trial> trials, Experiment.Design design) {
    Collection<List<Trial>> cases =
        trials.stream()
            .collect(Collectors.groupingBy(Trial::id, TreeMap::new, Collectors.toList()))
            .values();
    Map<String, Share> shares = new LinkedHashMap<>();
    for (Experiment.Measure measure : design.measures()) {
      double mean =
          cases.stream()
              .collect(
                  Collectors.averagingDouble(
                      repeats ->
                          repeats.stream()
                              .collect(
                                  Collectors.averagingDouble(
                                      trial ->
                                          trial.measures().getOrDefault(measure.key(), 0.0)))));
      shares.put(measure.key(), Share.wilson(mean, cases.size()));
    }
    return new Row(group, cases.size(), shares);
  }

  /** Such as "40 of 50 trials finished, with 40 model calls, ...". */
  String progress() {
    return finished
        + " of "
        + planned
        + " trials finished"
        + (usage.calls() == 0 ? "" : ", with " + usage.phrase());
  }

  /** For the terminal. */
  public List<String> lines() {
    List<String> lines =
        new ArrayList<>(List.of("Model: " + settings.get("model") + ". " + progress() + "."));
    lines.add(line("", "Cases", measures.stream().map(Experiment.Measure::title)));
    rows.forEach(
        row ->
            lines.add(
                line(
                    row.group(),
                    String.valueOf(row.cases()),
                    row.shares().values().stream().map(Share::phrase))));
    return lines;
  }

  private static String line(String group, String cases, Stream<String> cells) {
    return ("%-10s %6s".formatted(group, cases)
            + cells.map("  %-24s"::formatted).collect(Collectors.joining()))
        .stripTrailing();
  }
}
