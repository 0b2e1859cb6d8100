package wary.ide.preview;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.ParsedDocument;
import wary.dsl.exporters.Theme;
import wary.dsl.validation.report.CheckedPath;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.documents.OpenDocuments;
import wary.ide.documents.QueryRunner;
import wary.operations.assist.Counterexamples;
import wary.operations.assist.PreviewPicture;

/** Handles the custom requests of an editor's preview. docs/editors.md describes them. */
public final class PreviewRequests {
  record PictureParams(
      TextDocumentIdentifier textDocument,
      Position position,
      boolean dark,
      boolean before,
      @Nullable Integer counterexample,
      boolean captionInNote) {
    PreviewPicture.View view() {
      return new PreviewPicture.View(
          before, Objects.requireNonNullElse(counterexample, -1), captionInNote);
    }
  }

  /** A picture, and the version of the document that it was drawn from. */
  record PictureResponse(@Nullable Integer version, Picture picture) {}

  /** A {@link PreviewPicture} with the protocol's ranges in place of spans. */
  record Picture(
      String name,
      @Nullable String svg,
      String note,
      Map<String, Range> parts,
      Map<String, Location> importedParts,
      int time,
      @Nullable Counterexamples counterexamples) {}

  /** A waypoint's new position, in the picture's pixels. */
  record MoveParams(
      VersionedTextDocumentIdentifier textDocument,
      String name,
      int waypoint,
      double x,
      double y) {}

  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final QueryRunner queries;

  public PreviewRequests(ClientConnection editor, OpenDocuments documents, QueryRunner queries) {
    this.editor = editor;
    this.documents = documents;
    this.queries = queries;
  }

  @JsonRequest("wary/picture")
  public CompletableFuture<PictureResponse> picture(PictureParams params) {
    return queries.onReport(
        params.textDocument,
        (checked, operations) -> {
          DocumentSnapshot document = checked.document();
          ParsedDocument parsed = ParsedDocument.of(document.input(), operations.files());
          int offset = document.offset(params.position);
          PreviewPicture drawn =
              PreviewPicture.at(offset, params.view(), parsed, checked.report())
                  .withTheme(params.dark ? Theme.DARK : Theme.LIGHT);
          Map<String, Range> parts =
              new HashMap<>(Maps.transformValues(drawn.parts(), document::range));
          Map<String, Location> imported =
              new HashMap<>(
                  Maps.transformValues(drawn.importedParts(), place -> location(place, document)));
          return new PictureResponse(
              document.version(),
              new Picture(
                  drawn.name(),
                  drawn.svg(),
                  drawn.note(),
                  parts,
                  imported,
                  drawn.time(),
                  drawn.counterexamples()));
        });
  }

  private Location location(PreviewPicture.Place place, DocumentSnapshot asking) {
    DocumentSnapshot other = documents.snapshotOf(place.input(), asking);
    return new Location(other.uri(), other.range(place.span()));
  }

  /** Responds with null if the text has changed since the picture was drawn. */
  @JsonRequest("wary/moveWaypoint")
  public CompletableFuture<WorkspaceEdit> moveWaypoint(MoveParams params) {
    return queries.onReport(params.textDocument, (checked, operations) -> edit(checked, params));
  }

  private @Nullable WorkspaceEdit edit(OpenDocuments.Checked checked, MoveParams params) {
    if (!Objects.equals(checked.document().version(), params.textDocument.getVersion())) {
      return null;
    }
    return checked.report().answers().stream()
        .filter(answer -> answer instanceof CheckedPath && answer.name().equals(params.name))
        .findFirst()
        .flatMap(answer -> PreviewPicture.moveWaypoint(answer, params.waypoint, params.x, params.y))
        .map(edit -> editor.workspaceEdit(Map.of(checked.document(), List.of(edit))))
        .orElse(null);
  }
}
