package wary.ide;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.Input;
import wary.dsl.text.Span;
import wary.ide.assist.Positions;

/** One version of a document. That of a file which is not open is null. */
record Snapshot(String uri, @Nullable Integer version, Input input) {
  static Snapshot open(String uri, @Nullable Integer version, String text) {
    Input input =
        file(uri)
            .map(path -> Input.ofFile(String.valueOf(path.getFileName()), path, text))
            .orElseGet(() -> Input.ofText(uri, text));
    return new Snapshot(uri, version, input);
  }

  /** Empty for an unsaved buffer, or any other scheme. */
  static Optional<Path> file(String uri) {
    try {
      return uri.startsWith("file:")
          ? Optional.of(Path.of(URI.create(new URI(uri.replace(" ", "%20")).toASCIIString())))
          : Optional.empty();
    } catch (URISyntaxException | IllegalArgumentException | FileSystemNotFoundException e) {
      return Optional.empty();
    }
  }

  Range range(Span span) {
    return Positions.range(input.source(), span);
  }

  int offset(Position position) {
    return Positions.offset(input.source(), position);
  }
}
