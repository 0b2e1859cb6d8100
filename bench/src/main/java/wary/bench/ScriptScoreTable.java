package wary.bench;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays out a run's means by house, above those from Tables 4 to 7 of Aoyama et al. (2023). */
final class ScriptScoreTable {
  private static final List<String> COLUMNS =
      List.of("lcs_action", "lcs_object", "lcs_step", "lcs_mean", "precision", "recall", "f1");

  /** The task measures are left out, since a mean of the houses' means would misstate them. */
  private static final List<String> OTHER_COLUMNS =
      List.of(
          "runs_as_drafted",
          "runs",
          "steps_run_as_drafted",
          "leading_steps_run_as_drafted",
          "steps_drafted",
          "steps_dropped");

  private ScriptScoreTable() {}

  static List<List<String>> of(List<Trial> trials, List<String> arms) {
    boolean hasNames =
        trials.stream().anyMatch(trial -> trial.details().containsKey(Experiment.SCENE));
    Map<String, ScoreMeans> rows = new LinkedHashMap<>();
    for (String arm : arms) {
      Map<String, List<Map<String, Double>>> byHouse = new HashMap<>();
      for (Trial trial : trials) {
        String house = trial.details().getOrDefault(Experiment.SCENE, trial.group());
        byHouse.computeIfAbsent(house, any -> new ArrayList<>()).add(scores(trial, arm));
      }
      ScoreMeans.byHouse(
              byHouse, house -> hasNames && !house.matches("\\d*") ? house : "scene" + house)
          .forEach((name, row) -> rows.put(arm.isEmpty() ? name : name + ", " + arm, row));
    }
    if (rows.values().stream().anyMatch(row -> row.values().containsKey("f1"))) {
      addPublished(rows, "VH, object names", 0.493, 0.119, 0.095, 0.235, 0.168, 0.129, 0.146);
      addPublished(rows, "VH, class names", 0.493, 0.477, 0.415, 0.462, 0.707, 0.538, 0.611);
      addPublished(rows, "KGRC", 0.464, 0.44, 0.369, 0.424, 0.588, 0.48, 0.528);
    }
    return ScoreMeans.table(rows);
  }

  private static Map<String, Double> scores(Trial trial, String arm) {
    String prefix = Experiment.Measure.keyIn(arm, "");
    Map<String, Double> scores = new LinkedHashMap<>();
    trial
        .measures()
        .forEach(
            (key, value) -> {
              if (key.startsWith(prefix)) {
                scores.put(key.substring(prefix.length()), value);
              }
            });
    scores.keySet().removeIf(key -> !COLUMNS.contains(key) && !OTHER_COLUMNS.contains(key));
    return scores;
  }

  private static void addPublished(Map<String, ScoreMeans> rows, String data, double... figures) {
    Map<String, Double> values = Maps.toMap(COLUMNS, column -> figures[COLUMNS.indexOf(column)]);
    rows.put("Aoyama et al., " + data, new ScoreMeans(0, values));
  }
}
