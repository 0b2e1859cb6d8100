package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.cli.compatibility.Release;

class ResultSchemaTest {
  private static final Path PUBLISHED = Path.of("../docs/results.schema.json");
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(ResultSchema.text());

  @Test
  void thePublishedSchemaIsCurrent() throws IOException {
    if (System.getProperty("wary.rewrite") != null) {
      Files.writeString(PUBLISHED, ResultSchema.text());
    }
    assertThat(PUBLISHED).as("run ./build docs").hasContent(ResultSchema.text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check",
        "run",
        "verify",
        "fix",
        "generate",
        "judge",
        "export --to json",
        "export --to svg"
      })
  void everyCommandKeepsToIt(String command) {
    String line = command + " --format json absent.wary " + Release.FOLDER.resolve("project");
    Invocation run = Invocation.wary((Object[]) line.split(" "));

    assertThat(run.list("diagnostics")).isNotEmpty();
    assertThat(SCHEMA.validate(run.out(), InputFormat.JSON)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"kitchen", "attic"})
  void aHouseKeepsToIt(String room) {
    String printed = Invocation.wary("house", "Apartment", "--format=json", "--room", room).out();
    assertThat(SCHEMA.validate(printed, InputFormat.JSON)).isEmpty();
  }

  @Test
  void itRefusesAResultThatLacksAField() {
    assertThat(
            SCHEMA.validate(
                "{\"version\": 1, \"diagnostics\": [], \"results\": [{\"name\": \"A\"}]}",
                InputFormat.JSON))
        .isNotEmpty();
  }
}
