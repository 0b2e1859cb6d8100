package wary.ide;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import wary.dsl.check.Answer;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.document.Input;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;

/** The requests about one document: edits, quick fixes and code lenses. */
final class DocumentFeatures implements TextDocumentService {
  private final Editor editor;
  private final OpenDocuments documents;

  DocumentFeatures(Editor editor, OpenDocuments documents) {
    this.editor = editor;
    this.documents = documents;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    documents.update(Snapshot.open(item.getUri(), item.getVersion(), item.getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    documents
        .current(params.getTextDocument().getUri())
        .ifPresent(
            before -> {
              Input input = before.input();
              for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
                Span span =
                    change.getRange() == null
                        ? new Span(0, input.text().length())
                        : Positions.span(input.source(), change.getRange());
                input =
                    input.withText(
                        TextEdit.apply(
                            input.text(), List.of(new TextEdit(span, change.getText()))));
              }
              documents.update(
                  new Snapshot(before.uri(), params.getTextDocument().getVersion(), input));
            });
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {}

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    List<String> only = params.getContext() == null ? null : params.getContext().getOnly();
    if (only != null
        && !only.contains(CodeActionKind.QuickFix)
        && !only.contains(CodeActionKind.Empty)) {
      return CompletableFuture.completedFuture(List.of());
    }
    return documents
        .checked(params.getTextDocument().getUri())
        .thenApply(
            checked ->
                checked.map(found -> quickFixes(found, params.getRange())).orElse(List.of()));
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return documents
        .checked(params.getTextDocument().getUri())
        .thenApply(checked -> checked.map(DocumentFeatures::lenses).orElse(List.of()));
  }

  /** The cursor may be anywhere on the diagnostic's line. */
  private List<Either<Command, CodeAction>> quickFixes(OpenDocuments.Checked checked, Range range) {
    SourceText text = checked.document().input().source();
    Span asked = Positions.span(text, range);
    Span lines =
        new Span(
            text.lineSpan(text.line(asked.start())).start(),
            text.lineSpan(text.line(asked.end())).end());
    List<Either<Command, CodeAction>> actions = new ArrayList<>();
    for (Diagnostic diagnostic : checked.report().diagnostics()) {
      for (QuickFix fix :
          diagnostic.span().meets(lines) ? diagnostic.fixes() : List.<QuickFix>of()) {
        CodeAction action =
            new CodeAction(
                fix.summary().substring(0, 1).toUpperCase(Locale.ROOT)
                    + fix.summary().substring(1));
        action.setKind(CodeActionKind.QuickFix);
        action.setIsPreferred(fix.equals(diagnostic.fix()));
        action.setDiagnostics(List.of(Editor.convert(checked.document(), diagnostic)));
        action.setEdit(editor.edit(checked.document(), fix.edits()));
        actions.add(Either.forRight(action));
      }
    }
    return actions;
  }

  private static List<CodeLens> lenses(OpenDocuments.Checked checked) {
    List<CodeLens> lenses = new ArrayList<>();
    for (Answer answer : checked.report().answers()) {
      Span header = new Span(answer.heading().span().start(), answer.heading().nameSpan().end());
      for (AnswerCommand command : AnswerCommand.values()) {
        if (command.suits(answer.heading().kind())) {
          lenses.add(
              new CodeLens(
                  Positions.range(checked.document().input().source(), header),
                  new Command(
                      command.title(),
                      command.id(),
                      List.of(checked.document().uri(), answer.name())),
                  null));
        }
      }
    }
    return lenses;
  }
}
