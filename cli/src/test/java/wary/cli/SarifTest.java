package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import com.google.gson.JsonObject;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SarifTest {
  private static final Schema SARIF =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(SarifTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../examples/mistakes",
        "../examples/quickstart.wary",
        "../examples/generate.wary",
        "-"
      })
  void theLogKeepsToTheSchema(String path) {
    assertThat(SARIF.validate(wary("check", "--format", "sarif", path).out(), InputFormat.JSON))
        .isEmpty();
  }

  @Test
  void anyFileNameIsAUri() throws IOException {
    Files.writeString(folder.resolve("a b#1[2].wary"), "script {");

    String log =
        wary("check", "--format", "sarif", Path.of("").toAbsolutePath().relativize(folder)).out();

    assertThat(SARIF.validate(log, InputFormat.JSON)).isEmpty();
    assertThat(log).contains("/a%20b%231%5B2%5D.wary");
  }

  @Test
  void aCheckThatFailedIsNoCleanLog() {
    Invocation check =
        wary("check", "--format", "sarif", "../examples/quickstart.wary", "absent.wary");
    JsonObject run = check.list("runs").get(0);

    assertThat(SARIF.validate(check.out(), InputFormat.JSON)).isEmpty();
    assertThat(run.has("results")).isFalse();
    assertThat(run.get("invocations").toString())
        .contains("\"executionSuccessful\":false", "cannot read absent.wary");
  }

  @Test
  void theLogHasWhatGitHubAsksFor() {
    assertThat(wary("check", "--format", "sarif", "../examples/mistakes/breakfast.wary").out())
        .contains(
            "\"$schema\":",
            "\"fullDescription\":{\"text\"",
            "\"help\":{\"text\"",
            "\"executionSuccessful\":true");
  }
}
