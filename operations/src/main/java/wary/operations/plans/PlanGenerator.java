package wary.operations.plans;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.edits.CommentScanner;
import wary.dsl.outline.PlanOutline;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.llm.prompts.Prompt;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.session.ModelSession;
import wary.operations.editing.CandidateChecker;
import wary.operations.editing.PlanDraft;
import wary.operations.editing.PlanEdits;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.text.English;

/**
 * Writes one plan by LLM-SAP's Algorithm 1, with the checker in the loop. The checker's findings go
 * back to the generating model first, and only then does an evaluator score the plan.
 */
public final class PlanGenerator {

  /**
   * The user's choices for the loop.
   *
   * @param evaluator null to stop at the first plan that the checker has nothing against
   * @param benchmark the plan to beat; null to take the first that passes
   */
  public record Options(
      PromptStyle style,
      int rounds,
      @Nullable ModelSession evaluator,
      @Nullable Candidate benchmark,
      boolean isExperiment) {}

  /** A plan's text and its quality. */
  public record Candidate(String text, PlanQuality quality) {}

  private final ModelSession session;
  private final Options options;
  private final CandidateChecker checker;
  private final ResolvedScenario resolved;
  private final PlanDraft.Parsed original;
  private final CurrentTopic topic = new CurrentTopic();
  private final Dialogue dialogue;
  private final @Nullable PlanJudge judge;
  private final List<String> notes = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private @Nullable Candidate benchmark;
  private @Nullable PlanDraft latest;

  /** This holds the evaluator's scores while they are part of the feedback. */
  private @Nullable PlanScores evaluation;

  private PlanDraft.Parsed best;
  private PlanQuality bestQuality;
  private int rounds;
  private boolean asJson;
  private boolean warned;
  private boolean beatBenchmark;

  public PlanGenerator(
      ModelSession session,
      Options options,
      CandidateChecker checker,
      ResolvedScenario resolved,
      @Nullable Integer seed) {
    this.session = session;
    this.options = options;
    this.checker = checker;
    this.resolved = resolved;
    dialogue = session.dialogue(topic, seed, checker.cancellation());
    judge =
        options.evaluator == null
            ? null
            : new PlanJudge(options.evaluator, resolved, seed, checker.cancellation());
    benchmark = options.benchmark;
    original = checker.original();
    best = original;
    latest = original.plan().heading().hole() ? null : original;
    bestQuality = PlanQuality.of(original);
  }

  /** Fills a hole, or else starts from the author's plan. */
  public Proposal propose() {
    Proposal.Refusal failure = null;
    try {
      loop();
    } catch (ModelException e) {
      failure = Proposal.Refusal.of(e);
    }
    Proposal.Refusal refusal = null;
    if (!bestQuality.passes()) {
      refusal = failure != null ? failure : refusalOfBest();
    } else if (failure != null) {
      notes.add("kept the best plan so far, since " + failure.message());
    } else if (benchmark != null && !beatBenchmark) {
      String rival = options.benchmark == null ? "the first that passed" : "the benchmark";
      String tried = English.count(rounds, "round");
      notes.add("no draft beat " + rival + " in " + tried + ", so this is the best so far");
    }
    Usage usage = dialogue.usage();
    Set<Note> modelNotes = new LinkedHashSet<>(dialogue.notes());
    if (judge != null) {
      usage = usage.plus(judge.usage());
      modelNotes.addAll(judge.notes());
    }
    ProposedContent plan = new ProposedContent.Plan(best.text(), rounds, bestQuality.score());
    return Proposal.of(plan, notes.stream().map(Note::info).toList())
        .withRefusal(refusal)
        .withInterruption(failure)
        .withModelUsage(usage, List.copyOf(modelNotes));
  }

  private Proposal.Refusal refusalOfBest() {
    PlanDraft shown = best.equals(original) && latest != null ? latest : best;
    String lead =
        "no draft passed in "
            + English.count(rounds, "round")
            + "; in the "
            + (shown.equals(best) ? "best, " : "last, ");
    return shown
        .error()
        .filter(problem -> !problem.code().equals(EmptyAnswer.CODE))
        .map(problem -> new Proposal.Refusal(problem.code().name(), lead + problem.message()))
        .orElse(new Proposal.Refusal(EmptyAnswer.CODE.name(), lead + "the robot does nothing"));
  }

