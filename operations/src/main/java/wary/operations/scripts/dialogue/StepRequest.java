package wary.operations.scripts.dialogue;

import static wary.llm.session.JsonSchemas.anyOf;
import static wary.llm.session.JsonSchemas.listOf;
import static wary.llm.session.JsonSchemas.object;
import static wary.llm.session.JsonSchemas.oneOf;

import com.google.common.collect.ImmutableMap;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.operations.scripts.matching.ActionPhrase;
import wary.operations.scripts.matching.ActionPhrases;
import wary.operations.scripts.matching.ObjectLexicon;
import wary.runtime.home.actions.Action;
import wary.runtime.home.world.House;

/** Tells a model about a house, and reads the list of steps that it answers with. */
public final class StepRequest {
  static final String KEY = "steps";
  static final int MAX_STEPS = 40;
  static final List<String> PLACES = List.of("object", "target");

  private static final Pattern EXPLANATION =
      Pattern.compile(
          "(?i)reason.*|expla.*|why|notes?|comments?|thought.*|rationale|purpose|description");
  private static final Pattern LABEL =
      Pattern.compile("(?i)action|verb|step|text|description|instruction|command");

  private final List<String> objects;
  private final ActionPhrases phrases;

  public StepRequest(House house, ActionPhrases phrases) {
    objects = ObjectLexicon.classesOf(house).stream().sorted().toList();
    this.phrases = phrases;
  }

  /** A server does not show the schema to the model, so the prompt describes the format too. */
  public String instructions(Prompts prompts, boolean asJson) {
    Stream<String> actions = phrases.usual().stream().map(ActionPhrase::text);
    return prompts.fill(
        asJson ? Prompt.SCRIPT_STEPS_JSON : Prompt.SCRIPT_STEPS,
        Map.of(
            "actions",
            actions.collect(Collectors.joining(", ")),
            "objects",
            String.join(", ", objects)));
  }

  /** Allows only this target's actions and this house's objects. */
  public JsonObject schema() {
    return object(ImmutableMap.of(KEY, listOf(stepSchema(phrases, objects), MAX_STEPS)));
  }

  /**
   * Returns the actions by their arity and by each name that a step may give them. Every way to say
   * an action is there, since a model that may not write "turn on" is forced into "turn to".
   */
  static Map<Integer, Map<String, Action>> actionsByName(ActionPhrases phrases) {
    Map<Integer, Map<String, Action>> byArity = new TreeMap<>();
    for (ActionPhrase usual : phrases.usual()) {
      Action action = usual.action();
      for (String text : action.phrases()) {
        ActionPhrase phrase = ActionPhrase.of(action, text);
        if (!phrase.reversed() || text.equals(usual.text())) {
          byArity
              .computeIfAbsent(action.arity(), any -> new LinkedHashMap<>())
              .putIfAbsent(name(phrase), action);
        }
      }
    }
    return byArity;
  }

  static JsonObject stepSchema(ActionPhrases phrases, List<String> objects) {
    List<JsonObject> shapes = new ArrayList<>();
    actionsByName(phrases)
        .forEach(
            (arity, actions) -> {
              ImmutableMap.Builder<String, JsonObject> fields = ImmutableMap.builder();
              fields.put("action", oneOf(List.copyOf(actions.keySet())));
              PLACES.subList(0, arity).forEach(place -> fields.put(place, oneOf(objects)));
              shapes.add(object(fields.buildOrThrow()));
            });
    return anyOf(shapes);
  }

  /**
   * Returns the steps in words, whether they came as JSON or as text, and whatever was asked for.
   */
  static String steps(ReplyText reply) throws UnusableReplyException {
    Optional<JsonElement> json = reply.json(KEY);
    if (json.isEmpty()) {
      return reply.prose();
    }
    if (!(json.get() instanceof JsonArray list)) {
      throw new UnusableReplyException("\"" + KEY + "\" must be a list");
    }
    List<String> steps = list.asList().stream().map(StepRequest::words).toList();
    // The schema closes the list at its bound. That is a cut, unless only a loop is lost.
    if (steps.size() == MAX_STEPS && RepetitionDetector.untilLoop(steps).size() == MAX_STEPS) {
      throw new UnusableReplyException("it ran into the limit of " + MAX_STEPS + " steps");
    }
    return String.join(". ", steps);
  }

  /** Puts the action first and the object next, however the model ordered its fields. */
  private static String words(JsonElement step) {
    Stream<JsonElement> parts;
    if (step instanceof JsonObject only
        && only.size() == 1
        && !LABEL.matcher(only.keySet().iterator().next()).matches()) {
      // The key is the action, as in {"open": "fridge"}.
      parts =
          only.entrySet().stream()
              .flatMap(field -> Stream.of(new JsonPrimitive(field.getKey()), field.getValue()));
    } else if (step instanceof JsonObject fields) {
      boolean namesAction =
          fields.keySet().stream().anyMatch(key -> key.matches("(?i)action|verb"));
      List<String> leading = List.of("object", "verb", "action");
      parts =
          fields.entrySet().stream()
              .filter(field -> !namesAction || !EXPLANATION.matcher(field.getKey()).matches())
              .sorted(
                  Comparator.comparingInt(
                      field -> -leading.indexOf(field.getKey().toLowerCase(Locale.ROOT))))
              .map(Map.Entry::getValue);
    } else if (step instanceof JsonArray list) {
      parts = list.asList().stream();
    } else {
      return step.isJsonNull() ? "" : step.getAsString();
    }
    return parts.map(StepRequest::words).collect(Collectors.joining(" "));
  }

  static String name(ActionPhrase phrase) {
    return phrase.text().replaceAll(" [xy]\\b", "");
  }
}
