package wary.operations.step;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.VerifiedMachine;
import wary.dsl.validation.report.VerifiedMachine.Counterexample;
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Checks a document, and builds the timeline of one of its answers. */
public final class StepOperation {
  private StepOperation() {}

  /** Throws {@link StepRefusedException} if there is no such answer, or it cannot run. */
  public static SteppedAnswer step(Checker checker, SourceDocument document, StepOptions options) {
    Answer answer = choose(checker.check(document), options);
    Counterexample replay = counterexample(answer, options).orElse(null);
    Timeline timeline = timeline(checker, document, answer, new WorldChoices(replay, options));
    requireKnownNames(answer, options);
    String fault = replay == null ? options.fault() : faultOf(replay);
    if (fault == null && options.counterexample() != null) {
      throw new StepRefusedException(answer.name() + " has no such counterexample");
    }
    List<String> notes =
        replay == null && fault != null
            ? List.of(
                "Wary now finds no run of "
                    + answer.name()
                    + " that "
                    + fault
                    + ", so this is an ordinary run")
            : List.of();
    return new SteppedAnswer(new SteppedAnswer.Subject(answer.name(), fault), timeline, notes);
  }

  private static Timeline timeline(
      Checker checker, SourceDocument document, Answer answer, WorldChoices choices) {
    if (!answer.heading().hole()) {
      if (answer instanceof CheckedPath path && path.resolvedProblem() != null) {
        return PathTimeline.of(path, path.resolvedProblem(), document);
      }
      if (answer instanceof CheckedPlan plan && plan.explored() != null) {
        return MachineTimeline.ofPlan(plan.explored(), choices);
      }
      if (answer instanceof CheckedScript script && script.outcome() != null) {
        return MachineTimeline.ofScript(script, document, choices, checker.cancellation());
      }
    }
    Diagnostic error = answer.error();
    String reason =
        error == null ? "it has no " + answer.heading().kind().parts() + " yet" : error.message();
    throw new StepRefusedException(answer.name() + " cannot run: " + reason);
  }

  private static Answer choose(Report report, StepOptions options) {
    SourceText text = report.input().source();
    Span line = text.lineSpan(Math.max(0, Math.min(options.line(), text.lineCount()) - 1));
    String name = options.answer();
    for (Answer answer : report.answers()) {
      if (name == null ? answer.heading().span().touches(line) : answer.name().equals(name)) {
        return answer;
      }
    }
    // The answer that was meant may be the one that does not parse, so no other is taken for it.
    for (Diagnostic found : report.diagnostics()) {
      if (found.code().equals(SyntaxError.CODE)) {
        int number = text.line(found.span().start()) + 1;
        throw new StepRefusedException(
            "line " + number + " has a syntax error: " + found.message());
      }
    }
    if (name != null || report.answers().isEmpty()) {
      String named = name == null ? "" : " named " + name;
      throw new StepRefusedException(
          "there is no script, path or plan" + named + " in " + report.input().name());
    }
    return Collections.min(
        report.answers(),
        Comparator.comparing((Answer each) -> each.heading().hole())
            .thenComparing(each -> each.heading().span().end() < line.start()));
  }

  private static Optional<Counterexample> counterexample(Answer answer, StepOptions options) {
    List<Counterexample> all =
        answer.verified().map(VerifiedMachine::counterexamples).orElse(List.of());
    if (options.fault() != null) {
      return all.stream().filter(each -> faultOf(each).equals(options.fault())).findFirst();
    }
    return Optional.ofNullable(options.counterexample())
        .filter(index -> index >= 0 && index < all.size())
        .map(all::get);
  }

  /** Says what goes wrong, in words that stay the same when the plan is edited. */
  private static String faultOf(Counterexample found) {
    return found.rule() == null
        ? "fails with " + found.diagnostic().code().name()
        : "violates " + found.rule().name();
  }

  private static void requireKnownNames(Answer answer, StepOptions options) {
    VerifiedMachine verified = answer.verified().orElse(null);
    if (verified != null) {
      Optional<String> unknown =
          EventListWorld.mistake(verified.machine(), options.events(), options.fixed());
      if (unknown.isPresent()) {
        throw new StepRefusedException(unknown.get());
      }
    }
  }
}
