package wary.bench;

import static wary.bench.BarChart.escape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.text.BundledText;

/** Writes the report as one page that needs no other file, runs no script, and fetches nothing. */
final class HtmlReport {
  /** The page lists no more trials than this; the CSV file has them all. */
  private static final int MAX_LISTED = 2000;

  private final ExperimentResults results;
  private final Experiment.Design design;
  private final ExperimentSummary summary;
  private final StringBuilder body = new StringBuilder();

  private HtmlReport(ExperimentResults results) {
    this.results = results;
    design = results.manifest().design();
    summary = ExperimentSummary.of(results);
  }

  static String of(ExperimentResults results) {
    HtmlReport report = new HtmlReport(results);
    report.addAll();
    return BundledText.text(HtmlReport.class, "report-head.html")
        + report.body
        + "</body>\n</html>\n";
  }

  private void addAll() {
    add("h1", "Wary: " + design.name());
    add("p", "Model: " + summary.settings().get("model") + ". " + summary.progress() + ".");
    if (results.missing() > 0) {
      add("strong", "This run is not complete. The figures cover the finished trials only.");
    }
    add("h2", "Results");
    List<List<String>> figures = summary.table();
    addTable(figures.get(0), figures.stream().skip(1));
    add(
        "p",
        "In brackets: Wilson's 95% interval; after a mean, 1.96 standard errors. "
            + (design.countsTrials()
                ? "Each trial counts as a case, though at temperature 0 they may all be alike. "
                : "A case's trials are averaged, and count once. ")
            + design.caveat());
    List<List<String>> differences = summary.differenceTable();
    if (!differences.isEmpty()) {
      add("h3", "Paired differences");
      addTable(differences.get(0), differences.stream().skip(1));
      add(
          "p",
          "In brackets: a 95% interval. It is Bonett and Price's for a share of cases, and 1.96"
              + " standard errors for a mean.");
    }
    if (!summary.byHouse().isEmpty()) {
      add("h3", "Means by house, as in the paper");
      addTable(
          summary.byHouse().get(0).stream().map(title -> title.replace('_', ' ')).toList(),
          summary.byHouse().stream().skip(1));
    }
    design.measures().stream().filter(measure -> !measure.mean()).forEach(this::addChart);
    if (!design.problems().isEmpty()) {
      add("h2", "All trials");
      TrialPlots.of(results)
          .forEach(plot -> body.append("<figure>").append(plot).append("</figure>\n"));
    }
    add("h2", "Settings");
    addTable(
        List.of(),
        summary.settings().entrySet().stream()
            .map(setting -> List.of(setting.getKey(), setting.getValue())));
    summary.remarks().forEach(remark -> add("p", remark));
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
    add("h3", measure.title());
    body.append(chart.svg(measure.title())).append('\n');
  }

  private void addTrials() {
    List<String> details = results.detailColumns();
    add("h2", "Trials");
    body.append("<details>\n");
    int count = results.trials().size();
    add(
        "summary",
        count > MAX_LISTED ? "The first " + MAX_LISTED + "; trials.csv has all" : "All " + count);
    List<String> header = new ArrayList<>(List.of("case", "repeat"));
    header.addAll(details);
    addTable(
        header, results.trials().stream().limit(MAX_LISTED).map(trial -> cells(trial, details)));
    body.append("</details>\n");
  }

  private void addTable(List<String> header, Stream<List<String>> rows) {
    body.append("<table>\n");
    if (!header.isEmpty()) {
      addRow("th", header);
    }
    rows.forEach(cells -> addRow("td", cells));
    body.append("</table>\n");
  }

  private void addRow(String tag, List<String> cells) {
    body.append("<tr>");
    cells.forEach(cell -> add(tag, cell));
    body.append("</tr>\n");
  }

  /** All text gets into the page through here, so all of it is escaped. */
  private void add(String tag, String text) {
    body.append("<" + tag + ">" + escape(text) + "</" + tag + ">");
  }

  private static List<String> cells(Trial trial, List<String> columns) {
    List<String> cells = new ArrayList<>(List.of(trial.id(), String.valueOf(trial.repeat())));
    columns.forEach(column -> cells.add(trial.details().getOrDefault(column, "")));
    return cells;
  }
}
