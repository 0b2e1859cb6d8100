package wary.dsl.document;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;

/**
 * Decides which files a document may name, and what they hold.
 *
 * @param buffers an editor's unsaved texts, which stand in for the files at those paths
 * @param confinedTo the folders of an untrusted workspace, such as an agent's; null when it is
 *     trusted
 */
public record FileAccess(Map<Path, String> buffers, @Nullable List<Path> confinedTo) {
  public static final FileAccess DISK = new FileAccess(Map.of(), null);

  private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z][A-Za-z0-9+.-]*:");

  /** Returns the path that a document in this folder means by a name. */
  public Path resolve(@Nullable Path folder, String name) throws UnreadableException {
    if (ABSOLUTE.matcher(name).lookingAt()) {
      throw new UnreadableException("a document names files by relative path only");
    }
    if (folder == null) {
      throw new UnreadableException("this document has no folder yet; save it first");
    }
    return resolveAnywhere(folder, name);
  }

  /** Also takes an absolute name, as other programs' files have. The confinement still holds. */
  Path resolveAnywhere(Path folder, String name) throws UnreadableException {
    try {
      Path path = identity(folder.resolve(name));
      if (!allows(path)) {
        throw new UnreadableException("it is outside this untrusted workspace");
      }
      return path;
    } catch (InvalidPathException e) {
      throw new UnreadableException("it is not a valid path");
    }
  }

  public String read(Path path) throws UnreadableException {
    String unsaved = buffers.get(path);
    return unsaved == null ? TextFile.read(path).text() : unsaved;
  }

  /** Returns the same path for a file, by whichever links it was reached. */
  public static Path identity(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      // A missing file is known by its folder, so that it is the same once it exists.
      Path absolute = path.toAbsolutePath();
      Path folder = absolute.getParent();
      return folder == null ? absolute : identity(folder).resolve(absolute.getFileName());
    }
  }

  /** Returns whether a path leads into the allowed folders, once its links are followed. */
  public boolean allows(Path path) {
    if (confinedTo == null) {
      return true;
    }
    Path real = identity(path);
    return confinedTo.stream().anyMatch(folder -> real.startsWith(identity(folder)));
  }
}
