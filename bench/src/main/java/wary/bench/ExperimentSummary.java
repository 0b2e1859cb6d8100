package wary.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import wary.llm.model.Usage;
import wary.runtime.text.English;
import wary.runtime.text.TextTable;

/**
 * A run's figures.
 *
 * @param rows one for each arm in each group, if there are several groups, and then in all together
 * @param byHouse the paper's own table, which only the experiment on scripts has
 * @param differences in each group, between each later field of given scripts and the first
 */
public record ExperimentSummary(
    Map<String, String> settings,
    long planned,
    int finished,
    Usage usage,
    List<Experiment.Measure> measures,
    List<Row> rows,
    List<Experiment.Published> published,
    List<String> remarks,
    List<List<String>> byHouse,
    List<ArmDifference> differences) {
  static final String ALL = "All";

  /** The figures of one arm in one group. A measure that no trial has is left out. */
  public record Row(String group, String arm, int cases, Map<String, Estimate> shares) {
    String label() {
      return arm.isEmpty() ? group : group + ", " + arm;
    }
  }

  public static ExperimentSummary of(ExperimentResults results) {
    Experiment.Design design = results.manifest().design();
    List<Trial> trials = results.trials();
    boolean hasScripts = design.name().equals(Experiment.SCRIPTS) && !trials.isEmpty();
    List<Row> rows = new ArrayList<>();
    List<ArmDifference> differences = new ArrayList<>();
    for (Group group : groupsOf(results)) {
      Collection<List<Trial>> cases = byCase(group.trials, design);
      design.arms().forEach(arm -> rows.add(row(group.title, arm, cases, design)));
      if (hasScripts) {
        differences.addAll(ArmDifference.in(group.title, cases, design));
      }
    }
    return new ExperimentSummary(
        results.settings(),
        results.manifest().trials(),
        trials.size(),
        trials.stream().map(Trial::usage).reduce(Usage.NONE, Usage::plus),
        design.measures(),
        rows,
        design.published(),
        remarks(results),
        hasScripts ? ScriptScoreTable.of(trials, design.arms()) : List.of(),
        differences);
  }

  /** Returns this summary with more remarks after its own. */
  public ExperimentSummary withRemarks(List<String> more) {
    List<String> all = Stream.concat(remarks.stream(), more.stream()).toList();
    return new ExperimentSummary(
        settings, planned, finished, usage, measures, rows, published, all, byHouse, differences);
  }

  private record Group(String title, List<Trial> trials) {}

  private static List<Group> groupsOf(ExperimentResults results) {
    String word = results.manifest().design().groupTitle();
    List<Trial> trials = results.trials();
    Map<String, List<Trial>> byName =
        word.isEmpty() || word.equals(Experiment.KIND)
            ? new LinkedHashMap<>()
            : new TreeMap<>(ScoreMeans.NUMBER_ORDER);
    for (Trial trial : trials) {
      byName.computeIfAbsent(trial.group(), group -> new ArrayList<>()).add(trial);
    }
    List<Group> groups = new ArrayList<>();
    if (byName.size() > 1) {
      byName.forEach(
          (name, members) ->
              groups.add(
                  new Group(name.isEmpty() ? "Others" : (word + " " + name).strip(), members)));
    }
    List<String> leftOut = results.allBut();
    if (!leftOut.isEmpty()) {
      List<Trial> rest = trials.stream().filter(each -> !leftOut.contains(each.group())).toList();
      groups.add(new Group(ALL + " but " + English.all(leftOut), rest));
    }
    groups.add(new Group(ALL, trials));
    return groups.stream().filter(group -> !group.trials.isEmpty()).toList();
  }

  /** Says where the trials were not all run alike, because of a server or an upgrade of Wary. */
  private static List<String> remarks(ExperimentResults results) {
    Map<String, Integer> counts = new TreeMap<>();
    for (Trial trial : results.trials()) {
      String notes = trial.details().getOrDefault(Experiment.SERVER_NOTES, "");
      notes.lines().forEach(note -> counts.merge(note, 1, Integer::sum));
    }
    List<String> remarks = new ArrayList<>();
    counts.forEach(
        (note, count) -> remarks.add("In " + English.count(count, "trial") + ", " + note + "."));
    if (results.releases().size() > 1) {
      remarks.add(
          "The trials were run by different versions of Wary: "
              + English.all(results.releases())
              + ".");
    }
    return remarks;
  }

  /** Trials of one case are not independent, so they are averaged and the case counts once. */
  private static Collection<List<Trial>> byCase(List<Trial> trials, Experiment.Design design) {
    Map<String, List<Trial>> cases = new TreeMap<>();
    for (Trial trial : trials) {
      String key = design.countsTrials() ? String.valueOf(trial.number()) : trial.id();
      cases.computeIfAbsent(key, any -> new ArrayList<>()).add(trial);
    }
    return cases.values();
  }

  private static Row row(
      String group, String arm, Collection<List<Trial>> cases, Experiment.Design design) {
    Map<String, Estimate> shares = new LinkedHashMap<>();
    for (Experiment.Measure measure : design.measures()) {
      String key = measure.keyIn(arm);
      double[] values =
          cases.stream().flatMapToDouble(repeats -> Trial.mean(repeats, key).stream()).toArray();
      if (values.length > 0) {
        shares.put(measure.key(), measure.mean() ? Estimate.mean(values) : Estimate.wilson(values));
      }
    }
    return new Row(group, arm, cases.size(), shares);
  }

  /** Returns a text such as "40 of 50 trials finished, with 40 model calls, ...". */
  public String progress() {
    String cost = usage.calls() == 0 ? "" : ", with " + usage.describe();
    return finished + " of " + planned + " trials finished" + cost;
  }

  List<String> groups() {
    return rows.stream().map(Row::group).distinct().toList();
  }

  List<Row> rowsOf(String group) {
    return rows.stream().filter(row -> row.group.equals(group)).toList();
  }

  List<Experiment.Published> publishedFor(String group) {
    return published.stream().filter(figure -> figure.group().equals(group)).toList();
  }

  /** Returns the header, and then each group's rows with its published figures after them. */
  List<List<String>> table() {
    List<List<String>> table = new ArrayList<>();
    table.add(cells("", "Cases", Experiment.Measure::title));
    for (String group : groups()) {
      for (Row row : rowsOf(group)) {
        table.add(cells(row.label(), String.valueOf(row.cases), measure -> cell(row, measure)));
      }
      List<Experiment.Published> figures = publishedFor(group);
      for (String source : figures.stream().map(Experiment.Published::source).distinct().toList()) {
        table.add(cells(source, "published", measure -> cell(figures, source, measure)));
      }
    }
    return table;
  }

  /** Returns the table of the differences over all cases, which is empty if there is one arm. */
  List<List<String>> differenceTable() {
    return ArmDifference.table(
        differences.stream().filter(each -> each.group().equals(ALL)).toList());
  }

  private List<String> cells(
      String label, String cases, Function<Experiment.Measure, String> cell) {
    return Stream.concat(Stream.of(label, cases), measures.stream().map(cell)).toList();
  }

  private static String cell(Row row, Experiment.Measure measure) {
    Estimate estimate = row.shares.get(measure.key());
    return estimate == null ? "-" : estimate.describe(measure);
  }

  private static String cell(
      List<Experiment.Published> figures, String source, Experiment.Measure measure) {
    for (Experiment.Published figure : figures) {
      if (figure.source().equals(source) && figure.measure().equals(measure.key())) {
        return measure.format(figure.share());
      }
    }
    return "";
  }

  /** Lays the summary out for a terminal. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add("Model: " + settings.get("model") + ". " + progress() + ".");
    lines.addAll(TextTable.format(table()));
    for (List<List<String>> more : List.of(differenceTable(), byHouse)) {
      if (!more.isEmpty()) {
        lines.add("");
        lines.addAll(TextTable.format(more));
      }
    }
    lines.addAll(remarks);
    return lines;
  }
}
