package wary.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.document.SourceDocument;
import wary.dsl.runs.PlanRun;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.VerifiedMachine;
import wary.operations.options.RunOptions;
import wary.operations.results.Result.Summary;
import wary.operations.results.RunResult;
import wary.operations.results.TraceRecord;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.plans.run.FixedChoices;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.RandomWorld;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.plans.run.World;
import wary.runtime.plans.verify.Verification;
import wary.runtime.text.English;

/** Runs a document's answers. Checking has run the scripts and paths, so only plans run here. */
final class RunOperation {
  private final Checker checker;
  private final RunOptions options;
  private final FrontEnd frontEnd;
  private final List<String> failures = new ArrayList<>();

  RunOperation(Checker checker, RunOptions options, FrontEnd frontEnd) {
    this.checker =
        options.events() instanceof RunOptions.Counterexample ? checker.thorough() : checker;
    this.options = options;
    this.frontEnd = frontEnd;
  }

  Response<RunResult> run(SourceDocument document) {
    Report report = checker.check(document);
    List<RunResult> results = new ArrayList<>();
    for (Answer answer : report.allAnswers()) {
      if (answer instanceof CheckedPlan plan && plan.explored() != null) {
        results.add(runPlan(document, plan.heading(), plan.explored()));
      } else if (!answer.heading().hole() || options.check().textScript() != null) {
        // A text file is one script, so it gets a result even when it has no steps.
        results.add(RunResult.of(document, answer));
      }
    }
    return new Response<>(document, report, results, failures);
  }

  private RunResult runPlan(SourceDocument document, Answer.Heading heading, VerifiedMachine plan) {
    String unknown = unknownName(plan.machine()).orElse(null);
    if (unknown != null) {
      failures.add(heading.name() + ": " + unknown);
      return new RunResult(
          Summary.of(document, heading, UnknownName.CODE.name(), "not run: " + unknown),
          null,
          List.of());
    }
    PlanRun run = play(plan);
    return new RunResult(
        Summary.of(document, heading, run.failureCode(), run.verdict()),
        new RunResult.Plan(
            run.run().ended(),
            run.violated().stream().map(Rule::name).toList(),
            TraceRecord.of(run.run())),
        run.lines());
  }

  /** Returns what to say of a rule, event or fact that the options name and the plan lacks. */
  private Optional<String> unknownName(StateMachine machine) {
    List<String> rules = machine.scenario().rules().stream().map(Rule::name).toList();
    if (options.events() instanceof RunOptions.Counterexample replay
        && replay.rule() != null
        && !rules.contains(replay.rule())) {
      return English.firstUnknown(List.of(replay.rule()), rules, "rule");
    }
    return EventListWorld.mistake(machine, listedEvents(), options.fixed());
  }

  private @Nullable List<String> listedEvents() {
    return options.events() instanceof RunOptions.Listed listed ? listed.names() : null;
  }

  private PlanRun play(VerifiedMachine plan) {
    StateMachine machine = plan.machine();
    int outcomes = options.fixed().outcomes().size();
    if (options.events() instanceof RunOptions.Asked asked) {
      Interpreter interpreter = new Interpreter(machine, asked.user());
      for (int tick = 0; tick < options.maxTicks() && !interpreter.ended(); tick++) {
        asked.listener().accept(TraceFormatter.actions(machine, interpreter.act()));
        interpreter.move();
      }
      return PlanRun.of(interpreter.run(0)).givenOutcomes(outcomes);
    }
    if (options.events() instanceof RunOptions.Random random) {
      World world = new RandomWorld(random.seed(), options.fixed());
      return PlanRun.of(Interpreter.run(machine, world, options.maxTicks(), checker.cancellation()))
          .givenOutcomes(outcomes);
    }
    if (options.events() instanceof RunOptions.Counterexample replay) {
      PlanRun found = counterexample(plan.verification(), replay.rule());
      if (found != null) {
        if (!options.fixed().equals(FixedChoices.NONE)) {
          frontEnd.notice(
              "the counterexample of "
                  + machine.name()
                  + " has its own start values and outcomes, so those given were not used");
        }
        return found;
      }
      frontEnd.notice(machine.name() + " has no such counterexample, so this is an ordinary run");
    }
    return PlanRun.simulate(
            machine,
            new EventListWorld(listedEvents(), options.fixed()),
            options.maxTicks(),
            checker.cancellation())
        .givenOutcomes(outcomes);
  }

  private static @Nullable PlanRun counterexample(Verification found, @Nullable String rule) {
    for (Verification.Violation violation : found.violations()) {
      if (rule == null || violation.rule().name().equals(rule)) {
        return new PlanRun(violation.run(), List.of(violation.rule()), List.of());
      }
    }
    return rule == null && !found.failures().isEmpty() ? PlanRun.of(found.failures().get(0)) : null;
  }
}
