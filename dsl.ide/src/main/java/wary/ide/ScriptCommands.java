package wary.ide;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.MessageType;
import wary.dsl.check.Answer;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.report.RunStory;
import wary.dsl.revise.Revised;
import wary.dsl.revise.Revision;
import wary.dsl.text.TextEdit;
import wary.llm.model.Encoder;
import wary.llm.model.Encoders;
import wary.llm.model.ModelException;
import wary.llm.scripts.ScriptGenerator;
import wary.llm.session.Session;
import wary.runtime.work.Cancellation;

/** Runs, repairs or generates one script of an open document. Called off the protocol's thread. */
final class ScriptCommands {
  private final Editor editor;
  private final OpenDocuments documents;
  private final Supplier<Optional<Session>> model;
  private final Supplier<Encoder> encoder;

  ScriptCommands(Editor editor, OpenDocuments documents, Supplier<Optional<Session>> model) {
    this.editor = editor;
    this.documents = documents;
    this.model = model;
    encoder =
        Suppliers.memoize(
            () -> Encoders.load(notice -> editor.show(MessageType.Warning, "Wary is " + notice)));
  }

  CommandResult execute(ScriptCommand command, String uri, String name, Cancellation cancellation) {
    Snapshot document = documents.current(uri).orElse(null);
    if (document == null) {
      return CommandResult.failure(uri + " is not open");
    }
    Checker checker = documents.checker(cancellation).only(name);
    Report report = checker.check(document.input());
    if (report.answers().size() != 1) {
      return CommandResult.failure(
          name
              + (report.answers().isEmpty()
                  ? " is not a script here, or has a syntax error"
                  : " is the name of several answers"));
    }
    Answer answer = report.answers().get(0);
    if (answer.heading().hole() && command != ScriptCommand.GENERATE) {
      return CommandResult.failure(
          name + " has no steps yet; Generate writes them from its description");
    }
    return switch (command) {
      case RUN ->
          new CommandResult(
              answer.ok(), name + " " + RunStory.verdict(answer), RunStory.lines(answer));
      case FIX -> apply(document, Revision.fix(checker, report), "", cancellation);
      case GENERATE -> generate(document, checker, report);
    };
  }

  private CommandResult generate(Snapshot document, Checker checker, Report report) {
    Answer answer = report.answers().get(0);
    if (!answer.heading().hole()) {
      return CommandResult.failure(
          answer.name()
              + " already has steps; remove them to generate new ones from its description");
    }
    try (Session session = model.get().orElse(null)) {
      ScriptGenerator generator = new ScriptGenerator(session, encoder);
      Revision revision =
          Revision.of(
              checker,
              report,
              hole -> Optional.of(generator.propose(hole, checker.cancellation())));
      return apply(
          document,
          revision,
          session != null ? "" : " (offline: no model is set)",
          checker.cancellation());
    } catch (ModelException e) {
      return CommandResult.failure(answer.name() + ": " + e.getMessage());
    }
  }

  private CommandResult apply(
      Snapshot document, Revision revision, String remark, Cancellation cancellation) {
    Revised result = revision.results().get(0);
    String name = result.heading().name();
    cancellation.check();
    if (!revision.edits().isEmpty() && !applied(document, result.heading(), revision.edits())) {
      return new CommandResult(
          false,
          name + " was left as it is, since it changed meanwhile or the editor refused the edit",
          result.steps());
    }
    return new CommandResult(
        result.ok(),
        name + ": " + result.summary() + remark,
        result.details().stream().map(detail -> "  " + detail).toList());
  }

  /** Typing elsewhere in the file only moves the edits. Typing in the script voids them. */
  private boolean applied(Snapshot before, Answer.Heading script, List<TextEdit> edits) {
    Snapshot now = documents.current(before.uri()).orElse(null);
    if (now == null) {
      return false;
    }
    String declaration = script.span().of(before.input().text());
    List<Answer> found =
        documents.checker(Cancellation.NEVER).only(script.name()).check(now.input()).answers();
    if (found.size() != 1
        || !found.get(0).heading().span().of(now.input().text()).equals(declaration)) {
      return false;
    }
    int moved = found.get(0).heading().span().start() - script.span().start();
    List<TextEdit> shifted =
        edits.stream()
            .map(edit -> new TextEdit(edit.span().shifted(moved), edit.replacement()))
            .toList();
    return editor
        .client()
        .applyEdit(new ApplyWorkspaceEditParams(editor.edit(now, shifted), "Wary"))
        .join()
        .isApplied();
  }
}
