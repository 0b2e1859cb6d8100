package wary.bench;

import java.util.ArrayList;
import java.util.List;

/** Writes the page of a report on one of the papers' experiments. */
final class HtmlReport {
  /** The page lists no more trials than this; the CSV file has them all. */
  private static final int MAX_LISTED = 2000;

  private final ExperimentResults results;
  private final Experiment.Design design;
  private final ExperimentSummary summary;
  private final HtmlPage page = new HtmlPage();

  private HtmlReport(ExperimentResults results) {
    this.results = results;
    design = results.manifest().design();
    summary = ExperimentSummary.of(results);
  }

  static String of(ExperimentResults results) {
    HtmlReport report = new HtmlReport(results);
    report.addAll();
    return report.page.html();
  }

  private void addAll() {
    page.add("h1", "Wary: " + design.name());
    page.add("p", "Model: " + summary.settings().get("model") + ". " + summary.progress() + ".");
    page.addIfIncomplete(results);
    page.add("h2", "Results");
    page.addTable(summary.table());
    page.add(
        "p",
        "In brackets: Wilson's 95% interval; after a mean, 1.96 standard errors. "
            + (design.countsTrials()
                ? "Each trial counts as a case, though at temperature 0 they may all be alike. "
                : "A case's trials are averaged, and count once. ")
            + design.caveat());
    List<List<String>> differences = summary.differenceTable();
    if (!differences.isEmpty()) {
      page.add("h3", "Paired differences");
      page.addTable(differences);
      page.add(
          "p",
          "In brackets: a 95% interval. It is Bonett and Price's for a share of cases, and 1.96"
              + " standard errors for a mean.");
    }
    if (!summary.byHouse().isEmpty()) {
      page.add("h3", "Means by house, as in the paper");
      page.addTable(
          summary.byHouse().get(0).stream().map(title -> title.replace('_', ' ')).toList(),
          summary.byHouse().stream().skip(1));
    }
    design.measures().stream().filter(measure -> !measure.mean()).forEach(this::addChart);
    if (!design.problems().isEmpty()) {
      page.add("h2", "All trials");
      TrialPlots.of(results).forEach(plot -> page.addMarkup("<figure>" + plot + "</figure>"));
    }
    page.addSettings(summary.settings());
    summary.remarks().forEach(remark -> page.add("p", remark));
    addTrials();
  }

  private void addChart(Experiment.Measure measure) {
    BarChart chart = new BarChart();
    for (String group : summary.groups()) {
      for (ExperimentSummary.Row row : summary.rowsOf(group)) {
        Estimate share = row.shares().get(measure.key());
        if (share != null) {
          chart.addMeasured(row.label(), share);
        }
      }
      for (Experiment.Published figure : summary.publishedFor(group)) {
        if (figure.measure().equals(measure.key())) {
          chart.addPublished(figure.source(), figure.share());
        }
      }
    }
    page.add("h3", measure.title());
    page.addMarkup(chart.svg(measure.title()));
  }

  private void addTrials() {
    List<String> details = ExperimentResults.detailColumns(results.trials());
    List<String> header = new ArrayList<>(List.of("case", "repeat"));
    header.addAll(details);
    int count = results.trials().size();
    page.add("h2", "Trials");
    page.addFolded(
        count > MAX_LISTED ? "The first " + MAX_LISTED + "; trials.csv has all" : "All " + count,
        () ->
            page.addTable(
                header,
                results.trials().stream().limit(MAX_LISTED).map(trial -> cells(trial, details))));
  }

  private static List<String> cells(Trial trial, List<String> columns) {
    List<String> cells = new ArrayList<>(List.of(trial.id(), String.valueOf(trial.repeat())));
    columns.forEach(column -> cells.add(trial.details().getOrDefault(column, "")));
    return cells;
  }
}
