package wary.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import wary.llm.model.Usage;

/** Writes a row for each trial. Every row has the settings, so that files can be stacked. */
public final class CsvReport {
  private static final int VERSION = 1;
  private static final Pattern FORMULA =
      Pattern.compile("[\\t\\r]|[\\h\\v]*[=+@\\uFF1D\\uFF0B\\uFF0D\\uFF20-]");

  private CsvReport() {}

  public static String of(List<Trial> trials, Map<String, String> ofRun) throws IOException {
    Map<String, String> settings = new LinkedHashMap<>(ofRun);
    List<String> measures =
        trials.stream().flatMap(trial -> trial.measures().keySet().stream()).distinct().toList();
    List<String> details = ExperimentResults.detailColumns(trials);
    // Without a byte order mark, Excel reads the file as Windows-1252.
    StringBuilder text = new StringBuilder("\uFEFF");
    try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
      List<String> header = new ArrayList<>(List.of("id", "group", "repeat", "trial_seed"));
      header.addAll(measures);
      header.addAll(List.of("model_calls", "input_tokens", "output_tokens"));
      header.addAll(details);
      settings
          .keySet()
          .forEach(name -> header.add(name.toLowerCase(Locale.ROOT).replace(' ', '_')));
      header.add("format_version");
      printer.printRecord(header);
      for (Trial trial : trials) {
        List<Object> row =
            new ArrayList<>(
                List.of(asText(trial.id()), asText(trial.group()), trial.repeat(), trial.seed()));
        measures.forEach(key -> row.add(trial.measures().get(key)));
        Usage usage = trial.usage();
        row.addAll(List.of(usage.calls(), usage.inputTokens(), usage.outputTokens()));
        details.forEach(column -> row.add(asText(trial.details().getOrDefault(column, ""))));
        settings.put(RunManifest.RELEASE, trial.release());
        settings.values().forEach(value -> row.add(asText(value)));
        row.add(VERSION);
        printer.printRecord(row);
      }
    }
    return text.toString();
  }

  /** Escapes a cell that begins like a formula, since a spreadsheet would run it. */
  private static String asText(String cell) {
    return FORMULA.matcher(cell).lookingAt() && !cell.matches("-\\d+") ? "'" + cell : cell;
  }
}
