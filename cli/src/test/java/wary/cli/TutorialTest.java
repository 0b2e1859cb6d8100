package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
  @TempDir Path folder;

  /** Each source is added to one file, and each command must print the lines shown under it. */
  @Test
  void theTutorialDoesWhatItSays() throws IOException {
    Path file = Files.createFile(folder.resolve("supper.wary"));
    String printed = "";
    for (MatchResult block :
        Pattern.compile("(?s)```(wary|console)\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/tutorial.md")))
            .results()
            .toList()) {
      if (block.group(1).equals("wary")) {
        Files.writeString(file, block.group(2), StandardOpenOption.APPEND);
        continue;
      }
      for (String line : block.group(2).lines().toList()) {
        if (line.startsWith("$ wary ")) {
          Invocation run =
              Invocation.wary(
                  Stream.of(line.split(" ", -1))
                      .skip(2)
                      .map(word -> word.equals("supper.wary") ? file : word)
                      .toArray());
          printed = run.out() + run.err();
        } else {
          assertThat(printed).contains(line);
        }
      }
    }
    assertThat(Invocation.wary("verify", file).status()).isZero();
  }
}
