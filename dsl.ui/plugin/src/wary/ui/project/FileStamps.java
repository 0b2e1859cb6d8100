package wary.ui.project;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;

/**
 * Gives each file a stamp that changes whenever the text that the server would read for it does. An
 * instance keeps the first stamp that it took of a file.
 */
final class FileStamps {
  private final Map<Path, String> taken = new HashMap<>();
  private final Map<Path, Path> realPaths = new HashMap<>();

  /** Starts with the open documents, whose unsaved texts stand in for their files. */
  FileStamps() {
    for (OpenDocument open : DocumentRegistry.all()) {
      if (open.uri().startsWith("file:")) {
        taken.put(realPath(Path.of(URI.create(open.uri()))), "version " + open.version());
      }
    }
  }

  String of(Path file) {
    return taken.computeIfAbsent(realPath(file), FileStamps::onDisk);
  }

  /** Returns a stamp that matches no other, unless the file has been stamped already. */
  String earlier(Path file) {
    return taken.getOrDefault(realPath(file), "unknown");
  }

  private Path realPath(Path file) {
    return realPaths.computeIfAbsent(file, FileStamps::followLinks);
  }

  private static Path followLinks(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file;
    }
  }

  private static String onDisk(Path file) {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return found.lastModifiedTime() + " " + found.size() + " " + found.fileKey();
    } catch (IOException e) {
      return "missing";
    }
  }
}
