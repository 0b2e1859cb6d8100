package wary.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.runtime.home.score.ScriptSimilarity;

/** The means of the measures over some pairs of scripts, as in the tables of Aoyama et al. */
public record ScoreMeans(int pairs, Map<String, Double> values) {
  /** This order puts "2" before "10". */
  static final Comparator<String> NUMBER_ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /** Returns a row for each house if there are several, and then the mean of the houses' means. */
  public static Map<String, ScoreMeans> byHouse(Map<String, List<Map<String, Double>>> pairs) {
    return byHouse(pairs, house -> "scene" + house);
  }

  static Map<String, ScoreMeans> byHouse(
      Map<String, List<Map<String, Double>>> pairs, UnaryOperator<String> label) {
    Map<String, ScoreMeans> rows = new LinkedHashMap<>();
    for (String house : pairs.keySet().stream().sorted(NUMBER_ORDER).toList()) {
      rows.put(label.apply(house), ofHouse(requireNonNull(pairs.get(house))));
    }
    int count = rows.values().stream().mapToInt(ScoreMeans::pairs).sum();
    Map<String, Double> means = mean(rows.values().stream().map(ScoreMeans::values).toList());
    if (rows.size() == 1) {
      rows.clear();
    }
    rows.put("mean", new ScoreMeans(count, means));
    return rows;
  }

  /** As in the paper, F1 is computed from the mean precision and the mean recall. */
  private static ScoreMeans ofHouse(List<Map<String, Double>> pairs) {
    Map<String, Double> means = mean(pairs);
    double precision = means.getOrDefault("precision", 0.0);
    means.replace("f1", ScriptSimilarity.f1(precision, means.getOrDefault("recall", 0.0)));
    return new ScoreMeans(pairs.size(), means);
  }

  public static List<List<String>> table(Map<String, ScoreMeans> rows) {
    List<String> columns =
        rows.values().stream().flatMap(row -> row.values.keySet().stream()).distinct().toList();
    List<List<String>> table = new ArrayList<>();
    table.add(Stream.concat(Stream.of("", "n"), columns.stream()).toList());
    rows.forEach((name, row) -> table.add(row.cells(name, columns)));
    return table;
  }

  private List<String> cells(String name, List<String> columns) {
    List<String> cells = new ArrayList<>(List.of(name, pairs == 0 ? "" : String.valueOf(pairs)));
    for (String column : columns) {
      Double value = values.get(column);
      cells.add(value == null ? "-" : String.format(Locale.ROOT, "%.3f", value));
    }
    return cells;
  }

  private static Map<String, Double> mean(List<Map<String, Double>> rows) {
    return rows.stream()
        .flatMap(row -> row.entrySet().stream())
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey,
                LinkedHashMap::new,
                Collectors.averagingDouble(Map.Entry::getValue)));
  }
}
