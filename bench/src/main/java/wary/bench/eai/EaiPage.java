package wary.bench.eai;

import java.util.List;
import java.util.stream.Stream;
import wary.bench.BarChart;
import wary.bench.ExperimentResults;
import wary.bench.ExperimentSummary;
import wary.bench.HtmlPage;
import wary.bench.eai.evaluator.ErrorClass;
import wary.bench.eai.evaluator.Rules;
import wary.runtime.text.English;

/**
 * Writes the page that ranks the models, charts their errors, and tells each answer step by step.
 */
final class EaiPage {
  private final HtmlPage page = new HtmlPage();
  private final ExperimentResults results;
  private final List<ModelRank> ranks;
  private final List<JudgedAnswer.Stored> answers;

  EaiPage(ExperimentResults results, List<ModelRank> ranks, List<JudgedAnswer.Stored> answers) {
    this.results = results;
    this.ranks = ranks;
    this.answers = answers;
  }

  String html(String heading, ExperimentSummary summary) {
    page.add("h1", "Embodied Agent Interface: action sequencing");
    page.add("p", heading);
    page.addIfIncomplete(results);
    page.add("h2", "Ranking");
    page.addTable(RankingTables.ranking(ranks));
    page.add("p", "In brackets: Wilson's 95% interval. " + results.manifest().design().caveat());
    summary.remarks().forEach(remark -> page.add("p", remark));
    page.add("h2", "Answers");
    page.add("p", "Open a model, and then a task, to see what each step did.");
    ranks.forEach(rank -> addAnswersOf(rank.model()));
    addFigures(Rules.OFFICIAL, "Official");
    addFigures(Rules.CORRECTED, "Corrected");
    page.addSettings(summary.settings());
    return page.html();
  }

  private void addFigures(Rules rules, String title) {
    BarChart success = new BarChart();
    BarChart errors = new BarChart();
    for (ModelRank rank : ranks) {
      rank.under(rules).ifPresent(figures -> success.addMeasured(rank.model(), figures.success()));
      rank.under(rules).ifPresent(figures -> errors.addStacked(rank.model(), figures.errors()));
    }
    page.add("h2", title + " figures");
    page.add("h3", "Task success");
    page.addMarkup(success.svg(title + " task success"));
    page.add("h3", "Answers that are not executable, by class of error");
    page.addMarkup(
        BarChart.legend(Stream.of(ErrorClass.values()).map(ErrorClass::phrase).toList()));
    page.addMarkup(errors.svg(title + " classes of error"));
    page.addFolded(
        "The errors and the goals that were met, as tables",
        () -> {
          page.addTable(RankingTables.errors(ranks, rules));
          page.add(
              "p", "Additional steps are counted for each hundred answers, and are no errors.");
          page.addTable(RankingTables.goals(ranks, rules));
        });
  }

  private void addAnswersOf(String model) {
    List<JudgedAnswer.Stored> own =
        answers.stream().filter(stored -> stored.judged().model().equals(model)).toList();
    page.addFolded(
        model + " (" + English.count(own.size(), "answer") + ")",
        () ->
            own.forEach(stored -> page.addFolded(title(stored), () -> addAnswer(stored.judged()))));
  }

  private static String title(JudgedAnswer.Stored stored) {
    JudgedAnswer judged = stored.judged();
    String repeat = stored.trial().repeat() == 1 ? "" : ", trial " + stored.trial().repeat();
    String official = judged.scored() ? judged.official().outcome() : "not scored";
    String corrected = judged.corrected().outcome();
    return judged.task()
        + " "
        + judged.kind()
        + repeat
        + ": "
        + official
        + (official.equals(corrected) ? "" : "; corrected: " + corrected);
  }

  private void addAnswer(JudgedAnswer judged) {
    if (!judged.answer().note().isEmpty()) {
      page.add("p", "Note: " + judged.answer().note() + ".");
    }
    if (judged.official().crash() != null) {
      page.add("p", "The official evaluator would crash on " + judged.official().crash() + ".");
    }
    page.add("pre", String.join("\n", judged.explanation()));
    if (!judged.correctedExplanation().isEmpty()) {
      page.add("h4", "Under the corrected rules");
      page.add("pre", String.join("\n", judged.correctedExplanation()));
    }
    page.addFolded("The answer as it was written", () -> page.add("pre", judged.answer().text()));
  }
}
