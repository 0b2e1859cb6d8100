package wary.ide.server;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.report.Report;
import wary.ide.client.ClientConnection;
import wary.ide.client.DiagnosticConverter;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.FileUris;
import wary.ide.commands.CodeActionProvider;
import wary.ide.documents.DaemonExecutors;
import wary.ide.documents.OpenDocuments;
import wary.operations.Operations;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.Span;

/** Checks files that are not open, on a thread of its own, so that typing never waits for it. */
public final class StoredFileChecker {
  /** The text that was checked, and the URIs of the other files that the result depends on. */
  record CheckResponse(
      String text, List<Diagnostic> diagnostics, List<CodeAction> fixes, List<String> files) {}

  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final ExecutorService thread = DaemonExecutors.single("wary-stored-files");

  StoredFileChecker(ClientConnection editor, OpenDocuments documents) {
    this.editor = editor;
    this.documents = documents;
  }

  @JsonRequest("wary/check")
  public CompletableFuture<CheckResponse> check(TextDocumentIdentifier id) {
    return CompletableFutures.computeAsync(
        thread, request -> check(id.getUri(), documents.operations(request::isCanceled)));
  }

  private CheckResponse check(String uri, Operations operations) {
    DocumentSnapshot document = DocumentSnapshot.open(uri, null, read(uri, operations.files()));
    SourceDocument input = document.input();
    Report report = operations.check(input, DocumentSnapshot.checkOptions(input)).report();
    Range whole = document.range(new Span(0, input.text().length()));
    return new CheckResponse(
        input.text(),
        report.diagnostics().stream()
            .map(each -> DiagnosticConverter.toProtocol(document, each))
            .toList(),
        CodeActionProvider.quickFixes(new OpenDocuments.Checked(document, report), whole, editor)
            .stream()
            .map(Either::getRight)
            .toList(),
        report.files().stream().map(file -> file.toUri().toString()).toList());
  }

  private static String read(String uri, FileAccess files) {
    Path file =
        FileUris.path(uri)
            .orElseThrow(() -> WaryWorkspaceService.invalidParams("it is not on a disk"));
    try {
      return files.read(FileAccess.identity(file));
    } catch (UnreadableException e) {
      throw WaryWorkspaceService.invalidParams(String.valueOf(e.getMessage()));
    }
  }
}
