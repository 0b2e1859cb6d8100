package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.cli.terminal.Terminal;
import wary.runtime.testing.Prerequisites;

/**
 * Runs the manual's commands in this process, as if in a folder that holds a copy of the examples.
 * It knows {@code wary}, {@code python3}, {@code cat}, {@code echo $?} and {@code > FILE}.
 */
final class ManualShell {
  private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");
  private static final Set<String> BEFORE_NEW_FOLDER = Set.of("--out", "--plot", "new", "prompts");

  private final Path folder;
  private int status;

  ManualShell(Path folder) throws IOException {
    this.folder = folder.toRealPath();
    Path root = Path.of("..");
    try (Stream<Path> files = Files.walk(root.resolve("examples"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(root.relativize(file)));
      }
    }
  }

  /** Splits a command into its words, without their quotes and without a comment at the end. */
  static List<String> words(String command) {
    return WORD.matcher(command.replaceFirst(" +#.*", ""))
        .results()
        .map(word -> word.group().replaceAll("^['\"]|['\"]$", ""))
        .toList();
  }

  Path append(String name, String text) throws IOException {
    return Files.writeString(
        folder.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  /** Returns what a terminal would show: standard output and standard error, as they came. */
  String run(String command) throws IOException {
    List<String> words = words(command);
    if (words.equals(List.of("echo", "$?"))) {
      return status + "\n";
    }
    if (words.get(0).equals("cat")) {
      return Files.readString(folder.resolve(words.get(1)));
    }
    if (words.get(0).equals("python3")) {
      Prerequisites.programs("python3");
      Process python =
          new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
      return new String(python.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
    assertThat(words.get(0)).isIn("wary", "./wary");

    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    int redirection = words.indexOf(">");
    if (redirection < 0) {
      wary(words, screen, screen);
    } else {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      wary(words.subList(0, redirection), file, screen);
      Files.write(folder.resolve(words.get(redirection + 1)), file.toByteArray());
    }
    return screen.toString(StandardCharsets.UTF_8).replace(folder + File.separator, "");
  }

  private void wary(List<String> words, ByteArrayOutputStream out, ByteArrayOutputStream err) {
    // A Java process cannot change its working folder, so each path is made absolute.
    List<String> arguments = new ArrayList<>();
    for (int index = 1; index < words.size(); index++) {
      Path path = folder.resolve(words.get(index));
      boolean isPath = Files.exists(path) || BEFORE_NEW_FOLDER.contains(words.get(index - 1));
      arguments.add(isPath ? path.toString() : words.get(index));
    }
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(out, true, StandardCharsets.UTF_8),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            Map.of(),
            false);
    status = Main.run(terminal, arguments.toArray(String[]::new));
  }
}
