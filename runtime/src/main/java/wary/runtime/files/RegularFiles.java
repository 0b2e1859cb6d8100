package wary.runtime.files;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether a file can be read, without opening it. */
public final class RegularFiles {
  private RegularFiles() {}

  public static void requireReadable(Path path) throws UnreadableException {
    // Opening a pipe or a device could wait for ever.
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new UnreadableException(
          Files.isDirectory(path) ? "it is a folder" : "it is not a regular file");
    }
    try {
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    } catch (IOException e) {
      throw new UnreadableException(e);
    }
  }
}
