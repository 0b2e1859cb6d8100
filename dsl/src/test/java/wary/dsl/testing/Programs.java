package wary.dsl.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Other people's programs, which tests compare Wary with. */
public final class Programs {
  private Programs() {}

  /** Skips the calling test when one is not installed. */
  public static void require(String... names) {
    for (String name : names) {
      assumeTrue(
          Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator, -1))
              .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
          "needs " + name);
    }
  }

  /** Returns all that it prints. */
  public static String run(Path folder, String... command) {
    try {
      Process process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      return new String(process.getInputStream().readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The rules that SPIN finds a counterexample to. */
  public static List<String> spin(
      Path folder, String promela, List<String> rules, String optimisation, int depth)
      throws IOException {
    Files.writeString(folder.resolve("plan.pml"), promela);
    assertThat(run(folder, "spin", "-a", "plan.pml")).doesNotContainIgnoringCase("error");
    assertThat(run(folder, "cc", "-w", optimisation, "-o", "pan", "pan.c")).isEmpty();
    return rules.stream()
        .filter(
            rule -> {
              String said =
                  run(
                      folder,
                      folder.resolve("pan").toString(),
                      "-a",
                      "-n",
                      "-w" + (depth > 100_000 ? 24 : 16),
                      "-m" + depth,
                      "-N",
                      "rule_" + rule);
              assertThat(said).containsPattern("errors: [01]").doesNotContain("depth too small");
              return said.contains("errors: 1");
            })
        .toList();
  }
}
