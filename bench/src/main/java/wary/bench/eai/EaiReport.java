package wary.bench.eai;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import wary.bench.CsvReport;
import wary.bench.ExperimentReport;
import wary.bench.ExperimentResults;
import wary.bench.ExperimentSummary;
import wary.bench.Trial;
import wary.bench.eai.answers.Answerer;
import wary.bench.eai.answers.RecordedAnswerer;
import wary.bench.eai.evaluator.AnswerFile;
import wary.bench.eai.evaluator.AnswerVerdict;
import wary.llm.model.Usage;
import wary.operations.json.Inline;
import wary.runtime.text.TextTable;

/** Reports a run of the benchmark. If Wary or a model answered, its files include the answers. */
public final class EaiReport implements ExperimentReport {
  /** The summary's JSON. */
  public record Summary(
      @Inline ExperimentSummary common, List<ModelRank> ranking, List<Result> results) {}

  /** One answer's official verdict, and its corrected one. */
  public record Result(
      String model,
      String task,
      int repeat,
      boolean scored,
      @Inline AnswerVerdict official,
      AnswerVerdict corrected) {}

  private final ExperimentResults results;
  private final ExperimentSummary summary;
  private final List<JudgedAnswer.Stored> answers;
  private final List<ModelRank> ranks;

  public EaiReport(ExperimentResults results) {
    this.results = results;
    answers = JudgedAnswer.in(results);
    List<JudgedAnswer> judged = answers.stream().map(JudgedAnswer.Stored::judged).toList();
    ranks = ModelRank.of(judged);
    summary = ExperimentSummary.of(results).withRemarks(AnswerRemarks.on(judged));
  }

  @Override
  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(heading()));
    lines.addAll(TextTable.format(RankingTables.ranking(ranks)));
    lines.addAll(summary.remarks());
    return lines;
  }

  @Override
  public Summary fields() {
    return new Summary(summary, ranks, answers.stream().map(EaiReport::result).toList());
  }

  @Override
  public Map<String, String> files() throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    files.put(CSV, CsvReport.of(csvRows(), summary.settings()));
    files.put(PAGE, new EaiPage(results, ranks, answers).html(heading(), summary));
    if (!RecordedAnswerer.SOURCE.equals(source())) {
      answerFiles().forEach(file -> files.put(AnswerFile.nameFor(file.model()), file.json()));
    }
    return files;
  }

  private String heading() {
    return "Answers from " + source() + ". " + summary.progress() + ".";
  }

  private String source() {
    return String.valueOf(summary.settings().get(EaiExperiment.SOURCE));
  }

  private static Result result(JudgedAnswer.Stored stored) {
    JudgedAnswer judged = stored.judged();
    return new Result(
        judged.model(),
        judged.task(),
        stored.trial().repeat(),
        judged.scored(),
        judged.official(),
        judged.corrected());
  }

  /** The benchmark takes one answer to a task, so each repeat has a file of its own. */
  private Collection<AnswerFile> answerFiles() {
    Map<String, AnswerFile> files = new LinkedHashMap<>();
    for (JudgedAnswer.Stored stored : answers) {
      Answerer.Answer answer = stored.judged().answer();
      files
          .computeIfAbsent(stored.label(), name -> new AnswerFile(name, new LinkedHashMap<>()))
          .answers()
          .put(stored.judged().task(), Objects.requireNonNullElse(answer.withIds(), answer.text()));
    }
    return files.values();
  }

  /** Gives each answer a row. A trial's cost stands in the row of its first answer. */
  private List<Trial> csvRows() {
    Set<Long> costed = new HashSet<>();
    List<Trial> rows = new ArrayList<>();
    for (JudgedAnswer.Stored stored : answers) {
      Trial trial = stored.trial();
      JudgedAnswer judged = stored.judged();
      Map<String, Double> measures =
          new LinkedHashMap<>(Map.of("scored", judged.scored() ? 1.0 : 0.0));
      Map<String, String> details = new LinkedHashMap<>(Map.of("kind", judged.kind()));
      addColumns("", judged.official(), measures, details);
      addColumns("corrected_", judged.corrected(), measures, details);
      details.put("evaluator_crash", Objects.toString(judged.official().crash(), ""));
      details.put("note", judged.answer().note());
      details.put("answer", judged.answer().text());
      Usage usage = costed.add(trial.number()) ? trial.usage() : Usage.NONE;
      rows.add(
          new Trial(
              trial.number(),
              judged.task(),
              judged.model(),
              trial.repeat(),
              trial.seed(),
              measures,
              details,
              usage,
              trial.release()));
    }
    return rows;
  }

  private static void addColumns(
      String prefix,
      AnswerVerdict verdict,
      Map<String, Double> measures,
      Map<String, String> details) {
    measures.put(prefix + "executable", verdict.executable() ? 1.0 : 0.0);
    measures.put(prefix + "success", verdict.success() ? 1.0 : 0.0);
    measures.put(prefix + "additional_steps", (double) verdict.additionalSteps().size());
    measures.put(prefix + "goals_met", (double) verdict.goalsMet().all());
    measures.put("goals", (double) verdict.goals().all());
    details.put(prefix + "error", verdict.error() == null ? "" : verdict.error().word());
    details.put(prefix + "failing_step", Objects.toString(verdict.failingStep(), ""));
    details.put(prefix + "message", Objects.toString(verdict.message(), ""));
  }
}
