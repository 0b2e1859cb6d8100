package wary.operations.editing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Checks drafts of one plan beside its scenario alone, so that the file's size costs nothing. */
public final class CandidateChecker {
  private final Checker checker;
  private final SourceDocument input;
  private final String preamble;
  private final Answer.Heading heading;

  /** The preamble is as much of the file as the answer needs. */
  public CandidateChecker(
      Checker checker, SourceDocument input, String preamble, Answer.Heading heading) {
    this.checker = checker.only(heading.name());
    this.input = input;
    this.preamble = preamble;
    this.heading = heading;
  }

  public Cancellation cancellation() {
    return checker.cancellation();
  }

  public int maxTicks() {
    return checker.maxTicks();
  }

  /** Returns a name for a new declaration, which stands nowhere in the file yet. */
  public String unusedName(String wanted) {
    return input.text().contains(wanted) ? unusedName(wanted + "_2") : wanted;
  }

  /** Returns the first error of a script that is to be added to the file. */
  public Optional<Diagnostic> errorOfScript(String name, String declaration) {
    Report report = checker.only(name).check(input.withText(preamble + declaration));
    return report.answers().stream()
        .flatMap(answer -> Stream.ofNullable(answer.error()))
        .findFirst();
  }

  /** Returns the declaration as the author has it, without the indentation of its first line. */
  public PlanDraft.Parsed original() {
    return checkIfParses(heading.span().textIn(input.text())).orElseThrow();
  }

  public Optional<PlanDraft.Parsed> checkIfParses(String declaration) {
    return check(declaration) instanceof PlanDraft.Parsed draft
        ? Optional.of(draft)
        : Optional.empty();
  }

  public PlanDraft check(String declaration) {
    Report report = checker.check(input.withText(preamble + declaration));
    int offset = preamble.length();
    List<Diagnostic> own =
        report.diagnostics().stream()
            .filter(diagnostic -> diagnostic.span().start() >= offset)
            .map(diagnostic -> diagnostic.shifted(-offset))
            .toList();
    if (report.answers().size() == 1
        && report.answers().get(0) instanceof CheckedPlan plan
        && plan.heading().span().equals(new Span(offset, offset + declaration.length()))) {
      return new PlanDraft.Parsed(declaration, own, plan, offset);
    }
    return new PlanDraft.Unparsed(declaration, own);
  }
}
