package wary.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * How far one arm is above the first in one measure, over the cases that have it in both.
 *
 * @param against the first arm
 * @param mean the arm's own mean over those cases
 * @param difference the mean less the first arm's, with its 95% interval
 */
public record ArmDifference(
    String group,
    String measure,
    String arm,
    String against,
    int cases,
    double mean,
    double againstMean,
    Estimate difference) {
  /** Compares each later arm with the first. Each element of the cases has one case's trials. */
  static List<ArmDifference> in(
      String group, Collection<List<Trial>> cases, Experiment.Design design) {
    String first = design.arms().get(0);
    String prefix = Experiment.Measure.keyIn(first, "");
    List<String> measures =
        cases.stream()
            .flatMap(List::stream)
            .flatMap(trial -> trial.measures().keySet().stream())
            .filter(key -> key.startsWith(prefix))
            .map(key -> key.substring(prefix.length()))
            .distinct()
            .toList();
    List<ArmDifference> found = new ArrayList<>();
    for (String arm : design.arms().subList(1, design.arms().size())) {
      for (String measure : measures) {
        List<Pair> pairs = new ArrayList<>();
        for (List<Trial> repeats : cases) {
          OptionalDouble ours = Trial.mean(repeats, Experiment.Measure.keyIn(arm, measure));
          OptionalDouble theirs = Trial.mean(repeats, prefix + measure);
          if (ours.isPresent() && theirs.isPresent()) {
            pairs.add(new Pair(ours.getAsDouble(), theirs.getAsDouble()));
          }
        }
        if (pairs.isEmpty()) {
          continue;
        }
        boolean isShare =
            design.measures().stream().anyMatch(each -> each.key().equals(measure) && !each.mean());
        double[] gaps = pairs.stream().mapToDouble(pair -> pair.ours - pair.theirs).toArray();
        found.add(
            new ArmDifference(
                group,
                measure,
                arm,
                first,
                pairs.size(),
                pairs.stream().mapToDouble(Pair::ours).average().orElseThrow(),
                pairs.stream().mapToDouble(Pair::theirs).average().orElseThrow(),
                isShare ? Estimate.pairedShares(gaps) : Estimate.mean(gaps)));
      }
    }
    return found;
  }

  private record Pair(double ours, double theirs) {}

  /** Lays out one group's differences, with a row for each measure and columns for each arm. */
  static List<List<String>> table(List<ArmDifference> differences) {
    if (differences.isEmpty()) {
      return List.of();
    }
    String first = differences.get(0).against;
    List<String> header = new ArrayList<>(List.of(differences.get(0).group, "Cases", first));
    for (String arm : differences.stream().map(ArmDifference::arm).distinct().toList()) {
      header.addAll(List.of(arm, arm + " - " + first));
    }
    List<List<String>> table = new ArrayList<>(List.of(header));
    for (String measure : differences.stream().map(ArmDifference::measure).distinct().toList()) {
      List<ArmDifference> arms =
          differences.stream().filter(each -> each.measure.equals(measure)).toList();
      List<String> row = new ArrayList<>(List.of(measure, String.valueOf(arms.get(0).cases)));
      row.add(String.format(Locale.ROOT, "%.3f", arms.get(0).againstMean));
      arms.forEach(each -> row.addAll(each.cells()));
      table.add(row);
    }
    return table;
  }

  private List<String> cells() {
    return List.of(
        String.format(Locale.ROOT, "%.3f", mean),
        String.format(
            Locale.ROOT,
            "%+.3f (%+.3f to %+.3f)",
            difference.value(),
            difference.low(),
            difference.high()));
  }
}
