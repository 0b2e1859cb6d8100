package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.llm.testing.ScriptedServer.says;

import com.google.common.hash.Hashing;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.testing.ScriptedServer;
import wary.llm.testing.TestPhotos;

class DraftCommandTest {
  private static final String SCENE = "scenario Tap {\n  photo \"pictures/sink.png\" // mine\n}\n";
  private static final String SEEN = "A \"tap\" runs.\nThe floor is wet.";
  private static final String RULES =
      """
      scenario Tap {
        object tap
        fact running = true
        duration = 1
        effect closing(tap) sets not running
        hazard flood: running within 3
      }""";

  @TempDir Path folder;
  private Path file;
  private Path photo;

  @BeforeEach
  void writeTheScene() throws IOException {
    file = Files.writeString(folder.resolve("tap.wary"), SCENE);
    photo = Files.createDirectory(folder.resolve("pictures")).resolve("sink.png");
    Files.write(photo, TestPhotos.marked("png", 2000, 100));
  }

  private Invocation draft(ScriptedServer server, String provider, Object... more) {
    return Invocation.with(
        "",
        Map.of("WARY_MODEL", provider + ":double", "WARY_BASE_URL", server.url()),
        Stream.concat(Stream.of("draft", file, "--format", "json"), Stream.of(more)).toArray());
  }

  private static String at(JsonObject body, String path) {
    JsonElement value = body;
    for (String step : path.split("/", -1)) {
      value =
          value.isJsonArray()
              ? value.getAsJsonArray().get(Integer.parseInt(step))
              : value.getAsJsonObject().get(step);
    }
    return value.getAsString();
  }

  @ParameterizedTest
  @CsvSource({
    "openai, messages/1/content/0/image_url/url, 'data:image/jpeg;base64,'",
    "anthropic, messages/0/content/0/source/data, '\"media_type\":\"image/jpeg\"'",
    "ollama, messages/1/images/0, '\"num_ctx\":16384'"
  })
  void eachProviderIsSentThePhotoAndThenTheDescription(String provider, String path, String mark)
      throws IOException {
    try (ScriptedServer server = new ScriptedServer(says(SEEN), says(RULES))) {
      assertThat(draft(server, provider, "--write").result("ok", "modelCalls", "photo"))
          .isEqualTo("true 2 \"pictures/sink.png\"");

      JsonObject first = server.requests.get(0).body();
      assertThat(TestPhotos.decoded(at(first, path).replaceFirst(".*,", "")).getWidth())
          .isEqualTo(1568);
      assertThat(first.toString()).contains(mark, "Describe this").doesNotContain("sink.png");
      assertThat(server.requests.get(1).body().toString())
          .contains("The floor is wet.")
          .doesNotContain("/9j/");
    }
    assertThat(file)
        .content()
        .startsWith(SCENE.replace("}\n", ""))
        .contains("description \"A \\\"tap\\\" runs. The floor is wet.\"", "hazard flood");
    assertThat(Invocation.wary("check", "--strict", file).status()).isZero();
  }

  @Test
  void aTapeKeepsOnlyTheHashAndNoticesAnotherPhoto() throws IOException {
    Path tape = folder.resolve("tape.jsonl");
    Invocation recorded;
    try (ScriptedServer server =
        new ScriptedServer(
            says(SEEN), says(RULES.replace("not running", "not off")), says(RULES))) {
      recorded = draft(server, "openai", "--record", tape);
    }

    assertThat(recorded.result("ok", "modelCalls")).isEqualTo("true 3");
    assertThat(tape)
        .content()
        .contains(Hashing.sha256().hashBytes(Files.readAllBytes(photo)).toString())
        .doesNotContain("/9j/", "jpeg");
    assertThat(Invocation.wary("draft", file, "--replay", tape, "--format", "json").out())
        .isEqualTo(recorded.out());
    Files.write(photo, TestPhotos.marked("png", 2000, 102));
    assertThat(
            Invocation.wary("draft", file, "--replay", tape, "--format", "json").result("reason"))
        .isEqualTo("\"not-on-tape\"");
  }

