package wary.operations.scripts.dialogue;

import static wary.llm.session.JsonSchemas.anyOf;
import static wary.llm.session.JsonSchemas.listOf;
import static wary.llm.session.JsonSchemas.object;
import static wary.llm.session.JsonSchemas.oneOf;
import static wary.llm.session.JsonSchemas.string;
import static wary.llm.session.JsonSchemas.upTo;

import com.google.common.collect.ImmutableMap;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.operations.scripts.examples.Example;
import wary.operations.scripts.matching.ActionPhrase;
import wary.operations.scripts.matching.ActionPhrases;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.Thing;

/** Words the request for a task's conditions and steps, and gives the schema of the reply. */
final class TaskRequest {
  static final int MAX_CONDITIONS = 24;

  private static final int MAX_COUNT = 12;
  private static final int MAX_STEPS_IN_ORDER = 8;
  private static final int MAX_IMPOSSIBLE_PARTS = 4;

  private static final List<String> STATES =
      List.of("on", "off", "open", "closed", "plugged in", "unplugged", "clean", "held");

  private final Script.Task task;
  private final ActionPhrases phrases;
  private final ThingNames names;
  private final HouseDescription house;

  TaskRequest(Script.Task task, ActionPhrases phrases, ThingNames names, List<Thing> shown) {
    this.task = task;
    this.phrases = phrases;
    this.names = names;
    house = new HouseDescription(task.start().state(), names, shown);
  }

  /** What changes least comes first, so that a server can reuse its work on an earlier request. */
  String instructions(Prompts prompts, TaskReading reading, List<Example> examples) {
    String actions =
        phrases.usual().stream().map(ActionPhrase::text).collect(Collectors.joining(", "));
    List<String> parts = new ArrayList<>();
    parts.add(prompts.fill(Prompt.SCRIPT_TASK, Map.of("actions", actions, "house", house.text())));
    if (!task.safety().rules().isEmpty()) {
      parts.add(
          "The steps must keep the rules of this scenario, one step a tick:\n"
              + task.safety().rules());
    }
    examples.forEach(example -> parts.add(shown(example)));
    List<HouseCondition> binding =
        Stream.concat(task.expectations().stream(), reading.conditions().stream())
            .distinct()
            .toList();
    if (!binding.isEmpty()) {
      parts.add(
          "These must be true after the steps, whatever else the request needs:\n"
              + names.inModelsWords(written(binding, "\n")));
    }
    for (Gap gap : reading.gaps()) {
      if (gap.reason() == Gap.Reason.CANNOT_BE_DONE) {
        parts.add("Write no step for this part: " + gap.message());
      }
    }
    return String.join("\n\n", parts);
  }

  private String shown(Example example) {
    String steps =
        example.steps().stream()
            .map(
                step ->
                    inWords(
                        phrases,
                        step.verb(),
                        step.objects().stream().map(ObjectRef::name).toList()))
            .collect(Collectors.joining(", "));
    return "For \"%s\", in another home, the steps were: %s"
            .formatted(example.description().strip(), steps)
        + (example.expectations().isEmpty()
            ? ""
            : "\nThe conditions were: " + written(example.expectations(), "; "));
  }

  private static String written(List<HouseCondition> conditions, String separator) {
    return conditions.stream().map(ConditionWriter::write).collect(Collectors.joining(separator));
  }

  /** Returns a text such as "put plate_123 in sink". */
  static String inWords(ActionPhrases phrases, String verb, List<String> objects) {
    for (ActionPhrase phrase : phrases.usual()) {
      if (phrase.action().name().equals(verb) && phrase.action().arity() == objects.size()) {
        return Arrays.stream(phrase.text().split(" ", -1))
            .map(word -> word.matches("[xy]") ? objects.get(word.equals("x") ? 0 : 1) : word)
            .collect(Collectors.joining(" "));
      }
    }
    return (verb.toLowerCase(Locale.ROOT) + " " + String.join(" ", objects)).strip();
  }

  JsonObject schema() {
    JsonObject step = StepRequest.stepSchema(phrases, house.namesInSteps());
    JsonObject impossible = object(ImmutableMap.of("words", string(), "reason", string()));
    return object(
        ImmutableMap.of(
            TaskReplyReader.CONDITIONS,
            upTo(conditionSchema(), MAX_CONDITIONS),
            StepRequest.KEY,
            upTo(step, StepRequest.MAX_STEPS),
            TaskReplyReader.CANNOT,
            upTo(impossible, MAX_IMPOSSIBLE_PARTS)));
  }

  /** One list of names serves every field, so that a provider's limits need it only once. */
  private JsonObject conditionSchema() {
    List<String> all = new ArrayList<>(house.namesInConditions());
    all.addAll(List.of(ConditionReader.ANYTHING, ConditionReader.ANYWHERE));
    JsonObject name = oneOf(all);
    JsonObject character = oneOf(List.of(HouseBuilder.CHARACTER));
    JsonObject state = oneOf(STATES);
    JsonObject relation = oneOf(List.of("in", "on", "not in", "not on"));
    JsonObject posture = oneOf(List.of("sitting", "lying"));
    JsonObject stance = oneOf(List.of("near", "facing"));
    JsonObject count =
        oneOf(
            Stream.concat(
                    Stream.of("all"), IntStream.rangeClosed(1, MAX_COUNT).mapToObj(String::valueOf))
                .toList());
    JsonObject pattern = StepRequest.stepSchema(phrases, all);
    return anyOf(
        List.of(
            object(ImmutableMap.of("thing", name, "is", state)),
            object(ImmutableMap.of("thing", name, "is", relation, "place", name)),
            object(ImmutableMap.of("thing", character, "is", posture)),
            object(ImmutableMap.of("thing", character, "is", stance, "place", name)),
            object(ImmutableMap.of("count", count, "thing", name, "of", name, "is", state)),
            object(
                ImmutableMap.of(
                    "count", count, "thing", name, "of", name, "is", relation, "place", name)),
            object(ImmutableMap.of("did", listOf(pattern, MAX_STEPS_IN_ORDER))),
            object(ImmutableMap.of("never", pattern))));
  }
}
