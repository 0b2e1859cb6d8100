package wary.dsl.validation.plan;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.DeadTransition;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.ForbiddenAction;
import wary.dsl.diagnostics.GoalUnmet;
import wary.dsl.diagnostics.HazardBetweenActions;
import wary.dsl.diagnostics.HazardCanReturn;
import wary.dsl.diagnostics.HazardUnhandled;
import wary.dsl.diagnostics.PlanDoesNothing;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.diagnostics.StatementFailed;
import wary.dsl.diagnostics.UnreachableState;
import wary.dsl.diagnostics.VerificationIncomplete;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.Spans;
import wary.dsl.edits.BlockEdits;
import wary.dsl.edits.TextEdit;
import wary.dsl.importers.python.PythonImport;
import wary.dsl.lowering.PlanLowering;
import wary.dsl.lowering.RoutineExpander;
import wary.dsl.lowering.ScenarioEdits;
import wary.dsl.lowering.ScenarioGrounding;
import wary.dsl.lowering.SourceMap;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Follow;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.Transition;
import wary.dsl.outline.PlanOutline;
import wary.dsl.outline.PlanOutlineBuilder;
import wary.dsl.scoping.ScenarioIncludes;
import wary.dsl.validation.path.ProblemResolver;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.Answer.Heading;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.ResolvedScenario;
import wary.dsl.validation.report.VerifiedMachine;
import wary.dsl.validation.report.VerifiedMachine.Counterexample;
import wary.runtime.joint.UnseenRoom;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Checks one plan's form and, if that allows, explores its runs and reports what goes wrong. */
public final class PlanValidator {
  private final Heading heading;
  private final Plan plan;
  private final PlanOutline outline;
  private final List<PlanState> states;
  private final int maxTicks;
  private final LongConsumer progress;
  private final Cancellation cancellation;
  private final SourceText text;
  private final DocumentSet documents;
  private final ProblemResolver problems;
  private final PlanDependencyValidator dependencies;
  private final Consumer<Diagnostic> report;
  private @Nullable Diagnostic error;

