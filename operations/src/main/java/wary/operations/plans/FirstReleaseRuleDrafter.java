package wary.operations.plans;

import static java.util.Objects.requireNonNull;
import static wary.llm.session.JsonSchemas.listOf;
import static wary.llm.session.JsonSchemas.object;
import static wary.llm.session.JsonSchemas.oneOf;
import static wary.llm.session.JsonSchemas.string;
import static wary.llm.session.JsonSchemas.upTo;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.BlockEdits;
import wary.dsl.edits.TextEdit;
import wary.dsl.outline.PlanWriter;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.llm.prompts.Prompt;
import wary.llm.replies.JsonFields;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.session.ModelSession;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.synthesis.PlanSynthesis;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * Replays the first release's tapes of drafted rules. That release asked for JSON and accepted more
 * than today's does, so this class must not follow the language.
 */
public final class FirstReleaseRuleDrafter {
  private static final int MAX_OF_A_KIND = 10;
  private static final int MAX_PARTS = 4;
  private static final String MARK =
      "// Drafted by a model from the description. A plan is safe only as far as these are true.";

  /**
   * The outcome for one scenario.
   *
   * @param text its declaration with the draft in it
   */
  public record Drafted(String text, Scenario scenario, Usage usage, List<String> notes) {}

  private FirstReleaseRuleDrafter() {}

  /** Adds clauses to the scenario. A draft in which the checker finds an error is asked again. */
  public static Drafted draft(
      ModelSession session, Checker checker, SourceDocument input, ResolvedScenario resolved) {
    Dialogue dialogue =
        session.dialogue(CurrentTopic.of(PlanTopics.rules(resolved)), null, checker.cancellation());
    ResolvedScenario drafted =
        dialogue.ask(
            session
                .prompts()
                .asInFirstRelease()
                .fill(Prompt.DRAFT_RULES, Map.of("verbs", String.join(", ", resolved.verbs()))),
            ScenarioPrompt.of(resolved).replaceAll("\\r\\n?", "\n"),
            schema(resolved),
            reply -> checked(checker, input, resolved, clauses(reply, resolved.scenario())));
    return new Drafted(
        drafted.text(), drafted.scenario(), dialogue.usage(), Note.texts(dialogue.notes()));
  }

  private static ResolvedScenario checked(
      Checker checker, SourceDocument input, ResolvedScenario resolved, String clauses)
      throws UnusableReplyException {
    String old = resolved.text();
    TextEdit append = BlockEdits.append(new SourceText(old), new Span(0, old.length()), clauses);
    String text = TextEdit.apply(old, List.of(append));
    Report report =
        checker
            .only(resolved.scenario().name())
            .check(input.withText(resolved.preamble().replace(resolved.text(), text)));
    if (report.scenarios().size() != 1) {
      throw new UnusableReplyException(
          report.diagnostics().stream()
              .filter(Diagnostic::isError)
              .map(Diagnostic::message)
              .distinct()
              .limit(MAX_PARTS)
              .collect(Collectors.joining("; ")));
    }
    ResolvedScenario drafted = report.scenarios().get(0).resolved();
    if (drafted.scenario().rules().isEmpty()) {
      throw new UnusableReplyException("it has no hazard");
    } else if (PlanSynthesis.of(drafted.scenario(), checker.cancellation()).impossible()) {
      throw new UnusableReplyException("with those effects, no plan can keep the rules");
    }
    return drafted;
  }

  private static String clauses(ReplyText reply, Scenario scenario) throws UnusableReplyException {
    List<String> lines = new ArrayList<>(List.of(MARK));
    List<String> entities = new ArrayList<>(scenario.entities());
    for (JsonElement entity : part(reply, "entities")) {
      if (!entities.contains(name(entity))) {
        entities.add(name(entity));
        String kind = JsonFields.text(entity, "kind");
        lines.add((kind.matches("person|animal") ? kind : "object") + " " + name(entity));
      }
    }
    for (JsonElement fact : part(reply, "facts")) {
      if (scenario.facts().stream().noneMatch(known -> known.name().equals(name(fact)))) {
        String value = JsonFields.text(fact, "value").toLowerCase(Locale.ROOT);
        lines.add("fact " + name(fact) + " = " + (value.matches("true|false") ? value : "unknown"));
      }
    }
    for (JsonElement event : part(reply, "events")) {
      lines.add("event " + name(event) + whenAndSets(event));
    }
    for (JsonElement effect : part(reply, "effects")) {
      lines.add("effect " + PlanJson.call(effect, entities) + whenAndSets(effect));
    }
    for (JsonElement hazard : part(reply, "hazards")) {
      lines.add("hazard " + name(hazard) + literals(hazard, "when", ": ", " and "));
    }
    for (JsonElement never : part(reply, "nevers")) {
      String condition = literals(never, "when", " while ", " and ");
      lines.add("never " + name(never) + ": " + PlanJson.call(never, entities) + condition);
    }
    return lines.stream().distinct().collect(Collectors.joining("\n"));
  }

  private static List<JsonElement> part(ReplyText reply, String key) throws UnusableReplyException {
    return reply.text().contains('"' + key + '"')
        ? reply.json(key).map(JsonFields::list).orElse(List.of())
        : List.of();
  }

  private static String name(JsonElement part) {
    return PlanWriter.identifier(JsonFields.text(part, "name"));
  }

  private static String whenAndSets(JsonElement part) {
    return literals(part, "when", " when ", " and ") + literals(part, "sets", " sets ", ", ");
  }

  private static String literals(JsonElement part, String key, String lead, String separator) {
    List<String> literals =
        JsonFields.texts(part, key).stream()
            .map(
                literal ->
                    literal.startsWith("not ")
                        ? "not " + PlanWriter.identifier(literal.substring("not ".length()))
                        : PlanWriter.identifier(literal))
            .toList();
    return literals.isEmpty() ? "" : lead + String.join(separator, literals);
  }

  private static JsonObject schema(ResolvedScenario resolved) {
    JsonObject name = string();
    JsonObject verb = oneOf(resolved.verbs());
    JsonObject kind = oneOf(List.of("person", "animal", "object"));
    JsonObject value = oneOf(List.of("true", "false", "unknown"));
    JsonObject any = upTo(string(), MAX_PARTS);
    JsonObject some = listOf(string(), MAX_PARTS);
    Map<String, ImmutableMap<String, JsonObject>> parts =
        ImmutableMap.of(
            "entities", ImmutableMap.of("kind", kind, "name", name),
            "facts", ImmutableMap.of("name", name, "value", value),
            "effects", ImmutableMap.of("verb", verb, "arguments", any, "when", any, "sets", some),
            "events", ImmutableMap.of("name", name, "when", any, "sets", some),
            "hazards", ImmutableMap.of("name", name, "when", some),
            "nevers", ImmutableMap.of("name", name, "verb", verb, "arguments", any, "when", any));
    return object(
        Maps.toMap(
            parts.keySet(), key -> upTo(object(requireNonNull(parts.get(key))), MAX_OF_A_KIND)));
  }
}
