package wary.bench;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a run's results are shown and saved as. */
public interface ExperimentReport {
  String CSV = "trials.csv";
  String PAGE = "report.html";

  /** Returns the summary for a terminal. */
  List<String> lines();

  /** Returns the record that is the summary's JSON. */
  Object fields();

  /** Returns the text of each file of the report, by its name. */
  Map<String, String> files() throws IOException;

  /** Returns the report that the papers' experiments have. */
  static ExperimentReport standard(ExperimentResults results) {
    ExperimentSummary summary = ExperimentSummary.of(results);
    return new ExperimentReport() {
      @Override
      public List<String> lines() {
        return summary.lines();
      }

      @Override
      public Object fields() {
        return summary;
      }

      @Override
      public Map<String, String> files() throws IOException {
        return ImmutableMap.of(
            CSV, CsvReport.of(results.trials(), summary.settings()), PAGE, HtmlReport.of(results));
      }
    };
  }
}
