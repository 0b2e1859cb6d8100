package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.testing.ScriptedServer;

class FixAndGenerateTest {
  private static final String SIT =
      "// mine\nscript S in Apartment {\n  [SIT] <sofa> (1)\n  [GRAB] <piano> (1)\n}\n";
  private static final String SAT =
      "// mine\nscript S in Apartment {\n  [WALK] <sofa> (1)\n  [SIT] <sofa> (1)\n}\n";
  private static final String HOLE =
      "// mine\nscript S in Apartment {\n  description \"Turn on the tv.\"\n}\n";

  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("a.wary"), text);
  }

  @Test
  void fixShowsADiffAndWritesOnlyWhenAsked() throws IOException {
    Path file = file(SIT);
    Invocation shown = wary("fix", file);

    assertThat(shown.status()).isZero();
    assertThat(shown.out())
        .contains("\n+  [WALK] <sofa> (1)\n   [SIT] <sofa> (1)\n-  [GRAB] <piano> (1)\n");
    assertThat(shown.err()).contains("dropped [GRAB] <piano> (1): this house has no <piano>");
    assertThat(file).hasContent(SIT);
    assertThat(wary("fix", "--write", file).status()).isZero();
    assertThat(file).hasContent(SAT);
  }

  @Test
  void fixCountsItsChanges() throws IOException {
    assertThat(
            wary("fix", "--format", "json", file(SIT))
                .result("ok", "source", "modelCalls", "inserted", "dropped", "replaced", "steps"))
        .isEqualTo("true \"offline\" 0 1 1 0 [\"[WALK] <sofa> (1)\",\"[SIT] <sofa> (1)\"]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SIT + "script T in Apartment { [WALK",
        "house H from \"gone.json\" script S in H { [SLEEP] }",
        "script S in Apartment { [FLY] <tv> (1) }"
      })
  void badInputIsLeftAsItWas(String text) throws IOException {
    Path file = file(text);

    assertThat(wary("fix", "--write", file).status()).isOne();
    assertThat(file).hasContent(text);
  }

  @Test
  void generateWorksOfflineAndSaysSo() throws IOException {
    Path file = Files.writeString(folder.resolve("tv.txt"), "TV\r\nTurn on the tv.");
    Invocation result = wary("generate", "--write", "--format", "json", file);

    assertThat(result.err()).contains("offline");
    assertThat(result.result("ok", "source", "modelCalls")).isEqualTo("true \"offline\" 0");
    assertThat(Files.readString(file))
        .isEqualTo(
            "TV\r\nTurn on the tv.\r\n\r\n[WALK] <tv> (1)\r\n[SWITCHON] <tv> (1)\r\n# wary: expect <tv> is on\r\n");
  }

  @Test
  void generateUsesTheModelFromTheEnvironment() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("switch on tv")) {
      Invocation result =
          Invocation.with(
              HOLE,
              Map.of("WARY_MODEL", "openai:double", "WARY_BASE_URL", server.url()),
              "generate",
              "--format",
              "json",
              "-");

      assertThat(result.result("ok", "source", "modelCalls", "steps"))
          .isEqualTo("true \"model\" 1 [\"[WALK] <tv> (1)\",\"[SWITCHON] <tv> (1)\"]");
      assertThat(server.requests)
          .singleElement()
          .extracting(request -> request.headers().get("authorization"))
          .isNull();
    }
  }

  @Test
  void aModelThatFailsIsExitTwoWithNoFallingBack() throws IOException {
    ScriptedServer gone = ScriptedServer.replying("unused");
    gone.close();
    Path file = file(HOLE);
    Invocation result =
        wary(
            "generate",
            "--write",
            "--format",
            "json",
            "--model",
            "openai:double",
            "--base-url",
            gone.url(),
            file);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(gone.url(), "cannot be reached").doesNotContain("\tat ");
    assertThat(result.result("ok", "reason")).isEqualTo("false \"model-failed\"");
    assertThat(file).hasContent(HOLE);
  }
}
