package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.lowering.Apartment;
import wary.runtime.testing.SharedData;

/**
 * Drives generation against a real model under llama.cpp. It tests Wary, not how clever the model
 * is.
 */
@EnabledIfSystemProperty(
    named = "wary.realModel",
    matches = ".+",
    disabledReason = "run tools/real-model")
class RealModelTest {
  private static final List<String> DESCRIPTIONS =
      List.of(
          "I turn on the tv and sit on the sofa.",
          "Pick up the plate and put it in the sink.",
          "Get the milk from the fridge and drink it.",
          "Read a book in bed.",
          "Brush your teeth.",
          "Make some toast.");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void realRepliesGiveCheckedScriptsOrAReason(boolean constrained) throws IOException {
    String holes =
        IntStream.range(0, DESCRIPTIONS.size())
            .mapToObj(
                index ->
                    "script S%d in Apartment { description \"%s\" }\n"
                        .formatted(index, DESCRIPTIONS.get(index)))
            .collect(Collectors.joining());
    Path tape = folder.resolve("tape.jsonl");
    List<Object> line =
        new ArrayList<>(
            List.of(
                "generate",
                "--format",
                "json",
                "--model",
                "openai:local",
                "--base-url",
                System.getProperty("wary.realModel"),
                "--max-tokens",
                constrained ? 1000 : 200,
                "--attempts",
                2,
                "--timeout",
                600,
                "--record",
                tape,
                "-"));
    if (!constrained) {
      line.add("--no-constraints");
    }
    Invocation live = Invocation.with(holes, Map.of(), line.toArray());

    for (JsonObject result : live.list("results")) {
      System.out.printf(
          "%s %s %s calls=%s %s%n",
          constrained ? "schema" : "plain",
          result.get("name"),
          result.get("reason"),
          result.get("modelCalls"),
          result.get("steps"));
      if (result.get("ok").getAsBoolean()) {
        assertThat(Invocation.with(result.get("text").getAsString(), Map.of(), "run", "-").status())
            .isZero();
      } else {
        assertThat(result.get("reason").getAsString())
            .matches(
                "reply-.*|not-understood|cannot-be-done|expectation-failed|search-incomplete|empty-answer");
      }
    }
    assertThat(live.list("results")).anyMatch(result -> result.get("ok").getAsBoolean());
    assertThat(
            Invocation.with(
                    holes,
                    Map.of(),
                    "generate",
                    "--format",
                    "json",
                    "--attempts",
                    2,
                    "--replay",
                    tape,
                    "-")
                .out())
        .isEqualTo(live.out());
    if (constrained) {
      Pattern named = Pattern.compile("\"(?:object|target)\":\\s*\"([^\"]*)\"");
      assertThat(
              SharedData.records(tape).stream()
                  .map(exchange -> exchange.getAsJsonObject("reply").get("text").getAsString())
                  .flatMap(text -> named.matcher(text).results().map(found -> found.group(1)))
                  .map(name -> name.replaceFirst("_\\d+$", ""))
                  .filter(name -> !name.matches("anything|anywhere")))
          .isNotEmpty()
          .isSubsetOf(Apartment.house().classNames());
    }
  }
}
