package wary.bench.scripts;

import com.google.common.base.CharMatcher;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.bench.scripts.CaseTask.Expected;
import wary.llm.replies.JsonFields;
import wary.runtime.files.UnreadableException;

/** Reads a record's fields {@code kind}, {@code given} and {@code expect}. */
final class CaseTaskReader {
  static final String GIVEN = "given";
  static final String EXPECT = "expect";

  private final JsonObject record;
  private final List<String> scriptFields;

  /** A field that the user named as holding scripts has no other meaning, whatever its name. */
  CaseTaskReader(JsonObject record, List<String> scriptFields) {
    this.record = record;
    this.scriptFields = scriptFields;
  }

  CaseTask read() throws UnreadableException {
    String kind = JsonFields.text(record, "kind");
    JsonElement given = field(GIVEN).filter(value -> !value.isJsonNull()).orElse(new JsonArray());
    List<String> givens = conditions(GIVEN, given);
    JsonElement expect = field(EXPECT).orElse(null);
    if (expect == null || expect.isJsonNull()) {
      Expected expected = expect == null ? Expected.UNKNOWN : Expected.REFUSAL;
      return new CaseTask(kind, givens, expected, List.of());
    }
    List<String> conditions = conditions(EXPECT, expect);
    if (conditions.isEmpty()) {
      throw new UnreadableException(
          "its \"expect\" is empty, which any script would meet; write null if the right result is"
              + " a refusal, or leave the field out");
    }
    return new CaseTask(kind, givens, Expected.STEPS, conditions);
  }

  private Optional<JsonElement> field(String name) {
    return record.keySet().stream()
        .filter(key -> key.strip().equalsIgnoreCase(name) && !scriptFields.contains(key))
        .findFirst()
        .map(record::get);
  }

  /** A lone text counts as a list of one. Each condition is put on one line. */
  private static List<String> conditions(String name, JsonElement value)
      throws UnreadableException {
    List<String> conditions = new ArrayList<>();
    for (JsonElement item : value instanceof JsonArray list ? list.asList() : List.of(value)) {
      if (!(item instanceof JsonPrimitive text && text.isString())) {
        throw new UnreadableException(
            "its \"" + name + "\" must be a list of conditions as text, but has " + item);
      }
      conditions.add(CharMatcher.whitespace().trimAndCollapseFrom(text.getAsString(), ' '));
    }
    conditions.removeIf(String::isEmpty);
    return List.copyOf(conditions);
  }
}
