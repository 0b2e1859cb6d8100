package wary.llm.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.llm.testing.ScriptedServer;

class OpenAiModelTest {
  private static final String KEY = "sk-not-a-real-key";

  private static String ask(ScriptedServer server) {
    return Models.choose("openai:org/tiny:q4", server.url(), Map.of("OPENAI_API_KEY", KEY))
        .orElseThrow()
        .reply("rules", "task");
  }

  @Test
  void sendsOneChatRequestOverPlainHttp11() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("hm, well</think> walk to tv ")) {
      assertThat(ask(server)).isEqualTo("walk to tv");
      assertThat(server.requests)
          .singleElement()
          .satisfies(
              request -> {
                assertThat(request.path()).isEqualTo("/v1/chat/completions");
                assertThat(request.authorization()).isEqualTo("Bearer " + KEY);
                assertThat(request.upgrade()).isNull();
                assertThat(request.body().get("model").getAsString()).isEqualTo("org/tiny:q4");
                assertThat(request.body().get("messages").toString())
                    .containsSubsequence("system", "rules", "user", "task");
              });
    }
  }

  @ParameterizedTest
  @CsvSource({
    "walk to, length, cut off",
    "<think>so, stop, cut off",
    "'', stop, empty reply",
    "no, content_filter, refused"
  })
  void neverAcceptsAnUnfinishedReply(String content, String finishReason, String cause)
      throws IOException {
    try (ScriptedServer server = ScriptedServer.replying(content, finishReason)) {
      assertThatThrownBy(() -> ask(server))
          .isInstanceOf(ModelException.class)
          .hasMessageContaining(cause);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "401, bad key " + KEY + ", check OPENAI_API_KEY",
    "404, nope, ends in /v1",
    "500, on fire, status 500: on fire",
    "200, <html>, other than a chat completion",
    "200, {}, other than a chat completion"
  })
  void namesTheCauseAndNeverTheKey(int status, String body, String cause) throws IOException {
    try (ScriptedServer server = new ScriptedServer(status, body)) {
      assertThatThrownBy(() -> ask(server))
          .isInstanceOf(ModelException.class)
          .hasMessageContaining(cause)
          .hasMessageNotContaining(KEY);
    }
  }

  @Test
  void aServerThatIsGoneIsNamed() throws IOException {
    ScriptedServer server = ScriptedServer.replying("unused");
    server.close();

    assertThatThrownBy(() -> ask(server))
        .hasMessageContaining(server.url())
        .hasMessageContaining("cannot be reached");
  }

  @ParameterizedTest
  @CsvSource({
    "tiny, , PROVIDER:NAME",
    "ollama:tiny, , not supported yet",
    "acme:tiny, , is unknown",
    "openai:tiny, , needs OPENAI_API_KEY",
    "openai:tiny, localhost:8000, must look like",
    "openai:tiny, http://me:secret@localhost/v1, no password"
  })
  void aBadChoiceIsRefusedBeforeAnyCall(String model, String url, String cause) {
    assertThatThrownBy(() -> Models.choose(model, url, Map.of()))
        .hasMessageContaining(cause)
        .hasMessageNotContaining("secret");
  }

  @Test
  void aKeyAloneNamesNoModel() {
    assertThat(Models.choose(null, null, Map.of("OPENAI_API_KEY", KEY, "WARY_MODEL", "")))
        .isEmpty();
  }
}
