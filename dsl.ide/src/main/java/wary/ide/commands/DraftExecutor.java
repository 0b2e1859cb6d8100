package wary.ide.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.report.Report;
import wary.llm.session.ModelSession;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.drafting.DraftNeeds;
import wary.operations.options.CheckOptions;
import wary.operations.options.DraftOptions;
import wary.operations.results.DraftResult;

/** Drafts one scenario's description and rules. The result has the change, which is not applied. */
final class DraftExecutor {
  private DraftExecutor() {}

  /** Returns why there is nothing to draft, or null if there is something. */
  static @Nullable String refusal(String name, Report report) {
    List<Report.DeclaredScenario> named = report.scenarios();
    if (named.isEmpty()) {
      return report.diagnostics().stream()
          .filter(Diagnostic::isError)
          .findFirst()
          .map(error -> name + " cannot be drafted: " + error.message())
          .orElse(name + " is not a scenario here");
    } else if (named.size() > 1) {
      return name + " is the name of several scenarios";
    }
    return DraftNeeds.of(named.get(0)).any()
        ? null
        : name + " has nothing to draft; Draft needs a description or a photo, and no rule";
  }

  static CommandResult draft(
      Invocation call, Operations operations, @Nullable ModelSession session, String offlineNote) {
    SourceDocument input = call.document().input();
    Response<DraftResult> response =
        operations.draft(input, new DraftOptions(CheckOptions.DEFAULT.only(call.name()), session));
    operations.cancellation().check();
    DraftResult draft = response.results().get(0);
    CommandResult result =
        new CommandResult(
                draft.ok(),
                call.name() + ": " + draft.message() + offlineNote,
                draft.notes().stream().map(note -> "  " + note).toList())
            .pointingTo(draft.option());
    if (response.changed()) {
      result.change =
          new AnswerRewrite(call.document().uri(), call.name(), input.text(), response.text());
    }
    return result;
  }
}
