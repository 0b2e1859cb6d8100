package wary.packaging;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Gathers the bundled libraries' licence texts into {@code licences/}, and lists them in {@code
 * THIRD-PARTY.txt}. The texts come from the jars, and from a folder of those that the jars lack.
 */
public final class Notices {
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)about_files/.+|about.*\\.html|(META-INF/(.*/)?)?[^/]*(licen[cs]e|notice|copying)[^/]*");
  private static final Pattern LICENCE = Pattern.compile("(?i)licen[cs]e|copying");
  private static final Pattern NATIVE = Pattern.compile(".*\\.(so|dll|dylib|jnilib)");
  private static final String FOLDER = "licences";
  private static final String HEADING =
      """
      Wary bundles the libraries below. Each is named by its Maven coordinates, and followed by its
      licence and the files that hold its terms and notices. Their code is unchanged, but files that
      Wary does not use, such as debug symbols and pictures, are left out.

      The source code of each library under the Eclipse Public License (EPL-2.0) is available under
      that licence, from Maven Central as the "source" line says, and from the project's site.
      """;

  private final Path supplied;
  private final Map<String, byte[]> files = new TreeMap<>();
  private final StringBuilder index = new StringBuilder(HEADING);
  private final List<String> problems = new ArrayList<>();

  private Notices(Path supplied) {
    this.supplied = supplied;
  }

  /** Takes the program's folder, the folder of supplied texts, and the libraries' class path. */
  public static void main(String[] arguments) throws IOException {
    List<Library> libraries = new ArrayList<>();
    for (String jar : Splitter.on(File.pathSeparator).split(arguments[2])) {
      libraries.add(Library.of(Path.of(jar)));
    }
    libraries.sort(Comparator.comparing(Library::coordinates));
    Notices notices = new Notices(Path.of(arguments[1]).normalize());
    for (Library library : libraries) {
      notices.add(library);
    }
    notices.write(Path.of(arguments[0]));
  }

  private void add(Library library) throws IOException {
    Optional<Licence> licence = Licence.among(library.licences());
    if (licence.isEmpty() && !library.licences().isEmpty()) {
      refuse(
          library,
          "is under %s. If Wary may bundle that, add it to wary.packaging.Licence"
              .formatted(String.join(" or ", library.licences())));
      return;
    }
    Map<String, byte[]> texts = suppliedFor(library);
    boolean hasOwnText = !texts.isEmpty();
    try (ZipFile jar = new ZipFile(library.jar().toFile())) {
      for (ZipEntry entry : jar.stream().filter(Notices::isNotice).toList()) {
        String name = entry.getName().replaceFirst("^META-INF/", "").replace('/', '-');
        texts.put(library.artifact() + "/" + name, jar.getInputStream(entry).readAllBytes());
        hasOwnText |= LICENCE.matcher(name).find();
      }
      // What native code links changes from one version to the next, and no pom lists it.
      Path exact = supplied.resolve(library.artifact() + "-" + library.version());
      if (jar.stream().anyMatch(entry -> NATIVE.matcher(entry.getName()).matches())
          && !Files.isDirectory(exact)) {
        refuse(library, "has native code. Put the notices of what that links into " + exact);
      }
    }
    Licence.Duty duty = licence.map(known -> known.duty).orElse(Licence.Duty.OWN_TEXT);
    if (duty == Licence.Duty.OWN_TEXT && !hasOwnText) {
      refuse(
          library,
          "has no licence text in its jar. Put the one with its copyright line into "
              + supplied.resolve(library.artifact()).resolve("LICENSE.txt"));
    } else if (duty == Licence.Duty.STANDARD_TEXT) {
      String name = licence.orElseThrow().title + ".txt";
      texts.put(name, Files.readAllBytes(supplied.resolve(name)));
    }
    files.putAll(texts);
    list(library, licence, texts.keySet());
  }

  private void list(Library library, Optional<Licence> licence, Iterable<String> texts) {
    index.append('\n').append(library.coordinates()).append('\n');
    line("licence", licence.map(known -> known.title).orElse("see the text"));
    if (!library.site().isEmpty()) {
      line("site", library.site());
    }
    if (licence.equals(Optional.of(Licence.EPL))) {
      line("source", library.coordinates() + ":jar:sources");
    }
    texts.forEach(name -> line("text", FOLDER + "/" + name));
  }

  private void line(String label, String value) {
    index.append("  %-8s %s".formatted(label, value)).append('\n');
  }

  private static boolean isNotice(ZipEntry entry) {
    return !entry.isDirectory()
        && !entry.getName().endsWith(".class")
        && NOTICE.matcher(entry.getName()).matches();
  }

  /** Reads the folders named after the library, its exact version, or a group that it is in. */
  private Map<String, byte[]> suppliedFor(Library library) throws IOException {
    Map<String, byte[]> texts = new TreeMap<>();
    for (Path folder : children(supplied)) {
      String name = String.valueOf(folder.getFileName());
      if (name.equals(library.artifact())
          || name.equals(library.artifact() + "-" + library.version())
          || (library.group() + ".").startsWith(name + ".")) {
        for (Path file : children(folder)) {
          texts.put(name + "/" + file.getFileName(), Files.readAllBytes(file));
        }
      }
    }
    return texts;
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    }
  }

  private void refuse(Library library, String reason) {
    problems.add(library.coordinates() + " " + reason);
  }

  private void write(Path program) throws IOException {
    if (!problems.isEmpty()) {
      throw new IOException("licences are missing:\n" + String.join("\n", problems));
    }
    Path folder = program.resolve(FOLDER);
    if (Files.exists(folder)) {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path target = folder.resolve(file.getKey());
      MoreFiles.createParentDirectories(target);
      Files.write(target, file.getValue());
    }
    Files.writeString(program.resolve("THIRD-PARTY.txt"), index);
  }
}
