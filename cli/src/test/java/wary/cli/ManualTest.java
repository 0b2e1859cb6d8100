package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wary.cli.ManualPage.Block;

/** The manual says what the program does. {@code -Dwary.rewrite} replaces output that is stale. */
class ManualTest {
  private static final String PAGES = "wary.cli.ManualPage#all";
  private static final Pattern COMMAND_AND_OUTPUT =
      Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");

  /**
   * A command with one of these words needs a model, a simulator, outside data or an installation.
   */
  private static final Set<String> CANNOT_RUN_HERE =
      Set.of("--model", "--replay", "--simulator", "--shard", "warm", "eai");

  @TempDir Path folder;

  /** Follows a page as its reader would: adds each titled block to its file, and runs commands. */
  @ParameterizedTest
  @MethodSource(PAGES)
  void sourcesAndCommandsGiveWhatThePageShows(ManualPage page) throws IOException {
    ManualShell shell = new ManualShell(folder);
    StringBuilder actual = new StringBuilder();
    List<String> errors = new ArrayList<>();
    int copied = 0;
    for (Block block : page.blocks()) {
      Path file = block.title() == null ? null : shell.append(block.title(), block.content());
      if (block.language().equals("wary")) {
        errors.addAll(errorsIn(file == null ? block.content() : Files.readString(file)));
      } else if (block.language().equals("console")) {
        actual.append(page.text(), copied, block.start()).append(transcript(block, shell));
        copied = block.start() + block.content().length();
      }
    }
    actual.append(page.text().substring(copied));

    if (System.getProperty("wary.rewrite") != null && !page.text().contentEquals(actual)) {
      Files.writeString(page.file(), actual);
    }
    assertThat(page.file()).as("run ManualTest with -Dwary.rewrite").hasContent(actual.toString());
    assertThat(errors).allSatisfy(message -> assertThat(actual).contains(message));
  }

  private List<String> errorsIn(String source) throws IOException {
    Path file = Files.writeString(folder.resolve("block.wary"), source);
    return Invocation.wary("check", "--format", "json", file).list("diagnostics").stream()
        .filter(found -> found.get("severity").getAsString().equals("error"))
        .map(found -> found.get("message").getAsString())
        .toList();
  }

  /** Runs a block's commands, and returns the block with the real output wherever it differs. */
  private static String transcript(Block block, ManualShell shell) throws IOException {
    assertThat(block.content()).startsWith("$ ");
    StringBuilder transcript = new StringBuilder();
    for (MatchResult shown : COMMAND_AND_OUTPUT.matcher(block.content()).results().toList()) {
      String printed = shell.run(shown.group(1)).replaceAll("(?m) +$", "");
      transcript.append("$ ").append(shown.group(1)).append('\n');
      transcript.append(matches(shown.group(2), printed) ? shown.group(2) : printed);
    }
    return transcript.toString();
  }

  /** A line of three dots stands for any number of lines. All others must be exactly the same. */
  private static boolean matches(String shown, String printed) {
    StringBuilder pattern = new StringBuilder();
    for (String line : shown.lines().toList()) {
      pattern.append(line.strip().equals("...") ? "(?s:.*)^" : Pattern.quote(line) + "\n");
    }
    return Pattern.compile(pattern.toString().replaceFirst("\\^$", ""), Pattern.MULTILINE)
        .matcher(printed)
        .matches();
  }

  @Test
  void onlyThreeDotsLeaveOutputOut() {
    assertThat(matches("a\n...\nd\n...\n", "a\nb\nc\nd\ne\n")).isTrue();
    assertThat(matches("a\nd\n", "a\nb\nd\n")).isFalse();
    assertThat(matches("...\nok\n", "not ok\n")).isFalse();
    assertThat(matches("", "a\n")).isFalse();
  }

  /** A command may be shown without output only if it cannot run here. Its flags must exist. */
  @ParameterizedTest
  @MethodSource(PAGES)
  void commandsWithoutOutputHaveRealFlags(ManualPage page) {
    List<String> commands =
        page.blocks().stream()
            .filter(block -> block.language().equals("sh"))
            .flatMap(block -> block.content().lines())
            .filter(line -> line.matches("(\\./)?wary .*"))
            .toList();

    for (String command : commands) {
      List<String> words = ManualShell.words(command);
      assertThat(words).containsAnyElementsOf(CANNOT_RUN_HERE);
      Invocation help =
          words.get(1).equals("bench")
              ? Invocation.wary("bench", words.get(2), "--help")
              : Invocation.wary(words.get(1), "--help");
      assertThat(help.status()).as(command).isZero();
      for (String word : words) {
        if (word.startsWith("--")) {
          assertThat(help.out()).as(command).containsPattern(word + "[=\\s]");
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(PAGES)
  void everyLinkLeadsToItsFileAndHeading(ManualPage page) {
    for (String link : page.links()) {
      String[] parts = link.split("#", -1);
      Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
      assertThat(target).as(link).exists();
      if (parts.length > 1) {
        assertThat(ManualPage.read(target).anchors()).as(link).contains(parts[1]);
      }
    }
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    ManualPage readme = ManualPage.read(Path.of("../README.md"));
    List<Path> listed = readme.links().stream().map(readme.file()::resolveSibling).toList();

    assertThat(ManualPage.all())
        .map(ManualPage::file)
        .filteredOn(file -> file.startsWith("../docs"))
        .isNotEmpty()
        .isSubsetOf(listed);
  }
}
