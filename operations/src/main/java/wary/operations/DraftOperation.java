package wary.operations;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.llm.model.ModelException;
import wary.llm.session.ModelSession;
import wary.operations.drafting.DraftNeeds;
import wary.operations.drafting.ScenarioDrafter;
import wary.operations.drafting.ScenarioDrafter.Outcome;
import wary.operations.drafting.ScenarioText;
import wary.operations.editing.Proposal.Refusal;
import wary.operations.results.DraftResult;
import wary.operations.results.ModelUsage;
import wary.operations.results.Result.Summary;
import wary.runtime.work.UserOption;

/** Adds a model's draft to each scenario that has only prose or a photograph. */
final class DraftOperation {
  private DraftOperation() {}

  /** Each scenario is drafted in the text with the drafts before it, so that they cannot clash. */
  static Response<DraftResult> draft(
      Checker checker, SourceDocument document, @Nullable ModelSession model, FrontEnd frontEnd) {
    Report before = checker.check(document);
    List<DraftResult> results = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    SourceDocument current = document;
    for (Report.DeclaredScenario declared : before.scenarios()) {
      DraftNeeds needs = DraftNeeds.of(declared);
      if (!needs.any()) {
        continue;
      }
      int growth = current.text().length() - document.text().length();
      ScenarioText text =
          new ScenarioText(
              current, declared.resolved().scenario().name(), declared.span().shifted(growth));
      Outcome outcome =
          model == null
              ? Outcome.refused(text, modelNeeded(needs))
              : new ScenarioDrafter(model, checker, declared, text).draft(document);
      DraftResult result = result(outcome, declared.photo(), frontEnd);
      results.add(result);
      if (isServiceFailure(outcome.refusal())) {
        failures.add(result.name() + ": " + result.message());
      }
      current = outcome.scenario().document();
    }
    Report after = current.text().equals(document.text()) ? before : checker.check(current);
    return new Response<>(document, after, results, failures);
  }

  private static Refusal modelNeeded(DraftNeeds needs) {
    String task = needs.description() ? "describe a photo" : "read a description";
    return new Refusal("model-needed", "a model is needed to " + task, UserOption.MODEL);
  }

  private static boolean isServiceFailure(@Nullable Refusal refusal) {
    return refusal != null
        && ModelException.Kind.ofCode(refusal.code())
            .filter(ModelException.Kind::isServiceFailure)
            .isPresent();
  }

  private static DraftResult result(Outcome outcome, @Nullable String photo, FrontEnd frontEnd) {
    Refusal refusal = outcome.refusal();
    String message =
        refusal == null
            ? outcome.done()
                + " ("
                + outcome.usage().describe()
                + "); read this before you rely on it"
            : frontEnd.advise(refusal.message(), refusal.option());
    ScenarioText scenario = outcome.scenario();
    Summary summary =
        new Summary(
            scenario.document().name(),
            scenario.name(),
            "scenario",
            refusal == null,
            refusal == null ? null : refusal.code(),
            message);
    return new DraftResult(
        summary,
        ModelUsage.of(outcome.usage()),
        scenario.text(),
        photo,
        outcome.notes(),
        refusal == null ? null : refusal.option());
  }
}
