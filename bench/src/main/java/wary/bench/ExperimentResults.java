package wary.bench;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A run and its finished trials, each once and in order.
 *
 * @param allBut the groups that one more row of the summary leaves out, or none for no such row
 */
public record ExperimentResults(RunManifest manifest, List<Trial> trials, List<String> allBut) {
  public ExperimentResults(RunManifest manifest, List<Trial> trials) {
    this(manifest, trials, List.of());
  }

  public ExperimentResults {
    Map<Long, Trial> byNumber = new TreeMap<>();
    trials.forEach(trial -> byNumber.putIfAbsent(trial.number(), trial));
    trials = List.copyOf(byNumber.values());
  }

  public ExperimentResults withAllBut(List<String> groups) {
    return new ExperimentResults(manifest, trials, groups);
  }

  public long missing() {
    return manifest.trials() - trials.size();
  }

  static List<String> detailColumns(List<Trial> trials) {
    return trials.stream().flatMap(trial -> trial.details().keySet().stream()).distinct().toList();
  }
}
