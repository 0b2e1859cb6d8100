package wary.llm.providers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wary.llm.testing.ScriptedServer.says;
import static wary.llm.testing.ScriptedServer.status;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.llm.model.ModelSettings;
import wary.llm.model.Provider;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.model.Usage;
import wary.llm.session.JsonSchemas;
import wary.llm.session.ModelSession;
import wary.llm.testing.Doubles;
import wary.llm.testing.ScriptedServer;
import wary.runtime.work.Cancellation;

/** What is sent to each provider, and how its answers are read. */
class WireFormatTest {
  static final String KEY = "sk-not-a-real-key";
  static final Request REQUEST =
      new Request(
          "rules",
          List.of("task"),
          JsonSchemas.object(
              ImmutableMap.of("steps", JsonSchemas.listOf(JsonSchemas.oneOf(List.of("sit")), 9))),
          42);

  static ModelServer connect(String model, ScriptedServer server) {
    return connect(model, server, Map.of("OPENAI_API_KEY", KEY, "ANTHROPIC_API_KEY", KEY + "-2"));
  }

  static ModelServer connect(String model, ScriptedServer server, Map<String, String> environment) {
    return new ModelServer(
        ModelSettings.defaults(model),
        new ConnectionOptions(
            Provider.of(model).address(server.url()), Duration.ofMinutes(2), 2, environment));
  }

