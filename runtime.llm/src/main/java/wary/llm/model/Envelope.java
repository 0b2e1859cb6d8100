package wary.llm.model;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.revise.Usage;

/**
 * What the three protocols say around a reply's text: why it ended, what it cost, what went wrong.
 */
final class Envelope {
  private static final int CHARACTERS_PER_TOKEN = 4;
  private static final Set<String> REFUSALS = Set.of("content_filter", "refusal");
  private static final Set<String> CUTS =
      Set.of("length", "max_tokens", "model_context_window_exceeded", "pause_turn");

  private final JsonElement body;

  Envelope(String text) {
    JsonElement parsed;
    try {
      parsed = JsonParser.parseString(text);
    } catch (JsonParseException e) {
      parsed = new JsonObject();
    }
    body = parsed;
  }

  Reply.Ending ending() {
    String reason = first("choices.0.finish_reason", "stop_reason", "done_reason").orElse("");
    if (REFUSALS.contains(reason) || refusal().isPresent()) {
      return Reply.Ending.REFUSED;
    }
    return CUTS.contains(reason) || first("done").equals(Optional.of("false"))
        ? Reply.Ending.CUT_OFF
        : Reply.Ending.FINISHED;
  }

  /** The fault is the server's, not the model's. */
  boolean brokeOff() {
    return first("choices.0.finish_reason").filter(Set.of("error", "abort")::contains).isPresent();
  }

  String model() {
    // llama.cpp gives the path of its weights.
    return first("model").orElse("").replaceFirst("^(?:/|[A-Za-z]:\\\\).*[/\\\\]", "");
  }

  /** Some compatible servers send the content as a list of parts, thinking among them. */
  Optional<String> textParts() {
    if (!(at(body, "choices.0.message.content") instanceof JsonArray parts)) {
      return Optional.empty();
    }
    return Optional.of(
        parts.asList().stream().map(part -> text(part, "text")).collect(Collectors.joining()));
  }

  Optional<String> refusal() {
    return first("choices.0.message.refusal");
  }

  Usage usage(Request request, String text) {
    Optional<Long> input = number("usage.prompt_tokens", "usage.input_tokens", "prompt_eval_count");
    Optional<Long> output = number("usage.completion_tokens", "usage.output_tokens", "eval_count");
    return new Usage(
        1,
        input.orElse((long) request.characters() / CHARACTERS_PER_TOKEN),
        output.orElse((long) text.length() / CHARACTERS_PER_TOKEN),
        input.isEmpty() || output.isEmpty());
  }

  Optional<String> errorMessage() {
    return first("error.message", "error", "message", "detail");
  }

  /** OpenRouter reports a failure further upstream inside a successful answer. */
  Optional<Integer> errorStatus() {
    return number("error.code").map(Long::intValue);
  }

  private Optional<Long> number(String... paths) {
    return first(paths).filter(value -> value.matches("\\d{1,9}")).map(Long::valueOf);
  }

  private Optional<String> first(String... paths) {
    return Stream.of(paths)
        .map(path -> text(body, path))
        .filter(value -> !value.isBlank())
        .findFirst();
  }

  private static String text(JsonElement root, String path) {
    return at(root, path) instanceof JsonPrimitive value ? value.getAsString() : "";
  }

  private static @Nullable JsonElement at(JsonElement root, String path) {
    JsonElement at = root;
    for (String part : path.split("\\.", -1)) {
      if (at instanceof JsonArray array) {
        at = array.isEmpty() ? null : array.get(0);
      } else {
        at = at instanceof JsonObject object ? object.get(part) : null;
      }
    }
    return at;
  }
}
