package wary.llm.model;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a model is asked, in no provider's format.
 *
 * @param turns the user's message, then the model's and the user's by turns
 * @param schema the JSON schema that the reply should follow, if any
 * @param maxTokens a limit that was raised after a cut-off, or null for that of the settings
 * @param photo goes with the first turn
 */
public record Request(
    String instructions,
    List<String> turns,
    @Nullable JsonObject schema,
    @Nullable Integer seed,
    @Nullable Integer maxTokens,
    @Nullable EncodedPhoto photo) {
  public Request {
    turns = List.copyOf(turns);
    // Requests are a tape's keys, and Gson hashes a parsed number differently from a set one.
    schema = schema == null ? null : JsonParser.parseString(schema.toString()).getAsJsonObject();
  }

  public Request(
      String instructions,
      List<String> turns,
      @Nullable JsonObject schema,
      @Nullable Integer seed) {
    this(instructions, turns, schema, seed, null, null);
  }

  public Request withMaxTokens(@Nullable Integer limit) {
    return new Request(instructions, turns, schema, seed, limit, photo);
  }

  public Request withSchema(@Nullable JsonObject other) {
    return new Request(instructions, turns, other, seed, maxTokens, photo);
  }

  public Request withPhoto(EncodedPhoto shown) {
    return new Request(instructions, turns, schema, seed, maxTokens, shown);
  }

  public Request followedBy(String reply, String answer) {
    return new Request(
        instructions,
        Stream.concat(turns.stream(), Stream.of(reply, answer)).toList(),
        schema,
        seed,
        maxTokens,
        photo);
  }

  public Request withPostscript(String text) {
    List<String> longer = new ArrayList<>(turns);
    longer.set(turns.size() - 1, turns.get(turns.size() - 1) + "\n\n" + text);
    return new Request(instructions, longer, schema, seed, maxTokens, photo);
  }

  public int characters() {
    return instructions.length() + turns.stream().mapToInt(String::length).sum();
  }
}
