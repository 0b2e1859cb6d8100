package wary.dsl.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** Replaces a user's file all at once, so that a kill leaves either the old text or the new. */
public final class AtomicWriter {
  private AtomicWriter() {}

  /** Keeps the encoding, the permissions and any link, and refuses if the file has changed. */
  public static void replace(Path path, TextFile asRead, String text) throws IOException {
    Path file = path.toRealPath();
    if (!Files.isWritable(file)) {
      throw new IOException("it is read-only");
    }
    ByteBuffer bytes = ByteBuffer.wrap(asRead.encode(text));
    Path draft = Files.createTempFile(file.getParent(), ".wary", ".tmp");
    try {
      Files.copy(
          file, draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
        channel.force(true);
      }
      if (!Arrays.equals(Files.readAllBytes(file), asRead.encode(asRead.text()))) {
        throw new IOException("it has changed since it was read");
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
