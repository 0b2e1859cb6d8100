package wary.ui.server;

import com.google.gson.Gson;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** The server's interface, with Wary's custom requests. docs/editors.md describes each one. */
public interface ServerProtocol extends LanguageServer {
  record Target(String name, @Nullable String kind, Range range) {}

  record TargetsParams(TextDocumentIdentifier textDocument, Position position, String command) {}

  record Targets(List<Target> targets, @Nullable String refusal) {}

  record FormatsParams(@Nullable String kind) {}

  record Format(String name, String extension) {}

  record File(String name, String text) {}

  record Problem(String message, Range range) {}

  record Check(
      String text, List<Diagnostic> diagnostics, List<CodeAction> fixes, List<String> files) {}

  record PictureParams(
      TextDocumentIdentifier textDocument,
      Position position,
      boolean dark,
      @Nullable Integer counterexample) {}

  record PictureResponse(Picture picture) {}

  record Picture(
      String name,
      @Nullable String svg,
      String note,
      Map<String, Range> parts,
      Map<String, Location> importedParts,
      int time,
      @Nullable Counterexamples counterexamples) {}

  record Counterexamples(List<String> titles, int shown) {}

  record Change(String uri, String name, String before, String after) {}

  record Round(String asked, String replied) {}

  record Result(
      boolean ok,
      String message,
      List<String> details,
      List<Round> rounds,
      @Nullable Range range,
      @Nullable Change change,
      List<String> understood,
      List<String> leftOut,
      @Nullable Change bestTry,
      boolean empty,
      @Nullable String setting,
      @Nullable List<File> files,
      @Nullable List<Problem> problems) {
    /** Converts a command's result, which LSP4J leaves untyped. */
    public static Result of(Object answered) {
      Gson gson = new Gson();
      return gson.fromJson(gson.toJsonTree(answered), Result.class);
    }
  }

  record Choices(
      @Nullable String model,
      @Nullable String baseUrl,
      @Nullable String key,
      String simulator,
      @Nullable Integer maxTokens,
      @Nullable Integer timeoutSeconds,
      List<String> examples) {
    /** Leaves out the key, so that it never reaches a log. */
    @Override
    public String toString() {
      return model + " at " + baseUrl;
    }
  }

  @JsonRequest("wary/answers")
  CompletableFuture<List<Target>> answers(TextDocumentIdentifier document);

  @JsonRequest("wary/targets")
  CompletableFuture<Targets> targets(TargetsParams params);

  @JsonRequest("wary/exportFormats")
  CompletableFuture<List<Format>> exportFormats(FormatsParams params);

  @JsonRequest("wary/check")
  CompletableFuture<Check> check(TextDocumentIdentifier document);

  @JsonRequest("wary/picture")
  CompletableFuture<PictureResponse> picture(PictureParams params);
}