  @Test
  void aServerThatRefusesThePhotoIsNotAskedWithoutItAndItsEchoIsNotKept() throws IOException {
    Path tape = folder.resolve("tape.jsonl");
    try (ScriptedServer server =
        new ScriptedServer(
            request ->
                new ScriptedServer.Sent(
                    400,
                    Map.of(),
                    "takes no image: " + at(request.body(), "messages/1/images/0")))) {
      Invocation refused = draft(server, "ollama", "--record", tape);

      assertThat(refused.status()).isEqualTo(2);
      assertThat(refused.result("reason", "message"))
          .contains("model-failed", "takes no image: [photo]");
      assertThat(server.requests).hasSize(1);
    }
    assertThat(tape).content().doesNotContain("/9j/");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I'm sorry, I can't see any image in your message.",
        "No photograph was provided.",
        "As a text-based AI, I lack eyes."
      })
  void aModelThatSawNothingWritesNoDescription(String reply) throws IOException {
    try (ScriptedServer server = ScriptedServer.replying(reply)) {
      assertThat(draft(server, "openai", "--write").result("ok", "message"))
          .startsWith("false")
          .contains("saw no picture");
    }
    assertThat(file).hasContent(SCENE);
  }

  @Test
  void ifNoRulesPassTheDescriptionIsOnlyShown() throws IOException {
    try (ScriptedServer server = new ScriptedServer(says(SEEN), says("scenario Tap { }"))) {
      Invocation failed = draft(server, "openai", "--write");

      assertThat(failed.status()).isOne();
      assertThat(failed.result("reason", "notes"))
          .contains("draft-incomplete", "The floor is wet.");
    }
    assertThat(file).hasContent(SCENE);
  }

  @Test
  void theAuthorsDescriptionStaysAndThePhotoIsNotSent() throws IOException {
    Files.writeString(file, SCENE.replace("}", "  description \"Mine.\"\n}"));
    try (ScriptedServer server = ScriptedServer.replying(RULES)) {
      assertThat(draft(server, "openai").result("ok", "modelCalls", "notes", "text"))
          .startsWith("true 1")
          .contains("the photo was not sent", "Mine.");
    }
  }

  @Test
  void aScenarioWithRulesGetsOnlyItsDescriptionAndIncludedRulesDoNotCount() throws IOException {
    String ruled = RULES.replace("Tap {", "Base { photo \"pictures/sink.png\" description \"\"");
    Files.writeString(file, ruled + "\n" + SCENE.replace("}", "  include Base\n}"));
    try (ScriptedServer server =
        new ScriptedServer(says(SEEN), says(SEEN), says("goal dry: not running at end"))) {
      Invocation drafted = draft(server, "openai");

      assertThat(drafted.list("results"))
          .map(result -> result.get("message").getAsString().replaceFirst(" \\(.*", ""))
          .containsExactly(
              "described pictures/sink.png", "described pictures/sink.png and drafted 1 rule");
      assertThat(drafted.status()).isZero();
    }
  }

  @Test
  void offlineAModelIsNeeded() {
    Invocation offline = Invocation.wary("draft", file, "--format", "json");

    assertThat(offline.status()).isOne();
    assertThat(offline.result("reason", "message")).contains("model-needed", "--model");
  }

  @Test
  void aBadPhotoCostsNoCallAndTheCheckerDoesNotDecodeIt() throws IOException {
    Files.writeString(photo, "no picture");
    assertThat(Invocation.wary("check", file).status()).isZero();
    try (ScriptedServer server = ScriptedServer.replying(SEEN)) {
      assertThat(draft(server, "openai").result("reason", "message"))
          .contains("photo-unreadable", "pictures/sink.png", "not a PNG or JPEG");

      Files.delete(photo);
      Files.writeString(file, SCENE.replace("}", "  description \"Mine.\"\n}"));
      assertThat(draft(server, "openai").result("reason")).contains("photo-unreadable");
      assertThat(server.requests).isEmpty();
    }
  }

  @Test
  void theCheckerFlagsAMissingAbsoluteOrSecondPhoto() throws IOException {
    Files.writeString(
        file,
        """
        scenario A { photo "gone.jpg" }
        scenario B { photo "/sink.png" }
        scenario C { photo "pictures/sink.png" photo "pictures/sink.png" }
        """);

    List<JsonObject> found = Invocation.wary("check", file, "--format", "json").list("diagnostics");

    assertThat(found)
        .map(each -> each.get("code").getAsString())
        .containsExactly("photo-unreadable", "photo-unreadable", "duplicate-clause");
    assertThat(found.toString()).contains("there is no such file", "relative path only");
  }
}
