package wary.ide.server;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import wary.dsl.document.SourceDocument;
import wary.ide.client.DocumentSnapshot;
import wary.ide.documents.QueryRunner;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.options.ImportOptions;
import wary.operations.results.ImportResult;

/** Handles the custom request that imports a file. */
public final class CustomRequests {
  record ImportResponse(String text, List<String> notes) {}

  private final QueryRunner queries;

  CustomRequests(QueryRunner queries) {
    this.queries = queries;
  }

  /** Converts a file to Wary. A script goes in the Apartment, with any errors marked in it. */
  @JsonRequest("wary/import")
  public CompletableFuture<ImportResponse> importFile(TextDocumentItem item) {
    String name = DocumentSnapshot.open(item.getUri(), null, "").input().name();
    return queries.inBackground(() -> convert(SourceDocument.ofText(name, item.getText())));
  }

  private static ImportResponse convert(SourceDocument file) {
    ImportResult result =
        new Operations(FrontEnd.SILENT).importAll(List.of(file), ImportOptions.FOR_EDITING).get(0);
    if (result.error() != null) {
      throw WaryWorkspaceService.invalidParams(
          "cannot import " + file.name() + ": " + result.error());
    }
    return new ImportResponse(result.text(), result.notes());
  }
}