  public PlanValidator(
      Heading heading,
      Plan plan,
      int maxTicks,
      Cancellation cancellation,
      LongConsumer progress,
      DocumentSet documents,
      ProblemResolver problems,
      Consumer<Diagnostic> report) {
    this.documents = documents;
    this.problems = problems;
    dependencies = new PlanDependencyValidator(documents, problems, cancellation);
    this.heading = heading;
    this.plan = plan;
    this.maxTicks = maxTicks;
    this.progress = progress;
    this.cancellation = cancellation;
    text = documents.documentOf(plan).source();
    this.report = report;
    outline = PlanOutlineBuilder.of(plan);
    states = EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class);
  }

  /** Checks the plan. The error, of a name or of the scenario, has been reported already. */
  public Answer run(@Nullable ResolvedScenario scenario, @Nullable Diagnostic earlierError) {
    error = earlierError;
    if (heading.hole()) {
      report.accept(EmptyAnswer.plan(heading.nameSpan()));
      return new CheckedPlan(heading, error, outline, Verdict.INVALID, scenario, null, null);
    }
    RoutineExpander routines = new RoutineExpander(plan);
    routines.errors().forEach(this::found);
    new PlanStructureValidator(plan, outline, text, this::found).check();
    if (error == null && scenario != null) {
      dependencies.errors(plan, scenario.grounded()).forEach(this::found);
    }
    if (error != null || scenario == null) {
      return new CheckedPlan(heading, error, outline, Verdict.INVALID, scenario, null, null);
    }
    PlanLowering lowering =
        new PlanLowering(
            plan,
            routines,
            documents,
            scenario.grounded(),
            problem -> problems.resolve(problem).value().orElseThrow());
    lowering.errors().stream().distinct().forEach(this::found);
    if (error != null) {
      return new CheckedPlan(heading, error, outline, Verdict.INVALID, scenario, null, null);
    }
    return verify(scenario, lowering);
  }

  private CheckedPlan verify(ResolvedScenario scenario, PlanLowering lowering) {
    ScenarioGrounding.warnings(plan, plan.getScenario(), lowering.grounded()).forEach(this::found);
    new NearMissValidator(plan, lowering.written()).warnings().forEach(this::found);
    StateMachine machine = lowering.machine(maxTicks, cancellation);
    Verification verification = Verifier.verify(machine, maxTicks, cancellation, progress);
    SourceMap sourceMap = lowering::sourceOf;
    List<Counterexample> counterexamples = new ArrayList<>();
    for (Run run : verification.failures()) {
      Span span = statement(sourceMap, run, run.failure().orElseThrow().action());
      Diagnostic failed = StatementFailed.of(span, run, state -> nameOf(machine.owner(state)));
      counterexamples.add(new Counterexample(failed, run));
    }
    for (Verification.Violation violation : verification.violations()) {
      counterexamples.add(
          new Counterexample(violated(violation, sourceMap), violation.run(), violation.rule()));
    }
    counterexamples.forEach(each -> found(each.diagnostic()));
    for (Verification.ReturningHazard hazard : verification.returningHazards()) {
      String ending = "the plan ends in " + states.get(hazard.state()).getName();
      found(HazardCanReturn.at(nameOf(hazard.state()), ending, hazard));
    }
    verification.unseenHazards().forEach(this::reportUnseen);
    for (Follow follow : EcoreUtil2.getAllContentsOfType(plan, Follow.class)) {
      UnseenRoom.of(lowering.followed(follow), lowering.grounded())
          .ifPresent(unseen -> found(HazardBetweenActions.onPath(Spans.of(follow), unseen)));
    }
    if (verification.verdict() == Verdict.SAFE && machine.isIdleIn(verification.statesReached())) {
      found(PlanDoesNothing.at(heading.nameSpan(), plan.getName(), plan.getScenario().getName()));
    }
    if (verification.complete() && verification.failures().isEmpty()) {
      reportUnused(verification);
    } else if (!verification.complete()) {
      Diagnostic cut = VerificationIncomplete.at(heading.nameSpan(), verification, maxTicks);
      report.accept(cut);
      error = verification.verdict() == Verdict.INCOMPLETE ? cut : error;
    }
    Verdict verdict = verification.verdict();
    if (verdict == Verdict.SAFE && isPartlyImported()) {
      verdict = Verdict.INCOMPLETE;
      error = VerificationIncomplete.partlyImported(heading.nameSpan());
      report.accept(error);
    }
    VerifiedMachine verified =
        new VerifiedMachine(machine, verification, lowering.grounded(), sourceMap, counterexamples);
    return new CheckedPlan(heading, error, outline, verdict, scenario, verified, lowering);
  }

  private void reportUnseen(Verification.UnseenHazard unseen) {
    Diagnostic warning =
        HazardBetweenActions.at(
            nameOf(unseen.state()),
            unseen.hazard().name(),
            states.get(unseen.state()).getName(),
            plan.getScenario().getName());
    boolean hasDefault =
        !ScenarioIncludes.clauses(plan.getScenario(), DefaultDuration.class).isEmpty();
    found(
        warning.withFix(
            hasDefault ? null : ScenarioEdits.adding("duration = 1", plan.getScenario(), plan)));
  }

  private boolean isPartlyImported() {
    int line = text.line(heading.span().start());
    return line > 0
        && text.lineSpan(line - 1).textIn(text.text()).strip().startsWith(PythonImport.INCOMPLETE);
  }

  private void found(Diagnostic diagnostic) {
    report.accept(diagnostic);
    if (diagnostic.isError() && (error == null || !error.isError())) {
      error = diagnostic;
    }
  }

  private Diagnostic violated(Verification.Violation violation, SourceMap sourceMap) {
    Run run = violation.run();
    IntFunction<Span> names = state -> nameOf(run.machine().owner(state));
    if (violation.rule() instanceof Rule.Never never) {
      Tick.Act act = run.last().violating(never);
      Span span =
          statement(sourceMap, run, run.machine().firstAction(run.last().state()) + act.index());
      String call = act.call().toString();
      Diagnostic forbidden = ForbiddenAction.of(never, call, span, run, names);
      if (act.call().groundAction() != null) {
        return forbidden;
      }
      TextEdit removal = BlockEdits.remove(text, span);
      return forbidden.withFix(new QuickFix(QuickFix.Kind.REPAIR, "remove " + call, removal));
    }
    Span last = names.apply(run.last().state());
    return violation.rule() instanceof Rule.Hazard hazard
        ? HazardUnhandled.of(hazard, "plan", last, run, names)
        : GoalUnmet.of((Rule.Goal) violation.rule(), "plan", last, run, names);
  }

  /**
   * Returns the plan's own statement behind an action of the run's last state. The error goes there
   * and not into a script, which may be sound where other plans run it.
   */
  private Span statement(SourceMap sourceMap, Run run, int action) {
    int state = run.machine().owner(run.last().state());
    List<SourceMap.Frame> frames = sourceMap.of(state).actions().get(action);
    return Lists.reverse(frames).stream().filter(this::isInPlan).findFirst().orElseThrow().span();
  }

  private boolean isInPlan(SourceMap.Frame frame) {
    return frame.input().equals(documents.documentOf(plan))
        && heading.span().contains(frame.span());
  }

  private void reportUnused(Verification verification) {
    if (!verification.afterEndComplete()) {
      found(VerificationIncomplete.afterTheEnd(heading.nameSpan()));
    }
    BitSet connected = outline.transitionGraph().reachable();
    for (int state = connected.nextSetBit(0); state >= 0; state = connected.nextSetBit(state + 1)) {
      if (!verification.statesReached().get(state)) {
        found(UnreachableState.neverEntered(nameOf(state), states.get(state).getName()));
        continue;
      }
      List<Transition> transitions = states.get(state).getTransitions();
      for (int index = 0; index < transitions.size(); index++) {
        if (!verification.transitionsTaken().get(state).get(index)) {
          Span span = Spans.of(transitions.get(index));
          boolean guarded = transitions.get(index).getGuard() != null;
          boolean isTimeout = outline.states().get(state).transitions().get(index).isTimeout();
          found(
              DeadTransition.at(
                  span, index == 0, guarded, isTimeout, BlockEdits.remove(text, span)));
        }
      }
    }
  }

  private Span nameOf(int state) {
    return outline.states().get(state).nameSpan();
  }
}
