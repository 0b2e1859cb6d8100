package wary.operations.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.PlanDoesNothing;
import wary.dsl.edits.TextEdit;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * A document with the proposals that passed the checker applied to it.
 *
 * @param edits from the old text to the new
 * @param after the check of the new text
 */
public record Revision(List<CheckedProposal> results, List<TextEdit> edits, Report after) {
  /**
   * Checks a proposal for each answer. An answer that the function passes over has no result.
   *
   * @param appliesBestTry whether a generated script is applied even if it is not ok
   */
  public static Revision of(
      Checker checker,
      Report before,
      boolean appliesBestTry,
      Function<Answer, Optional<Proposal>> propose) {
    List<Pending> pending = new ArrayList<>();
    for (int index = 0; index < before.answers().size(); index++) {
      Answer answer = before.answers().get(index);
      Proposal proposal = propose.apply(answer).orElse(null);
      if (proposal != null) {
        pending.add(new Pending(index, proposal, editsOf(proposal, before, answer)));
      }
    }
    List<TextEdit> all = pending.stream().flatMap(each -> each.edits.stream()).toList();
    Report trial = recheck(checker, before, all);
    Set<String> added =
        pending.stream()
            .flatMap(each -> each.proposal.content().addedNames().stream())
            .collect(Collectors.toSet());
    List<Answer> answers =
        trial.answers().stream()
            .filter(answer -> !added.contains(answer.heading().name()))
            .toList();
    List<CheckedProposal> results = new ArrayList<>();
    List<TextEdit> accepted = new ArrayList<>();
    for (Pending each : pending) {
      CheckedProposal result = resultOf(each, before, trial, answers);
      results.add(result);
      accepted.addAll(
          result.ok() || (appliesBestTry && result.isBestTry()) ? each.edits : List.of());
    }
    Report after = accepted.size() == all.size() ? trial : recheck(checker, before, accepted);
    return new Revision(results, TextEdit.sorted(accepted), after);
  }

  /** A proposal for the answer at an index, which the checker has not seen yet. */
  private record Pending(int index, Proposal proposal, List<TextEdit> edits) {}

  /** A refused repair of a script has nothing to show. Anything else shows its best try. */
  private static List<TextEdit> editsOf(Proposal proposal, Report before, Answer answer) {
    if (proposal.refusal() != null
        && proposal.content() instanceof ProposedContent.Steps
        && !answer.heading().hole()) {
      return List.of();
    }
    return proposal.content().edits(before.input().source(), answer);
  }

  private static Report recheck(Checker checker, Report before, List<TextEdit> edits) {
    return edits.isEmpty()
        ? before
        : checker.check(before.input().withText(TextEdit.apply(before.input().text(), edits)));
  }

  /** The answers are those of the trial that the document had before. */
  private static CheckedProposal resultOf(
      Pending pending, Report before, Report trial, List<Answer> answers) {
    Answer.Heading heading = before.answers().get(pending.index).heading();
    Proposal proposal = pending.proposal;
    if (answers.size() != before.answers().size()) {
      Diagnostic error =
          trial.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
      String text = heading.span().textIn(before.input().text());
      return new CheckedProposal(
          heading, proposal, text, null, List.of(), Proposal.Refusal.of(error), false, false);
    }
    Answer answer = answers.get(pending.index);
    Span span = answer.heading().span();
    String text =
        proposal.content().addedNames().isEmpty()
            ? span.textIn(trial.input().text())
            : pending.edits.get(0).replacement();
    Proposal.Refusal refusal = proposal.refusal();
    if (refusal == null && answer.error() != null) {
      refusal = Proposal.Refusal.of(answer.error());
    } else if (refusal == null && answer instanceof CheckedPlan plan && plan.doesNothing()) {
      refusal =
          new Proposal.Refusal(
              PlanDoesNothing.CODE.name(), "no run of it performs an action, a script or a path");
    }
    List<String> steps = writtenSteps(answer, trial.input().source());
    return new CheckedProposal(
        heading, proposal, text, answer, steps, refusal, !pending.edits.isEmpty(), false);
  }

  private static List<String> writtenSteps(Answer answer, SourceText text) {
    if (!(answer instanceof CheckedScript script)) {
      return List.of();
    }
    return script.source().lists().isEmpty()
        ? script.source().locations().stream().map(at -> at.span().textIn(text.text())).toList()
        : new TextScriptReader(text).writtenSteps();
  }
}