  private void loop() {
    String feedback = "";
    boolean repeated = false;
    if (latest != null) {
      seen.add(CommentScanner.normalized(latest.text()));
      feedback = review(latest);
    }
    while (rounds < options.rounds && (latest == null || !feedback.isEmpty())) {
      PlanDraft draft = ask(latest, feedback, repeated);
      evaluation = null;
      latest = draft;
      rounds++;
      boolean switchesToJson =
          !asJson
              && session.settings().constrained()
              && PlanLanguageNotes.fitsJson(resolved)
              && PlanQuality.of(draft).verdict() == Verdict.INVALID;
      asJson |= switchesToJson;
      repeated = !seen.add(CommentScanner.normalized(draft.text()));
      if (!repeated) {
        feedback = review(draft);
      } else if (!switchesToJson && !isFirstRepeatOfAFault(draft)) {
        notes.add("stopped, since the model wrote the same plan again");
        break;
      } else {
        feedback = CheckerFeedback.on(draft) + "\nYou wrote this plan before. It has to change.";
      }
    }
    if (judge != null && bestQuality.passes() && bestQuality.score() == null) {
      warned = true;
      review(best);
    }
  }

  /** A faulty plan that comes again is sent back once more, with other words. */
  private boolean isFirstRepeatOfAFault(PlanDraft draft) {
    return !PlanQuality.of(draft).passes()
        && seen.add("again " + CommentScanner.normalized(draft.text()));
  }

  private PlanDraft ask(@Nullable PlanDraft previous, String feedback, boolean repeated) {
    PlanOutline outline = original.outline();
    String header = "plan " + outline.name() + " for " + outline.scenario();
    String task = "The scene:\n\n```wary\n" + ScenarioPrompt.of(resolved) + "\n```\n\n";
    if (!outline.description().isBlank()) {
      task += "What the plan is for: " + outline.description() + "\n\n";
    }
    if (previous != null) {
      Map<String, String> values = Map.of("plan", previous.text(), "feedback", feedback);
      task += session.prompts().fill(Prompt.PLAN_REVISE, values);
    } else {
      task += "Write `" + header + "`.";
      if (!outline.clauses().isEmpty()) {
        task += " You may use what it already has:\n```wary\n" + original.text() + "\n```";
      }
    }
    topic.set(
        previous == null
            ? PlanTopics.firstDraft(resolved, options.style, original)
            : PlanTopics.revision(
                resolved, options.style, outline, previous, evaluation, repeated));
    String body =
        dialogue.ask(
            options.style.instructions(session.prompts(), resolved, asJson, options.isExperiment),
            task.replaceAll("\\r\\n?", "\n"),
            asJson ? PlanJson.schema(resolved) : null,
            reply -> PlanReplyReader.body(reply, resolved.scenario()));
    PlanDraft written =
        checker.check(header + " {\n" + body.replaceFirst("^\\h*\\R", "").stripTrailing() + "\n}");
    return written instanceof PlanDraft.Parsed parsed
        ? checker.check(PlanEdits.replace(original, PlanEdits.clauses(parsed)))
        : written;
  }

  /** Keeps the draft if it is the best so far. Returns the feedback, which is empty to stop. */
  private String review(PlanDraft draft) {
    PlanQuality quality = PlanQuality.of(draft);
    keep(draft, quality);
    String findings = CheckerFeedback.on(draft);
    if (!quality.passes()) {
      boolean idle = draft instanceof PlanDraft.Parsed parsed && parsed.plan().ok();
      return idle ? "In this plan the robot does nothing." : findings;
    } else if (quality.returningHazards() > 0 && !warned) {
      warned = true;
      return findings;
    }
    return judge == null ? "" : evaluate(judge, draft, quality, findings);
  }

  private String evaluate(
      PlanJudge evaluator, PlanDraft draft, PlanQuality proven, String findings) {
    Candidate rival = benchmark;
    List<PlanScores> evaluations =
        rival == null
            ? List.of(evaluator.scoreAlone(draft.text(), null))
            : evaluator.compare(draft.text(), rival.text);
    PlanScores own = evaluations.get(0);
    evaluation = own;
    PlanQuality quality = proven.withScore(own.average());
    if (rival == null) {
      benchmark = new Candidate(draft.text(), quality);
    } else {
      double rivalScore = evaluations.get(1).average();
      beatBenchmark = quality.beats(rival.quality.withScore(rivalScore));
      notes.add(
          String.format(
              Locale.ROOT,
              "the evaluator gave draft %d %.2f, and the plan to beat %.2f",
              rounds,
              own.average(),
              rivalScore));
      if (options.benchmark == null && rival.text.equals(best.text())) {
        // Scores are comparable only within one comparison.
        bestQuality = bestQuality.withScore(rivalScore);
      }
    }
    keep(draft, quality);
    String scores = "An evaluator's scores, out of 10: " + own.describe() + ".\n" + own.feedback();
    return beatBenchmark ? "" : (findings + "\n\n" + scores).strip();
  }

  private void keep(PlanDraft draft, PlanQuality quality) {
    if (draft instanceof PlanDraft.Parsed parsed && quality.beats(bestQuality)) {
      best = parsed;
      bestQuality = quality;
    }
  }
}
