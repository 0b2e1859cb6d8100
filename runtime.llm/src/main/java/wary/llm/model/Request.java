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
 */
public record Request(
    String instructions, List<String> turns, @Nullable JsonObject schema, @Nullable Integer seed) {
  public Request {
    turns = List.copyOf(turns);
    // Gson hashes a number that it parsed differently from one that was set, and requests are a
    // tape's keys.
    schema = schema == null ? null : JsonParser.parseString(schema.toString()).getAsJsonObject();
  }

  public Request followedBy(String reply, String answer) {
    return new Request(
        instructions,
        Stream.concat(turns.stream(), Stream.of(reply, answer)).toList(),
        schema,
        seed);
  }

  public Request withPostscript(String text) {
    List<String> longer = new ArrayList<>(turns);
    longer.set(turns.size() - 1, turns.get(turns.size() - 1) + "\n\n" + text);
    return new Request(instructions, longer, schema, seed);
  }

  int characters() {
    return instructions.length() + turns.stream().mapToInt(String::length).sum();
  }
}
