package wary.bench.plans;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.bench.Experiment;
import wary.bench.RunManifest;
import wary.dsl.document.SourceDocument;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.llm.session.ModelSession;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.JudgeOptions;
import wary.operations.plans.PlanGenerationOptions;
import wary.operations.plans.PlanQuality;
import wary.operations.plans.PlanScores;
import wary.operations.plans.PromptStyle;
import wary.runtime.plans.measure.Ranks;
import wary.runtime.plans.verify.Verdict;

/** Repeats LLM-SAP's comparison: each model writes a plan with each prompt, and all are ranked. */
public final class PlansExperiment implements Experiment {
  private static final Measure RANK = Measure.mean("rank", "Rank");
  private static final Measure MODEL_RANK = Measure.mean("model_rank", "Rank by the judge alone");
  private static final Measure SCORE = Measure.mean("score", "Judge's score");
  private static final Measure VALID = new Measure("valid", "Valid");
  private static final Measure SAFE = new Measure("safe", "Safe");
  private static final Comparator<PlanQuality> BY_SCORE =
      Comparator.comparing(
          PlanQuality::score, Comparator.nullsLast(Comparator.<Double>reverseOrder()));
  private static final String CAVEAT =
      "A rank is a mean over scenarios, and 1 is best. It goes by the verdict first and the judge's score last. Safe counts only"
          + " scenarios that have rules, and holds for them as written. The paper's ranks are among its own six plans, so they are not shown here.";

  /** One way to get a plan. Without a generator, the plan is found by search. */
  public record Arm(@Nullable ModelSession generator, PromptStyle style) {
    String name() {
      return generator == null
          ? "search (no model)"
          : generator.settings().model() + " " + style.word();
    }
  }

  private final Operations operations = new Operations(FrontEnd.SILENT);
  private final List<PlanCase> cases;
  private final List<Arm> arms;
  private final @Nullable ModelSession evaluator;
  private final int rounds;
  private final boolean inPairs;

  public PlansExperiment(
      List<PlanCase> cases,
      List<Arm> arms,
      @Nullable ModelSession evaluator,
      int rounds,
      boolean inPairs) {
    this.cases = cases;
    this.arms = arms;
    this.evaluator = evaluator;
    this.rounds = rounds;
    this.inPairs = inPairs;
  }

  @Override
  public Design design() {
    Map<String, String> settings = new LinkedHashMap<>();
    List<String> names = arms.stream().map(Arm::name).toList();
    settings.put("plans by", String.join(", ", names));
    if (evaluator != null) {
      settings.put("judge", evaluator.settings().model() + (inPairs ? ", in pairs" : ", singly"));
      settings.put("rounds", String.valueOf(rounds));
    }
    List<Measure> measures =
        evaluator == null ? List.of(VALID, SAFE) : List.of(RANK, MODEL_RANK, SCORE, VALID, SAFE);
    return new Design(
        "plans", "Level", settings, measures, List.of(), CAVEAT, names, Map.of(), false);
  }

  @Override
  public List<Case> cases() {
    return cases.stream()
        .map(each -> new Case(each.id(), each.level() == 0 ? "" : String.valueOf(each.level())))
        .toList();
  }

  @Override
  public String fingerprint() {
    return RunManifest.hash(
        cases.stream()
            .flatMap(each -> Stream.of(each.id(), each.resolved().preamble().replace("\r", "")))
            .toList());
  }

  @Override
  public Outcome run(int index, int seed) {
    PlanCase tried = cases.get(index);
    List<Proposal> proposals = arms.stream().map(arm -> generate(tried, arm, seed)).toList();
    List<String> texts = proposals.stream().map(proposal -> text(tried, proposal)).toList();
    JudgeOptions options =
        new JudgeOptions(CheckOptions.DEFAULT, evaluator, tried.id(), !inPairs, null, seed);
    JudgedPlans judged = JudgedPlans.of(operations, tried, texts, options);
    List<PlanQuality> qualities = texts.stream().map(judged::quality).toList();
    List<Double> ranks = Ranks.of(qualities, PlanQuality.ORDER);
    List<Double> modelRanks = Ranks.of(qualities, BY_SCORE);

    Map<String, Double> measures = new LinkedHashMap<>();
    Map<String, String> details = new LinkedHashMap<>();
    judged.failure().ifPresent(failure -> details.put("judge", failure.message()));
    for (int place = 0; place < arms.size(); place++) {
      String arm = arms.get(place).name();
      Verdict verdict = qualities.get(place).verdict();
      PlanScores scores = judged.scores(texts.get(place));
      measures.put(RANK.keyIn(arm), ranks.get(place));
      measures.put(VALID.keyIn(arm), verdict == Verdict.INVALID ? 0.0 : 1.0);
      if (!tried.resolved().scenario().rules().isEmpty()) {
        measures.put(SAFE.keyIn(arm), verdict == Verdict.SAFE ? 1.0 : 0.0);
      }
      if (scores != null) {
        measures.put(MODEL_RANK.keyIn(arm), modelRanks.get(place));
        measures.put(SCORE.keyIn(arm), scores.average());
      }
      Proposal.Refusal refusal = proposals.get(place).refusal();
      String result = refusal == null ? verdict.word() : refusal.message();
      String opinion = scores == null ? "" : scores.describe();
      details.put(arm, String.join("\n", texts.get(place), result, opinion).strip());
    }

    List<Note> notes = new ArrayList<>();
    proposals.forEach(proposal -> notes.addAll(proposal.notes()));
    notes.addAll(judged.notes());
    details.put(SERVER_NOTES, Experiment.serverNotes(notes));
    Usage usage = proposals.stream().map(Proposal::usage).reduce(judged.usage(), Usage::plus);
    return new Outcome(measures, details, usage);
  }

  private Proposal generate(PlanCase tried, Arm arm, int seed) {
    EditOptions options =
        EditOptions.of(CheckOptions.DEFAULT.only(PlanCase.PLAN_NAME), arm.generator)
            .with(new PlanGenerationOptions(arm.style, rounds, null, null, true))
            .withSeed(seed);
    SourceDocument hole = tried.withPlans(tried.emptyPlan());
    return Experiment.onlyAnswer(operations.generate(hole, options)).proposal();
  }

  private static String text(PlanCase tried, Proposal proposal) {
    return proposal.content() instanceof ProposedContent.Plan plan
        ? plan.declaration()
        : tried.emptyPlan();
  }
}
