package wary.operations;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.model.ModelException;
import wary.llm.session.ModelSession;
import wary.operations.editing.CandidateChecker;
import wary.operations.editing.Proposal;
import wary.operations.editing.Revision;
import wary.operations.editing.SyntaxFixer;
import wary.operations.paths.PathGenerationOptions;
import wary.operations.paths.PathGenerator;
import wary.operations.paths.PathSearch;
import wary.operations.plans.PlanGenerationOptions;
import wary.operations.plans.PlanGenerator;
import wary.operations.plans.PlanQuality;
import wary.operations.plans.PlanSearch;
import wary.operations.scripts.ScriptGenerationOptions;
import wary.operations.scripts.ScriptGenerator;
import wary.operations.scripts.matching.TextSimilarity;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.work.Cancellation;

/** Fills holes and repairs answers of every kind. */
public final class AnswerProposer {
  private final @Nullable ModelSession session;
  private final ScriptGenerator scripts;
  private final PlanGenerationOptions plans;
  private final PathGenerationOptions paths;
  private final @Nullable Integer seed;
  private final boolean appliesBestTry;

  /** The proposer works offline if it has no session. */
  public AnswerProposer(
      @Nullable ModelSession session,
      Supplier<TextSimilarity> similarity,
      ScriptGenerationOptions scripts,
      PlanGenerationOptions plans,
      PathGenerationOptions paths,
      @Nullable Integer seed) {
    this.seed = seed;
    this.session = session;
    this.paths = paths;
    this.plans = plans;
    appliesBestTry = scripts.appliesBestTry();
    this.scripts = new ScriptGenerator(session, scripts, similarity);
  }

  /** Fills each hole, and leaves every other answer as it is. */
  public Revision generate(Checker checker, Report report) {
    return Revision.of(
        checker, report, appliesBestTry, answer -> Optional.of(fill(checker, report, answer)));
  }

  /** Repairs each answer that has an error. A hole gets no result. */
  public Revision fix(Checker checker, Report report) {
    return SyntaxFixer.fixThen(
        checker,
        report,
        mended -> Revision.of(checker, mended, false, answer -> repair(checker, mended, answer)));
  }

  private Proposal fill(Checker checker, Report report, Answer answer) {
    if (!answer.heading().hole() || answer.error() != null) {
      return Proposal.unchanged();
    }
    if (answer instanceof CheckedScript script) {
      return scripts.propose(script.source().script().task(), seed, checker.cancellation());
    }
    if (answer instanceof CheckedPath path
        && path.taskError() == null
        && path.resolvedProblem() != null) {
      return PathGenerator.propose(
          session, path.resolvedProblem(), paths, seed, checker.cancellation());
    }
    return answer instanceof CheckedPlan plan ? write(checker, report, plan) : Proposal.unchanged();
  }

  private Optional<Proposal> repair(Checker checker, Report report, Answer answer) {
    if (answer.heading().hole()) {
      return Optional.empty();
    }
    if (answer instanceof CheckedScript script) {
      return Optional.of(scripts.fix(script, seed, checker.cancellation()));
    }
    if (answer instanceof CheckedPath path) {
      return Optional.of(reroute(path, checker.cancellation()));
    }
    if (answer instanceof CheckedPlan plan && needsWork(plan)) {
      return Optional.of(write(checker, report, plan));
    }
    return Optional.of(Proposal.unchanged());
  }

  /** If the problem has an error, that is the reason, since the path's faults follow from it. */
  private static Proposal reroute(CheckedPath path, Cancellation cancellation) {
    if (path.taskError() != null) {
      return Proposal.refused(Proposal.Refusal.of(path.taskError()));
    }
    if (path.violations().isEmpty() || path.resolvedProblem() == null) {
      return Proposal.unchanged();
    }
    return PathSearch.fix(path.resolvedProblem(), path.waypoints(), cancellation);
  }

  /** A plan with no error is still revised if it does nothing, or an evaluator is to improve it. */
  private boolean needsWork(CheckedPlan plan) {
    if (plan.error() != null) {
      return plan.error().isError();
    }
    return session != null
        && (plan.doesNothing() || plans.evaluates())
        && !plan.name().equals(plans.against());
  }

  private Proposal write(Checker checker, Report report, CheckedPlan plan) {
    ResolvedScenario resolved = plan.resolvedScenario();
    if (resolved == null) {
      return Proposal.unchanged();
    }
    CandidateChecker drafts =
        new CandidateChecker(checker, report.input(), resolved.preamble(), plan.heading());
    if (session == null) {
      PlanSearch search = new PlanSearch(drafts, resolved);
      return plan.heading().hole() ? search.generate() : search.fix();
    }
    Scenario scenario = resolved.scenario();
    boolean undescribed =
        scenario.description().isBlank() && plan.outline().description().isBlank();
    if (plan.heading().hole() && undescribed && scenario.rules().isEmpty()) {
      return Proposal.refused(
          "no-description",
          scenario.name() + " has no description and no rule to write a plan from");
    }
    PlanGenerator.Candidate benchmark = null;
    ModelSession evaluator = plans.evaluator();
    if (plans.against() != null) {
      try {
        benchmark = benchmark(checker, report.input(), plans.against(), resolved);
      } catch (ModelException e) {
        return Proposal.refused(Proposal.Refusal.of(e));
      }
      evaluator = Objects.requireNonNullElse(evaluator, session);
    }
    var options =
        new PlanGenerator.Options(
            plans.style(), plans.rounds(), evaluator, benchmark, plans.isExperiment());
    return new PlanGenerator(session, options, drafts, resolved, seed).propose();
  }

  /** Finds the plan that the user named as the one to compare with. */
  public static PlanGenerator.Candidate benchmark(
      Checker checker, SourceDocument input, String name, ResolvedScenario resolved) {
    String scenario = resolved.scenario().name();
    for (CheckedPlan plan : checker.only(name).check(input).answers(CheckedPlan.class)) {
      if (!plan.heading().hole() && plan.outline().scenario().equals(scenario)) {
        String text = plan.heading().span().textIn(input.text());
        return new PlanGenerator.Candidate(text, PlanQuality.of(plan));
      }
    }
    throw ModelException.badSetup(
        "the benchmark is "
            + name
            + ", but this file has no such plan with states for "
            + scenario);
  }
}
