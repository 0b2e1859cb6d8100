package wary.packaging;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Copies a jar with its entries uncompressed. A package then compresses the classes as one stream,
 * which makes them over a quarter smaller than they are when compressed one by one.
 */
public final class StoredJar {
  private StoredJar() {}

  /** Takes the jar to read and the jar to write. */
  public static void main(String[] arguments) throws IOException {
    try (ZipFile source = new ZipFile(arguments[0]);
        ZipOutputStream target =
            new ZipOutputStream(
                new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[1]))))) {
      for (ZipEntry entry : source.stream().toList()) {
        ZipEntry stored = new ZipEntry(entry);
        stored.setMethod(ZipEntry.STORED);
        stored.setCompressedSize(entry.getSize());
        target.putNextEntry(stored);
        source.getInputStream(entry).transferTo(target);
      }
    }
  }
}
