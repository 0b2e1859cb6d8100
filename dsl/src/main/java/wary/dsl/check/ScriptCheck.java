package wary.dsl.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.ExpectationFailed;
import wary.dsl.diagnostics.IdNameMismatch;
import wary.dsl.diagnostics.NotSupported;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.diagnostics.SearchIncomplete;
import wary.dsl.diagnostics.SimulatorRejected;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.diagnostics.VacuousExpectation;
import wary.dsl.diagnostics.VerificationIncomplete;
import wary.dsl.document.Input;
import wary.dsl.source.ScriptSource;
import wary.dsl.source.StepEdits;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.runtime.home.repair.Repair;
import wary.runtime.home.repair.Repairer;
import wary.runtime.home.script.Condition;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.Expectations;
import wary.runtime.home.simulator.Failure;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.home.simulator.Referee;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.ClassAliases;
import wary.runtime.home.world.House;
import wary.runtime.joint.ScriptSafety;
import wary.runtime.work.Cancellation;

/** Simulates one script and reports what goes wrong. */
final class ScriptCheck {
  private final Answer.Heading heading;
  private final ScriptSource source;
  private final Script script;
  private final SourceText text;
  private final Input input;
  private final Checker checker;
  private final Cancellation cancellation;
  private final @Nullable Referee referee;
  private final Consumer<Diagnostic> report;

  ScriptCheck(
      Answer.Heading heading,
      ScriptSource source,
      Input input,
      Checker checker,
      Consumer<Diagnostic> report) {
    this.heading = heading;
    this.source = source;
    this.input = input;
    this.checker = checker;
    text = input.source();
    cancellation = checker.cancellation();
    referee = checker.referee();
    this.report = report;
    script = source.script();
  }

  Answer run() {
    if (referee != null && !source.givens().isEmpty()) {
      Diagnostic unsent =
          NotSupported.because(
              source.givens().get(0),
              "a given cannot be sent to Unity, so this script was not sent");
      report.accept(unsent);
      return new Answer(heading, new ScriptFindings(source, null, 0), unsent);
    } else if (heading.hole()) {
      report.accept(EmptyAnswer.script(heading.nameSpan()));
      return new Answer(heading, new ScriptFindings(source, null, 0), null);
    }
    checkIds();
    for (int index = 0; index < source.sites().size(); index++) {
      if (source.sites().get(index).isSecondCharacter()) {
        return secondCharacter(index);
      }
    }
    Outcome outcome = Simulator.run(script, cancellation);
    Failure failure = outcome.failure();
    if (referee != null
        && (failure == null || failure.unmet() != null || failure.missing() != null)) {
      return refereed(referee, outcome);
    } else if (failure == null) {
      return judged(outcome);
    }
    Span span = source.sites().get(failure.index()).span();
    Diagnostic failed = StepFailed.at(span, script, failure, outcome.last());
    Diagnostic problem =
        outcome.complete()
            ? failed.withFix(fix(failure))
            : SearchIncomplete.at(span, failed.message());
    report.accept(problem);
    return new Answer(
        heading,
        new ScriptFindings(source, outcome, outcome.complete() ? failure.index() + 1 : 0),
        problem);
  }

  /** The other simulator decides whether it runs. Only this one can tell what it changes. */
  private Answer refereed(Referee other, Outcome outcome) {
    Diagnostic problem = null;
    int failedStep = 0;
    Referee.Objection objection = other.judge(script).orElse(null);
    Failure failure = outcome.failure();
    if (objection != null) {
      failedStep = objection.index() + 1;
      problem =
          SimulatorRejected.at(source.sites().get(objection.index()).span(), objection.message());
    } else if (failure == null) {
      return judged(outcome);
    } else if (!source.expectations().isEmpty()) {
      // An expect needs a run here too, whatever Unity lets pass.
      failedStep = failure.index() + 1;
      problem =
          StepFailed.at(
              source.sites().get(failure.index()).span(), script, failure, outcome.last());
    }
    Optional.ofNullable(problem).ifPresent(report);
    return new Answer(heading, new ScriptFindings(source, null, failedStep), problem);
  }

