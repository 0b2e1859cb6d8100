package wary.bench.eai.evaluator;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One key of an answer and its list, such as {@code "WALK": ["light", 411]}, not yet checked. */
record WrittenStep(String verb, List<JsonElement> items) {
  static final String OVERLOOKED = "a step with [] is overlooked; write [ ], with a space";

  private static final Pattern EMPTY_LIST = Pattern.compile("\\w[\"']\\s*+:\\s*+\\[]");
  private static final Pattern ENTRY = Pattern.compile("(?U)\"(\\w++)\" ?+: ?+(\\[[^\\]]*+\\])");
  private static final Pattern BLANKS = Pattern.compile("(?U)[\\s\\x1c-\\x1f]++");
  private static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  /**
   * Finds the steps by a pattern, since keys repeat. Whatever stands around them is passed over.
   */
  static List<WrittenStep> findAll(String answer, Rules rules) throws AnswerException {
    String text = BLANKS.matcher(answer.replace("\n", "").replace('\'', '"')).replaceAll(" ");
    List<WrittenStep> steps = new ArrayList<>();
    // No step can end after the last bracket, and looking for one there takes quadratic time.
    Matcher entry = ENTRY.matcher(text).region(0, text.lastIndexOf(']') + 1);
    while (entry.find()) {
      if (rules == Rules.OFFICIAL && entry.group(2).equals("[]")) {
        continue;
      }
      try {
        steps.add(
            new WrittenStep(
                entry.group(1), STRICT.fromJson(entry.group(2), JsonArray.class).asList()));
      } catch (JsonParseException e) {
        throw new AnswerException(ErrorClass.PARSING, "the list is not JSON in " + entry.group());
      }
    }
    if (steps.isEmpty()) {
      throw new AnswerException(
          ErrorClass.PARSING,
          hasEmptyList(answer)
              ? OVERLOOKED
              : "the answer has no step of the form \"ACTION\": [...]");
    }
    return steps;
  }

  static boolean hasEmptyList(String answer) {
    return EMPTY_LIST.matcher(answer).find();
  }

  /** Returns the items without their quotes, since an id may be a number or a string. */
  List<String> words() {
    return items.stream()
        .map(item -> item.isJsonPrimitive() ? item.getAsString() : item.toString())
        .toList();
  }

  boolean hasNestedItem() {
    return items.stream().anyMatch(JsonElement::isJsonObject);
  }

  @Override
  public String toString() {
    return '"' + verb + "\": " + items;
  }
}
