package wary.ide.commands;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.llm.session.ModelSession;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.editing.Proposal;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.results.EditResult;
import wary.operations.scripts.examples.ExampleIndex;

/** Generates or repairs one answer. The result has the change, which is not applied. */
record EditExecutor(
    Invocation call, CheckOptions check, @Nullable ModelSession session, ExampleIndex examples) {
  CommandResult edit(Operations operations, String offlineNote) {
    SourceDocument input = call.document().input();
    EditOptions plain = EditOptions.of(check, session);
    // A best try goes into the response's text, from where it is offered.
    EditOptions options = plain.with(plain.scripts().withExamples(examples).applyingBestTry(true));
    Response<EditResult> response =
        call.command() == EditorCommand.GENERATE
            ? operations.generate(input, options)
            : operations.fix(input, options);
    operations.cancellation().check();
    EditResult edit = call.resultIn(response).orElseThrow();
    // A model that fails midway can leave a text that passes, which is still no clean success.
    boolean interrupted = edit.ok() && !response.failures().isEmpty();
    String message =
        call.name()
            + ": "
            + edit.message()
            + offlineNote
            + (interrupted ? ". The model failed meanwhile. " + response.failures().get(0) : "");
    CommandResult result = CommandResult.ofEdit(edit, edit.ok() && !interrupted, message);
    Stream.of(edit.checked().refusal(), edit.checked().proposal().interruption())
        .filter(Objects::nonNull)
        .map(Proposal.Refusal::option)
        .forEach(result::pointingTo);
    String after = withOwnChange(response, edit);
    if (!after.equals(input.text())) {
      AnswerRewrite rewrite =
          new AnswerRewrite(call.document().uri(), call.name(), input.text(), after);
      if (result.ok) {
        result.change = rewrite;
      } else {
        result.bestTry = rewrite;
      }
    }
    return result;
  }

  /** The operation also changes an answer of another kind with the same name, which is left out. */
  private String withOwnChange(Response<EditResult> response, EditResult edit) {
    if (response.results().size() == 1) {
      return response.text();
    }
    String before = response.original().text();
    return Target.allIn(response.original()).stream()
        .filter(each -> call.isFor(each.name(), each.kind()))
        .filter(each -> edit.ok() || edit.checked().isBestTry())
        .findFirst()
        .map(own -> TextEdit.apply(before, List.of(new TextEdit(own.span(), edit.text()))))
        .orElse(before);
  }
}
