package wary.ide.navigation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.operations.Operations;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.work.Cancellation;

/** Finds the documents that may use a name. It walks the folders anew for each request. */
final class WorkspaceSearch extends SimpleFileVisitor<Path> {
  private final String name;
  private final FileAccess files;
  private final Cancellation cancellation;
  private final Set<Path> starts;
  private final List<SourceDocument> found = new ArrayList<>();

  private WorkspaceSearch(String name, Operations operations, Set<Path> starts) {
    this.name = name;
    files = operations.files();
    cancellation = operations.cancellation();
    this.starts = starts;
  }

  /** Searches the open documents, the workspace, and the files beside these documents. */
  static List<SourceDocument> mentioning(
      String name, List<SourceDocument> known, List<Path> roots, Operations operations) {
    Stream<Path> beside =
        known.stream()
            .flatMap(document -> Stream.ofNullable(document.folder()))
            .filter(folder -> operations.files().confinedTo() == null);
    WorkspaceSearch search =
        new WorkspaceSearch(
            name,
            operations,
            Stream.concat(roots.stream(), beside)
                .map(FileAccess::identity)
                .collect(Collectors.toSet()));
    operations.files().buffers().keySet().forEach(search::read);
    try {
      for (Path start : search.starts) {
        boolean isRoot = roots.stream().map(FileAccess::identity).anyMatch(start::equals);
        Files.walkFileTree(start, Set.of(), isRoot ? Integer.MAX_VALUE : 1, search);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return search.found;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    cancellation.check();
    return !starts.contains(folder)
            && String.valueOf(folder.getFileName()).matches("\\..*|node_modules")
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (TextFile.hasExtension(file.toString(), ".wary")
        && Files.isRegularFile(file)
        && files.allows(file)) {
      read(FileAccess.identity(file));
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException error) {
    return FileVisitResult.CONTINUE;
  }

  private void read(Path file) {
    try {
      String text = files.read(file);
      if (text.contains(name)) {
        found.add(SourceDocument.ofFile(String.valueOf(file.getFileName()), file, text));
      }
    } catch (UnreadableException e) {
      // A file that cannot be read as text uses no name.
    }
  }
}
