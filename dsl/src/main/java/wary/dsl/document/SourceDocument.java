package wary.dsl.document;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wary.runtime.files.TextFile;
import wary.runtime.text.SourceText;

/**
 * Holds a text to check, and where it came from.
 *
 * @param name what to call it in messages
 * @param file null for standard input or an editor's unsaved buffer
 * @param folder what its relative paths start from, if anything
 */
public record SourceDocument(
    String name, @Nullable Path file, @Nullable Path folder, SourceText source) {
  public static SourceDocument ofFile(String name, Path file, String text) {
    Path real = FileAccess.identity(file);
    return new SourceDocument(name, real, real.getParent(), new SourceText(text));
  }

  /** Creates a document without a folder, which therefore can import nothing. */
  public static SourceDocument ofText(String name, String text) {
    return new SourceDocument(name, null, null, new SourceText(text));
  }

  public String text() {
    return source.text();
  }

  /** Returns whether this is meant as a VirtualHome graph. No Wary text begins with a brace. */
  public boolean isGraph() {
    return TextFile.hasExtension(name, ".json") || text().stripLeading().startsWith("{");
  }

  public SourceDocument withText(String text) {
    return new SourceDocument(name, file, folder, new SourceText(text));
  }
}
