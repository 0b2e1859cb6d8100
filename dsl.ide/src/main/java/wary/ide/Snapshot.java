package wary.ide;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Optional;
import wary.dsl.document.Input;

/** One version of an open document. */
record Snapshot(String uri, int version, Input input) {
  static Snapshot open(String uri, int version, String text) {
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
}
