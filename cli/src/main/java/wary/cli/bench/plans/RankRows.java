package wary.cli.bench.plans;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import wary.dsl.files.UnreadableException;
import wary.dsl.text.SourceText;
import wary.runtime.plans.measure.Ranks;
import wary.runtime.words.English;

/** Reads ranks from CSV, as a spreadsheet or a chat leaves it. */
final class RankRows {
  static final String HUMAN = "human";
  private static final List<String> RANK_COLUMNS = List.of("rank", "rounded_average");
  private static final Pattern HEADER =
      Pattern.compile("(?im)^(?=.*\\bscenario\\b)(?=.*\\bplan\\b)[^,;\\t\\r\\n]*([,;\\t])");

  record Line(String experiment, String judge, String level, Ranks.Entry entry) {}

  private RankRows() {}

  /**
   * The columns are scenario, plan and rank, and perhaps experiment, judge and level. What stands
   * above their names is a title.
   */
  static List<Line> of(String csv) throws UnreadableException {
    Matcher header = HEADER.matcher(csv);
    if (!header.find()) {
      throw new UnreadableException(
          "no line names the columns scenario, plan and " + English.either(RANK_COLUMNS));
    }
    int above = new SourceText(csv).line(header.start());
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(header.group(1))
            .setHeader()
            .setIgnoreHeaderCase(true)
            .setTrim(true)
            .setAllowMissingColumnNames(true)
            .get();
    List<Line> lines = new ArrayList<>();
    Set<List<String>> seen = new HashSet<>();
    try (CSVParser parser = CSVParser.parse(csv.substring(header.start()), format)) {
      for (CSVRecord row : parser) {
        if (row.stream().allMatch(cell -> tidy(cell).matches("|```"))) {
          continue;
        }
        String where = "line " + (above + parser.getCurrentLineNumber());
        Line line = line(row, where);
        if (!seen.add(
            List.of(line.experiment, line.judge, line.entry.scenario(), line.entry.plan()))) {
          throw new UnreadableException(
              where + " ranks a plan that the same judge has ranked in that scenario");
        }
        lines.add(line);
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      throw new UnreadableException(
          "it is not valid CSV: " + Throwables.getRootCause(e).getMessage());
    }
    if (lines.isEmpty()) {
      throw new UnreadableException("it has no ranks");
    }
    return lines;
  }

  private static Line line(CSVRecord row, String where) throws UnreadableException {
    String column = RANK_COLUMNS.stream().filter(row::isSet).findFirst().orElse("");
    String scenario = cell(row, "scenario", "");
    String plan = cell(row, "plan", "");
    if (column.isEmpty() || scenario.isEmpty() || plan.isEmpty()) {
      throw new UnreadableException(
          where + " lacks one of the columns scenario, plan and " + English.either(RANK_COLUMNS));
    }
    String written = cell(row, column, "");
    BigDecimal rank =
        number(written).filter(value -> value.compareTo(BigDecimal.ONE) >= 0).orElse(null);
    if (rank == null && !written.matches("(?i)|none|na|n/a")) {
      throw new UnreadableException(
          where + ": the rank '" + written + "' is not a number of 1 or more");
    }
    String level = cell(row, "level", "");
    return new Line(
        cell(row, "experiment", ""),
        cell(row, "judge", HUMAN),
        number(level).map(value -> value.stripTrailingZeros().toPlainString()).orElse(level),
        new Ranks.Entry(scenario, plan, rank == null ? null : rank.doubleValue()));
  }

  private static Optional<BigDecimal> number(String written) {
    return Optional.of(written.replace(',', '.'))
        .filter(text -> text.matches("\\d+(\\.\\d+)?([eE][+-]?\\d{1,2})?"))
        .map(BigDecimal::new);
  }

  private static String cell(CSVRecord row, String column, String otherwise) {
    return row.isSet(column) ? tidy(row.get(column)) : otherwise;
  }

  /** Names that look the same are the same. */
  private static String tidy(String cell) {
    return CharMatcher.whitespace()
        .trimAndCollapseFrom(Normalizer.normalize(cell, Normalizer.Form.NFKC), ' ');
  }
}
