package wary.cli.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.SourceText;

/** Turns the paths on a command line into texts. */
public final class InputFiles {
  public static final String STANDARD_INPUT = "-";

  /**
   * A document, and its file as it was read, so that it can be written back in the same encoding.
   *
   * @param isTextScript whether it is VirtualHome text and not Wary
   */
  public record Loaded(SourceDocument input, TextFile stored, boolean isTextScript) {}

  private InputFiles() {}

  /**
   * Returns the path itself or, for a folder, its .wary files and the .txt files that may have
   * steps.
   *
   * @param passedOver receives the folder's other .txt files
   */
  public static List<String> expand(
      String argument,
      BiConsumer<String, UnreadableException> unreadable,
      Consumer<String> passedOver)
      throws UnreadableException {
    if (argument.equals(STANDARD_INPUT) || !Files.isDirectory(path(argument))) {
      return List.of(argument);
    }
    // Ending in a dot makes the walk enter a folder that is a link.
    Path root = path(argument).resolve(".");
    Set<String> found = new TreeSet<>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              String name = String.valueOf(folder.getFileName());
              return !folder.equals(root) && (name.startsWith(".") || name.equals("node_modules"))
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (TextFile.hasExtension(file.toString(), ".wary")
                  || (TextFile.hasExtension(file.toString(), ".txt") && hasSteps(file))) {
                found.add(shown(file));
              } else if (TextFile.hasExtension(file.toString(), ".txt")) {
                passedOver.accept(shown(file));
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException error) {
              unreadable.accept(shown(file), new UnreadableException(error));
              return FileVisitResult.CONTINUE;
            }

            private String shown(Path file) {
              return Path.of(argument).resolve(root.relativize(file)).toString();
            }
          });
    } catch (IOException e) {
      throw new UnreadableException(e);
    }
    if (found.isEmpty()) {
      throw new UnreadableException("the folder has no .wary file and no VirtualHome .txt file");
    }
    return List.copyOf(found);
  }

  public static Loaded load(String name, InputStream standardInput) throws UnreadableException {
    if (name.equals(STANDARD_INPUT)) {
      try {
        TextFile read = TextFile.read(standardInput);
        return new Loaded(
            new SourceDocument(
                name, null, Path.of("").toAbsolutePath(), new SourceText(read.text())),
            read,
            TextScriptReader.looksLikeScript(read.text()));
      } catch (IOException e) {
        throw new UnreadableException(e);
      }
    }
    TextFile read = TextFile.read(path(name));
    return new Loaded(
        SourceDocument.ofFile(name, path(name), read.text()),
        read,
        isTextScript(name, read.text()));
  }

  /** Tells VirtualHome text from Wary, by the file's name or else by what it holds. */
  public static boolean isTextScript(String name, String text) {
    return TextFile.hasExtension(name, ".txt")
        || (!TextFile.hasExtension(name, ".wary") && TextScriptReader.looksLikeScript(text));
  }

  /** Takes an experiment's cases out of a text. */
  @FunctionalInterface
  public interface CaseReader<T> {
    List<T> read(SourceDocument input) throws UnreadableException;
  }

  /**
   * Reads all the cases at some paths. Any fault stops the command, before a model call is paid
   * for.
   */
  public static <T> List<T> readAll(
      List<String> paths, InputStream standardInput, CaseReader<T> reader) {
    List<T> cases = new ArrayList<>();
    BiConsumer<String, UnreadableException> refuse =
        (name, cause) -> {
          throw new UsageException("cannot read " + name + ": " + cause.getMessage());
        };
    for (String path : paths) {
      String current = path;
      try {
        for (String name : expand(path, refuse, textFile -> {})) {
          current = name;
          Loaded loaded = load(name, standardInput);
          cases.addAll(
              loaded.isTextScript() && TextFile.hasExtension(name, ".txt")
                  ? List.of()
                  : reader.read(loaded.input()));
        }
      } catch (UnreadableException e) {
        refuse.accept(current, e);
      }
    }
    return cases;
  }

  public static Path path(String name) throws UnreadableException {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new UnreadableException("it is not a valid path in this locale");
    }
  }

  private static boolean hasSteps(Path file) {
    // A README may quote steps, and is still no script.
    if (String.valueOf(file.getFileName()).equalsIgnoreCase("README.txt")) {
      return false;
    }
    try {
      return TextScriptReader.mayHoldSteps(TextFile.read(file).text());
    } catch (UnreadableException e) {
      // It may be a script that was torn within a character, so it must be reported.
      return true;
    }
  }
}
