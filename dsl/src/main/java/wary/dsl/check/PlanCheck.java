package wary.dsl.check;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.DeadTransition;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.ForbiddenAction;
import wary.dsl.diagnostics.GoalUnmet;
import wary.dsl.diagnostics.HazardCanReturn;
import wary.dsl.diagnostics.HazardUnhandled;
import wary.dsl.diagnostics.NotSupported;
import wary.dsl.diagnostics.UnreachableState;
import wary.dsl.diagnostics.VerificationIncomplete;
import wary.dsl.document.Spans;
import wary.dsl.lowering.PlanLowering;
import wary.dsl.lowering.Routines;
import wary.dsl.model.Follow;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.RunScript;
import wary.dsl.model.Statement;
import wary.dsl.model.Transition;
import wary.dsl.source.Outline;
import wary.dsl.source.Outlines;
import wary.dsl.text.Blocks;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;

/** Checks one plan's form and, if that allows, explores its runs and reports what goes wrong. */
final class PlanCheck {
  private final Answer.Heading heading;
  private final Plan plan;
  private final Outline outline;
  private final List<PlanState> states;
  private final Checker checker;
  private final SourceText text;
  private final Consumer<Diagnostic> report;
  private @Nullable Diagnostic problem;

  PlanCheck(
      Answer.Heading heading,
      Plan plan,
      Checker checker,
      SourceText text,
      Consumer<Diagnostic> report) {
    this.heading = heading;
    this.plan = plan;
    this.checker = checker;
    this.text = text;
    this.report = report;
    outline = Outlines.of(plan);
    states = EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class);
  }

  /** The obstacle was reported already: an error of names, or why there is no setting. */
  Answer run(@Nullable Setting setting, @Nullable Diagnostic obstacle) {
    problem = obstacle;
    if (heading.hole()) {
      report.accept(EmptyAnswer.plan(heading.nameSpan()));
      return new Answer(
          heading, new PlanFindings(outline, Verdict.INVALID, setting, null), problem);
    }
    Routines routines = new Routines(plan);
    routines.errors().forEach(this::found);
    new PlanForm(plan, outline, text, this::found).check();
    if (problem == null
        && EcoreUtil2.getAllContentsOfType(plan, Statement.class).stream()
            .anyMatch(part -> part instanceof RunScript || part instanceof Follow)) {
      problem = NotSupported.at(heading.nameSpan(), "plans that run scripts or follow paths");
      report.accept(problem);
    }
    if (problem != null || setting == null) {
      return new Answer(
          heading,
          new PlanFindings(
              outline,
              problem != null && !problem.isError() ? Verdict.INCOMPLETE : Verdict.INVALID,
              setting,
              null),
          problem);
    }
    Machine machine = PlanLowering.lower(plan, setting.scenario(), routines);
    Verification verification =
        Verifier.verify(machine, checker.mostTicks(), checker.cancellation());
    verification.violations().forEach(violation -> found(violated(violation, routines)));
    verification
        .returns()
        .forEach(
            back ->
                found(
                    HazardCanReturn.at(
                        nameOf(back.state()), states.get(back.state()).getName(), back)));
    if (verification.complete()) {
      reportUnused(verification);
    } else {
      Diagnostic cut =
          VerificationIncomplete.at(
              heading.nameSpan(),
              verification.explored(),
              checker.mostTicks() > Verifier.TICKS_AS_YOU_TYPE);
      report.accept(cut);
      problem = verification.verdict() == Verdict.INCOMPLETE ? cut : problem;
    }
    return new Answer(
        heading,
        new PlanFindings(
            outline,
            verification.verdict(),
            setting,
            new PlanFindings.Explored(machine, verification)),
        problem);
  }

  private void found(Diagnostic diagnostic) {
    report.accept(diagnostic);
    if (diagnostic.isError() && (problem == null || !problem.isError())) {
      problem = diagnostic;
    }
  }

  private Diagnostic violated(Verification.Violation violation, Routines routines) {
    Run run = violation.run();
    if (violation.rule() instanceof Rule.Never never) {
      List<Tick.Act> acts = run.last().acts();
      int index =
          IntStream.range(0, acts.size())
              .filter(each -> acts.get(each).violated().contains(never))
              .findFirst()
              .orElseThrow();
      Span call = Spans.of(routines.expand(states.get(run.last().state())).get(index));
      return ForbiddenAction.of(
          never,
          acts.get(index).call().toString(),
          call,
          Blocks.remove(text, call),
          run,
          this::nameOf);
    }
    return violation.rule() instanceof Rule.Hazard hazard
        ? HazardUnhandled.of(hazard, run, this::nameOf)
        : GoalUnmet.of((Rule.Goal) violation.rule(), run, this::nameOf);
  }

  private void reportUnused(Verification verification) {
    if (!verification.aftermathComplete()) {
      found(VerificationIncomplete.afterTheEnd(heading.nameSpan()));
    }
    BitSet connected = outline.shape().reachable();
    for (int state = connected.nextSetBit(0); state >= 0; state = connected.nextSetBit(state + 1)) {
      if (!verification.statesReached().get(state)) {
        found(UnreachableState.neverEntered(nameOf(state), states.get(state).getName()));
        continue;
      }
      List<Transition> transitions = states.get(state).getTransitions();
      for (int index = 0; index < transitions.size(); index++) {
        if (!verification.transitionsTaken().get(state).get(index)) {
          Span span = Spans.of(transitions.get(index));
          found(
              DeadTransition.at(
                  span,
                  index == 0,
                  transitions.get(index).getGuard() != null,
                  Blocks.remove(text, span)));
        }
      }
    }
  }

  private Span nameOf(int state) {
    return outline.states().get(state).nameSpan();
  }
}
