package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wary.runtime.testing.SharedData;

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
  void theManualsSourcesHaveNoErrors() throws IOException {
    Pattern block = Pattern.compile("(?s)```wary\n(.*?)```");
    List<String> sources =
        filesIn(Path.of("../docs")).stream()
            .filter(page -> page.toString().endsWith(".md") && !page.endsWith("tutorial.md"))
            .flatMap(
                page -> block.matcher(SharedData.text(page)).results().map(found -> found.group(1)))
            .toList();

    assertThat(sources)
        .isNotEmpty()
        .allSatisfy(
            source ->
                assertThat(Invocation.with(source, Map.of(), "check", "-").out())
                    .doesNotContain("error["));
  }

  @Test
  void theReadmesCommandsPrintWhatItShows() {
    String shown =
        SharedData.text(Path.of("../README.md")).replaceFirst("(?s).*```\n(error.*?)```.*", "$1");

    assertThat(wary("check", EXAMPLES.resolve("mistakes")).out().replace("../", ""))
        .contains(shown);
    assertThat(wary("verify", EXAMPLES.resolve("hazards")).status()).isZero();
  }

  @Test
  void everyLinkInTheManualLeadsToAFile() throws IOException {
    Pattern link = Pattern.compile("]\\(([^)#:]+)[)#]");

    assertThat(
            Stream.concat(Stream.of(Path.of("../README.md")), filesIn(Path.of("../docs")).stream())
                .flatMap(
                    page ->
                        link.matcher(SharedData.text(page))
                            .results()
                            .map(found -> page.resolveSibling(found.group(1)))))
        .isNotEmpty()
        .allMatch(Files::exists);
  }
}
