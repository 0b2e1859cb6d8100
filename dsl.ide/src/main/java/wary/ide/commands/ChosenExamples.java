package wary.ide.commands;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wary.ide.client.FileUris;
import wary.operations.scripts.examples.ExampleIndex;
import wary.operations.scripts.examples.ExampleReader;
import wary.runtime.files.UnreadableException;

/** Reads the worked examples that the editor's settings name. */
final class ChosenExamples {
  private ChosenExamples() {}

  /** Reads them afresh for each command, so that an example counts as soon as it is saved. */
  static ExampleIndex read(
      List<String> names, String documentUri, List<Path> roots, Consumer<String> notices)
      throws UnreadableException {
    List<Path> paths = new ArrayList<>();
    for (String name : names) {
      paths.add(resolve(name, base(documentUri, roots)));
    }
    ExampleIndex index = new ExampleIndex(ExampleReader.read(paths, notices), false);
    if (!paths.isEmpty() && index.isEmpty()) {
      throw new UnreadableException(
          String.join(", ", names) + ": no script there has both a description and steps");
    }
    return index;
  }

  /** Returns the document's workspace folder, or else the first one, or else its own folder. */
  private static Optional<Path> base(String documentUri, List<Path> roots) {
    Optional<Path> file = FileUris.path(documentUri);
    return roots.stream()
        .filter(root -> file.isPresent() && file.get().startsWith(root))
        .max(Comparator.comparingInt(Path::getNameCount))
        .or(() -> roots.stream().findFirst())
        .or(() -> file.map(Path::getParent));
  }

  private static Path resolve(String name, Optional<Path> base) throws UnreadableException {
    try {
      Path path = Path.of(name);
      if (path.isAbsolute()) {
        return path;
      }
      return base.map(folder -> folder.resolve(path))
          .orElseThrow(
              () -> new UnreadableException(name + ": a relative path needs an open folder"));
    } catch (InvalidPathException e) {
      throw new UnreadableException(name + ": it is not a valid path");
    }
  }
}
