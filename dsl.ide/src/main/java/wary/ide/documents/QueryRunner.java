package wary.ide.documents;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.MalformedRequests;
import wary.operations.Operations;

/** Answers requests on a thread of their own, so that none delays an edit or a check. */
public final class QueryRunner {
  private final OpenDocuments documents;
  private final ExecutorService thread = DaemonExecutors.single("wary-queries");

  public QueryRunner(OpenDocuments documents) {
    this.documents = documents;
  }

  /** Runs a query on the current text, without waiting for its check. */
  public <T> CompletableFuture<T> onText(
      TextDocumentIdentifier id, BiFunction<DocumentSnapshot, Operations, @Nullable T> query) {
    return answer(new CompletableFuture<>(), documents.current(uriOf(id)), query);
  }

  public <T> CompletableFuture<T> onReport(
      TextDocumentIdentifier id, BiFunction<OpenDocuments.Checked, Operations, @Nullable T> query) {
    CompletableFuture<T> response = new CompletableFuture<>();
    var unused =
        documents.checked(uriOf(id)).thenCompose(checked -> answer(response, checked, query));
    return response;
  }

  /** Runs a query on the current text, or on the file if it is not open. */
  public <T> CompletableFuture<T> onStored(
      TextDocumentIdentifier id, BiFunction<DocumentSnapshot, Operations, @Nullable T> query) {
    return answer(new CompletableFuture<>(), documents.openOrStored(uriOf(id)), query);
  }

  public <T> CompletableFuture<T> inBackground(Supplier<T> query) {
    return CompletableFuture.supplyAsync(query, thread);
  }

  private static String uriOf(TextDocumentIdentifier id) {
    return MalformedRequests.required(
        MalformedRequests.required(id, "textDocument").getUri(), "uri");
  }

  private <S, T> CompletableFuture<T> answer(
      CompletableFuture<T> response,
      Optional<S> subject,
      BiFunction<S, Operations, @Nullable T> query) {
    thread.execute(
        () -> {
          try {
            response.complete(
                subject.isEmpty() || response.isDone()
                    ? null
                    : query.apply(subject.get(), documents.operations(response::isCancelled)));
          } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            response.completeExceptionally(e);
          }
        });
    return response;
  }
}
