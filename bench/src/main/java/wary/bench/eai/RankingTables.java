package wary.bench.eai;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import wary.bench.Estimate;
import wary.bench.eai.evaluator.ErrorClass;
import wary.bench.eai.evaluator.Rules;

/** Lays out the models' figures. Each table's first row is its header. */
final class RankingTables {
  private static final String NONE = "-";

  private RankingTables() {}

  static List<List<String>> ranking(List<ModelRank> ranks) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "",
            "Tasks",
            "Official success",
            "Executable",
            "Tasks",
            "Corrected success",
            "Executable"));
    for (ModelRank rank : ranks) {
      List<String> row = new ArrayList<>(List.of(rank.model()));
      for (Rules rules : Rules.values()) {
        row.addAll(rank.under(rules).map(RankingTables::rates).orElse(List.of("0", NONE, NONE)));
      }
      rows.add(row);
    }
    return rows;
  }

  static List<List<String>> errors(List<ModelRank> ranks, Rules rules) {
    List<String> header =
        new ArrayList<>(Stream.of(ErrorClass.values()).map(ErrorClass::phrase).toList());
    header.add("additional steps");
    return table(
        ranks,
        rules,
        header,
        figures ->
            Stream.concat(
                figures.errors().values().stream(), Stream.of(figures.additionalSteps())));
  }

  static List<List<String>> goals(List<ModelRank> ranks, Rules rules) {
    List<String> kinds = ModelRank.goalKinds();
    return table(
        ranks,
        rules,
        kinds.stream().map(kind -> kind + " goals").toList(),
        figures -> kinds.stream().map(kind -> figures.goalsMet().getOrDefault(kind, Double.NaN)));
  }

  private static List<String> rates(ModelRank.Figures figures) {
    return List.of(
        String.valueOf(figures.tasks()),
        figures.success().describeShare(),
        Estimate.percent(figures.executable().value()));
  }

  private static List<List<String>> table(
      List<ModelRank> ranks,
      Rules rules,
      List<String> header,
      Function<ModelRank.Figures, Stream<Double>> shares) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of(""), header.stream()).toList());
    for (ModelRank rank : ranks) {
      rank.under(rules)
          .map(
              figures ->
                  shares
                      .apply(figures)
                      .map(share -> share.isNaN() ? NONE : Estimate.percent(share)))
          .ifPresent(cells -> rows.add(Stream.concat(Stream.of(rank.model()), cells).toList()));
    }
    return rows;
  }
}
