package wary.operations.step;

import java.util.Collections;
import java.util.Comparator;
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
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.plans.run.Run;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Checks a document, and builds the timeline of one of its answers. */
public final class StepOperation {
  private StepOperation() {}

  /** Throws {@link StepRefusedException} if there is no such answer, or it cannot run. */
  public static Timeline step(Checker checker, SourceDocument document, StepOptions options) {
    Answer answer = choose(checker.check(document), options);
    if (!answer.heading().hole()) {
      if (answer instanceof CheckedPath path && path.resolvedProblem() != null) {
        return PathTimeline.of(path, path.resolvedProblem(), document);
      }
      if (answer instanceof CheckedPlan plan && plan.explored() != null) {
        return MachineTimeline.ofPlan(plan.explored(), worldChoices(plan, options));
      }
      if (answer instanceof CheckedScript script && script.outcome() != null) {
        return MachineTimeline.ofScript(
            script, document, worldChoices(script, options), checker.cancellation());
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

  private static WorldChoices worldChoices(Answer answer, StepOptions options) {
    VerifiedMachine verified = answer.verified().orElse(null);
    Integer index = options.counterexample();
    Run replayed = null;
    if (index != null) {
      if (verified == null || index < 0 || index >= verified.counterexamples().size()) {
        throw new StepRefusedException(answer.name() + " has no such counterexample");
      }
      replayed = verified.counterexamples().get(index).run();
    }
    if (verified != null) {
      Optional<String> unknown =
          EventListWorld.mistake(verified.machine(), options.events(), options.fixed());
      if (unknown.isPresent()) {
        throw new StepRefusedException(unknown.get());
      }
    }
    return new WorldChoices(replayed, options);
  }
}