  private static ScriptedServer.Received sent(String model, Request request) throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("fine")) {
      assertThat(connect(model, server).reply(request, Cancellation.NEVER))
          .isEqualTo(
              new Reply(
                  "fine", Reply.Ending.FINISHED, new Usage(1, 100, 7, false), List.of(), "double"));
      assertThat(server.requests.get(0).headers()).doesNotContainKeys("upgrade", "http2-settings");
      assertThat(server.requests.get(0).body().toString()).contains("rules", "task");
      return server.requests.get(0);
    }
  }

  @Test
  void aCompatibleServerGetsMaxTokensAndAStrictSchema() throws IOException {
    ScriptedServer.Received request =
        sent("openai:org/tiny:q4", REQUEST.followedBy("bad", "again"));

    assertThat(request.path()).isEqualTo("/v1/chat/completions");
    assertThat(request.headers()).containsEntry("authorization", "Bearer " + KEY);
    assertThat(request.body().toString())
        .contains(
            "\"model\":\"org/tiny:q4\"",
            "\"max_tokens\":4096",
            "\"temperature\":0.0",
            "\"seed\":42",
            "\"strict\":true",
            REQUEST.schema().toString())
        .containsSubsequence("system", "user", "assistant", "bad", "user", "again")
        .doesNotContain("max_completion_tokens");
  }

  @ParameterizedTest
  @CsvSource({"''", "/", "/chat/completions"})
  void azureGetsItsVersionAndItsKeyHeader(String ending) throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("fine")) {
      String url = server.url() + "/deployments/d" + ending + "?api-version=2025-01-01-preview";
      new ModelServer(
              ModelSettings.defaults("openai:d"),
              new ConnectionOptions(
                  Provider.OPENAI.address(url),
                  Duration.ofMinutes(2),
                  0,
                  Map.of("OPENAI_API_KEY", KEY)))
          .reply(REQUEST, Cancellation.NEVER);

      assertThat(server.requests.get(0).path())
          .isEqualTo("/v1/deployments/d/chat/completions?api-version=2025-01-01-preview");
      assertThat(server.requests.get(0).headers()).containsEntry("api-key", KEY);
    }
  }

  @Test
  void aLargeSchemaIsSentWithinOpenAisLimits() throws IOException {
    ScriptedServer.Received request =
        sent("openai:m", REQUEST.withSchema(SchemaLimitsTest.repeating(400, "thing")));

    assertThat(request.body().toString()).containsOnlyOnce("thing399").contains("$defs");
    assertThat(request.headers()).doesNotContainKey("api-key");
  }

  @Test
  void aReasoningModelGetsMaxCompletionTokensAndMoreOfThem() throws IOException {
    assertThat(sent("openai:o3-mini", REQUEST).body().toString())
        .contains("\"max_completion_tokens\":16384")
        .doesNotContain("max_tokens");
  }

  @Test
  void anthropicGetsItsOwnKeyAndNoUpperBound() throws IOException {
    ScriptedServer.Received request = sent("anthropic:claude", REQUEST);

    assertThat(request.path()).isEqualTo("/v1/messages");
    assertThat(request.headers())
        .containsEntry("x-api-key", KEY + "-2")
        .containsKey("anthropic-version")
        .doesNotContainKey("authorization");
    assertThat(request.body().toString())
        .contains("\"max_tokens\":4096", "json_schema", "\"enum\":[\"sit\"]")
        .doesNotContain("maxItems", "seed");
  }

  @Test
  void ollamaKeepsItsContextAfterALongPrompt() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("fine")) {
      var model = connect("ollama:llama3", server);
      model.reply(
          new Request("rules", List.of("word ".repeat(20_000)), null, 1), Cancellation.NEVER);
      model.reply(REQUEST, Cancellation.NEVER);

      assertThat(server.requests.get(1).body().get("options").toString())
          .contains("\"num_ctx\":65536");
    }
  }

  @Test
  void ollamaGetsNoKeyAndAContextThatHoldsThePrompt() throws IOException {
    ScriptedServer.Received request =
        sent(
            "ollama:llama3:8b",
            new Request("rules", List.of("task" + " word".repeat(20_000)), REQUEST.schema(), 42));

    assertThat(request.path()).isEqualTo("/api/chat");
    assertThat(request.headers().toString()).doesNotContain(KEY);
    assertThat(request.body().get("format")).isEqualTo(REQUEST.schema());
    assertThat(request.body().get("options").toString())
        .contains("\"num_ctx\":65536", "\"num_predict\":4096", "\"seed\":42");
  }

  @ParameterizedTest
  @CsvSource({
    "openai, half, length, CUT_OFF",
    "openai, half, content_filter, REFUSED",
    "openai, half, 'content_filter: RECITATION', REFUSED",
    "openai, all, eos, FINISHED",
    "openai, all, STOP, FINISHED",
    "openai, half, model_length, CUT_OFF",
    "openai, half, repetition, CUT_OFF",
    "openai, '{\"steps\": [\"sit\",', stop, CUT_OFF",
    "openai, '', stop, FINISHED",
    "anthropic, half, max_tokens, CUT_OFF",
    "anthropic, half, model_context_window_exceeded, CUT_OFF",
    "anthropic, half, refusal, REFUSED",
    "anthropic, '', end_turn, FINISHED",
    "ollama, half, length, CUT_OFF",
    "ollama, '', stop, FINISHED"
  })
  void eachStopReasonIsKept(String provider, String content, String stopReason, Reply.Ending ending)
      throws IOException {
    try (ScriptedServer server = new ScriptedServer(says(content, stopReason))) {
      Reply reply = connect(provider + ":m", server).reply(REQUEST, Cancellation.NEVER);

      assertThat(reply.ending()).isEqualTo(ending);
      assertThat(reply.text()).isEqualTo(content);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      openai    | {"choices":[{"finish_reason":"stop","message":{"content":"sit","reasoning_content":"hm"}}]}                                 | sit | FINISHED
      openai    | {"choices":[{"finish_reason":"stop","message":{"content":null,"refusal":"No."}}]}                                           | No. | REFUSED
      anthropic | {"content":[{"type":"thinking","thinking":"hm","signature":"s"},{"type":"text","text":"sit"}],"stop_reason":"end_turn"}     | sit | FINISHED
      ollama    | {"message":{"role":"assistant","content":"sit","thinking":"hm"},"done":true}                                                | sit | FINISHED
      openai    | {"choices":[{"finish_reason":"stop","message":{"content":[{"type":"reasoning","text":"hm"},{"type":"text","text":"sit"}]}}]} | sit | FINISHED
      openai    | {"choices":[{"finish_reason":"stop","message":{"content":null,"reasoning":"[1]"}}]}                                         | [1] | FINISHED
      openai    | {"choices":[{"finish_reason":"stop","message":{"content":"","reasoning_content":"or sit, or [1]"}}]}                        | ``  | FINISHED
      ollama    | {"message":{"content":"","thinking":"[1]"},"done":true,"done_reason":"stop"}                                                | [1] | FINISHED
      openai    | {"choices":[{"finish_reason":"stop","native_finish_reason":"MAX_TOKENS","message":{"content":"si"}}]}                       | si  | CUT_OFF
      openai    | {"choices":[{"finish_reason":null,"message":{"content":"[1]"}}],"error":null}                                               | [1] | FINISHED
      ollama    | {"message":{"content":"[1"},"done":true}                                                                                    | [1  | CUT_OFF
      anthropic | {"content":[],"stop_reason":"refusal","stop_details":{"category":"bio","explanation":"No."}}                                | No. (category: bio) | REFUSED
      anthropic | {"content":[],"stop_reason":"refusal"}                                                                                      | the server's stop reason was "refusal" | REFUSED
      ollama    | {"message":{"role":"assistant","content":"si"},"done":false}                                                                | si  | CUT_OFF
      """)
  void fieldsBesideTheTextAreNotTakenForIt(
      String provider, String body, String text, Reply.Ending ending) throws IOException {
    try (ScriptedServer server = new ScriptedServer(status(200, body))) {
      Reply reply = connect(provider + ":m", server).reply(REQUEST, Cancellation.NEVER);

      assertThat(List.of(reply.text(), reply.ending(), reply.usage().estimated()))
          .containsExactly(text, ending, true);
    }
  }

  @Test
  void aLoopbackCallPassesTheProxyBy() throws IOException {
    try (ScriptedServer proxy = ScriptedServer.replying("proxy");
        ScriptedServer server = ScriptedServer.replying("direct")) {
      assertThat(
              connect("openai:m", server, Map.of("http_proxy", proxy.url().replace("/v1", "")))
                  .reply(REQUEST, Cancellation.NEVER)
                  .text())
          .isEqualTo("direct");
      assertThat(proxy.requests).isEmpty();
    }
  }

  /** Only the choice is tested; nothing is sent. */
  @Test
  void anyOtherCallHonoursIt() {
    URI remote = URI.create("https://models.example/v1");

    assertThat(
            ProxyChooser.choose(remote, Map.of("HTTPS_PROXY", "http://127.0.0.1:3128"))
                .select(remote)
                .toString())
        .contains("127.0.0.1:3128");
    assertThat(
            ProxyChooser.choose(
                remote, Map.of("HTTPS_PROXY", "http://127.0.0.1:3128", "NO_PROXY", "a, .example")))
        .isSameAs(HttpClient.Builder.NO_PROXY);
    assertThatThrownBy(
            () ->
                ProxyChooser.choose(remote, Map.of("https_proxy", "http://me:secret@127.0.0.1:1")))
        .hasMessageContaining("HTTPS_PROXY")
        .hasMessageNotContaining("secret");
  }

  @ParameterizedTest
  @CsvSource({
    "tiny, , PROVIDER:NAME",
    "acme:tiny, , is unknown",
    "openai:tiny, , needs OPENAI_API_KEY",
    "anthropic:tiny, , needs ANTHROPIC_API_KEY",
    "openai:tiny, localhost:8000, must look like",
    "openai:tiny, http://me:secret@localhost/v1, no password",
    "openai:tiny, http://localhost/v1?api-version=1&key=secret, or query",
    "openai:tiny, http://localhost/v1?key=secret?api-version=1, or query",
    "ollama:tiny, http://localhost?key=secret, or query"
  })
  void aBadChoiceIsRefusedBeforeAnyCall(String model, String url, String cause) {
    assertThatThrownBy(() -> ModelSession.open(new Doubles.Choice(model, url), Map.of()))
        .hasMessageContaining(cause)
        .hasMessageNotContaining("secret");
  }

  @Test
  void aKeyAloneNamesNoModel() {
    assertThat(
            ModelSession.open(
                new Doubles.Choice(null, null), Map.of("OPENAI_API_KEY", KEY, "WARY_MODEL", "")))
        .isEmpty();
  }
}
