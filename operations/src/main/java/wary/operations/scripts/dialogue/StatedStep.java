package wary.operations.scripts.dialogue;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wary.llm.replies.JsonFields;
import wary.operations.scripts.matching.ActionPhrases;
import wary.runtime.home.actions.Action;
import wary.runtime.text.Spelling;

/** A step as a model wrote it in JSON, with a known action and names that are not looked up yet. */
record StatedStep(String verb, List<String> objects) {
  /** Returns empty unless the value has the form that the schema gives a step. */
  static Optional<StatedStep> of(JsonElement value, ActionPhrases phrases) {
    List<String> objects =
        StepRequest.PLACES.stream()
            .map(field -> JsonFields.text(value, field))
            .filter(name -> !name.isEmpty())
            .toList();
    String said = Spelling.normalize(JsonFields.text(value, "action"));
    Map<String, Action> actions =
        StepRequest.actionsByName(phrases).getOrDefault(objects.size(), Map.of());
    return actions.entrySet().stream()
        .filter(each -> Spelling.normalize(each.getKey()).equals(said))
        .map(Map.Entry::getValue)
        .findFirst()
        .or(
            () ->
                actions.values().stream()
                    .filter(each -> each.name().equalsIgnoreCase(said))
                    .findFirst())
        .map(action -> new StatedStep(action.name(), objects));
  }
}