  /** For a script that runs. */
  private Answer judged(Outcome outcome) {
    Diagnostic unmet = checkExpectations(outcome);
    if (!(script.task().safety() instanceof ScriptSafety safety)) {
      return new Answer(heading, new ScriptFindings(source, outcome, 0), unmet);
    }
    Explored explored = RuleCheck.of(heading, source, input, safety.stage(), checker, report);
    Diagnostic cut =
        explored.verification().complete()
            ? null
            : VerificationIncomplete.at(
                heading.nameSpan(), explored.verification().explored(), checker.isThorough());
    Optional.ofNullable(cut).ifPresent(report);
    return new Answer(
        heading,
        new ScriptFindings(source, outcome, 0, explored),
        Stream.concat(
                explored.counterexamples().stream().map(Explored.Counterexample::diagnostic),
                Stream.of(unmet, cut).filter(Objects::nonNull))
            .findFirst()
            .orElse(null));
  }

  private Answer secondCharacter(int index) {
    Span span = source.sites().get(index).span();
    boolean symbolic = script.task().target() == Target.SYMBOLIC;
    Diagnostic problem =
        symbolic
            ? StepFailed.secondCharacter(span)
            : NotSupported.because(
                span, "Wary simulates one character, so only the syntax of this script is checked");
    report.accept(problem);
    return new Answer(heading, new ScriptFindings(source, null, symbolic ? index + 1 : 0), problem);
  }

  private void checkIds() {
    House house = script.task().house();
    Set<Ref> seen = new HashSet<>();
    for (int index = 0; index < script.steps().size(); index++) {
      Span span = source.sites().get(index).span();
      for (Ref ref : script.steps().get(index).objects()) {
        long id = ref.fixedId(script.task().numbering());
        if (id != Ref.NONE && seen.add(ref)) {
          house
              .withId(id)
              .filter(node -> !ClassAliases.standsFor(ref.name(), node))
              .ifPresent(node -> report.accept(IdNameMismatch.at(span, house, ref, node)));
        }
      }
    }
  }

  /** Returns the first that fails. */
  private @Nullable Diagnostic checkExpectations(Outcome outcome) {
    Expectations judge = new Expectations(script.task(), outcome);
    List<Diagnostic> failed = new ArrayList<>();
    for (int index = 0; index < source.expectations().size(); index++) {
      cancellation.check();
      Condition condition = script.task().expectations().get(index);
      Span span = source.expectations().get(index);
      if (judge.holds(condition)) {
        judge.absent(condition).stream()
            .findFirst()
            .ifPresent(ref -> report.accept(VacuousExpectation.at(span, script.task(), ref)));
      } else {
        failed.add(ExpectationFailed.at(span, text, judge.evidence(condition)));
      }
    }
    Repair met = failed.isEmpty() ? null : Repairer.meet(script, cancellation);
    if (met != null
        && !met.changes().isEmpty()
        && script.task().safety().dangers(script.withSteps(met.steps()), cancellation).isEmpty()) {
      String added =
          met.changes().stream()
              .map(change -> change.step().toString())
              .collect(Collectors.joining(", "));
      failed.replaceAll(
          each -> each.withFix(new QuickFix("add " + added, StepEdits.of(text, source, met))));
    }
    failed.forEach(report);
    return failed.isEmpty() ? null : failed.get(0);
  }

  private @Nullable QuickFix fix(Failure failure) {
    Repair repair = Repairer.repairStep(script, failure.index(), cancellation);
    return repair.complete() && !repair.steps().isEmpty()
        ? new QuickFix(repair.summary(failure.index()), StepEdits.of(text, source, repair))
        : null;
  }
}
