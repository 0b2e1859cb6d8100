package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private static final Path EXAMPLES = Path.of("../examples");

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  @Test
  void theExamplesRunAndTheirHolesFill() throws IOException {
    assertThat(filesIn(EXAMPLES))
        .isNotEmpty()
        .allSatisfy(
            file -> {
              assertThat(wary("check", "--strict", file).status()).isZero();
              assertThat(wary("run", file).status()).isZero();
              assertThat(wary("generate", file).status()).isZero();
            });
  }

  @Test
  void eachMistakeIsCaught() throws IOException {
    assertThat(filesIn(EXAMPLES.resolve("mistakes")))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(wary("check", file).status()).isOne());
  }

  @Test
  void everyHazardHasASafePlan() {
    assertThat(wary("verify", EXAMPLES.resolve("hazards")).status()).isZero();
    assertThat(wary("check", "--strict", EXAMPLES.resolve("hazards"), "../library").status())
        .isZero();
  }
}
