package wary.packaging;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies the jars that hold native code, without debug symbols and unwanted platforms. */
public final class NativeJars {
  private static final Pattern NATIVE = Pattern.compile(".*/native/(?:lib/)?(\\w+-\\w+)/.+");
  private static final Pattern SYMBOLS = Pattern.compile("\\.pdb$|\\.dSYM/");

  private NativeJars() {}

  /** Takes the program's folder, the platform's name, and the jars of the runtime and tokenizer. */
  public static void main(String[] arguments) throws IOException {
    Path program = Files.createDirectories(Path.of(arguments[0]));
    String name = arguments[1];
    List<Platform> platforms = Platform.named(name);
    // The other packages' builds read this, to name the platform that they are for.
    Path marker = program.resolve("platform.txt");
    if (name.equals(Platform.ALL)) {
      Files.deleteIfExists(marker);
    } else {
      Files.writeString(marker, name);
    }
    copy(Path.of(arguments[2]), program.resolve("onnxruntime.jar"), platforms);
    copy(Path.of(arguments[3]), program.resolve("tokenizers.jar"), platforms);
  }

  /** Deletes from a copy, since the entries that stay are then not compressed again. */
  static void copy(Path source, Path target, List<Platform> platforms) throws IOException {
    Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
    Set<Platform> missing = EnumSet.copyOf(platforms);
    try (FileSystem jar = FileSystems.newFileSystem(target);
        Stream<Path> entries = Files.walk(jar.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Matcher name = NATIVE.matcher(entry.toString());
        if (!name.matches()) {
          continue;
        }
        Optional<Platform> owner =
            platforms.stream().filter(platform -> platform.owns(name.group(1))).findFirst();
        if (owner.isEmpty() || SYMBOLS.matcher(name.group()).find()) {
          Files.delete(entry);
        } else {
          missing.remove(owner.get());
        }
      }
    }
    if (!missing.isEmpty()) {
      throw new IOException(source + " has no native code for " + missing);
    }
  }
}
