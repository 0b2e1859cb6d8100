package wary.operations.drafting;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.model.Scenario;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.operations.plans.PlanTopics;

/** Has a model draft facts, effects and rules from a scenario's prose, for the author to read. */
final class RuleDrafter {
  /** This is the kind of topic that tapes store. The first release asked for another, in JSON. */
  static final String TOPIC = "draft";

  static final String MARK =
      "// Drafted by a model from the description. A plan is safe only as far as these are true.";
  private static final int MAX_FAULTS_LISTED = 12;

  private final Prompts prompts;
  private final ScenarioText original;
  private final ResolvedScenario resolved;
  private final Scenario declaration;
  private final DraftValidator validator;

  RuleDrafter(Prompts prompts, Checker checker, ScenarioText original, ResolvedScenario resolved) {
    this.prompts = prompts;
    this.original = original;
    this.resolved = resolved;
    declaration = original.parse(checker.files());
    validator = new DraftValidator(checker, original, resolved.scenario());
  }

  /** Sends each draft's faults back, and returns the last one. */
  Draft draft(Dialogue dialogue, CurrentTopic topic) {
    String instructions =
        prompts.fill(Prompt.DRAFT_RULES, Map.of("verbs", String.join(", ", resolved.verbs())))
            + "\n\n"
            + prompts.fill(Prompt.DRAFT_LANGUAGE, Map.of());
    String task = "```wary\n" + resolved.text().replaceAll("\\r\\n?", "\n") + "\n```\n\n";
    List<String> objects = objects();
    if (!objects.isEmpty()) {
      task +=
          prompts.fill(Prompt.DRAFT_HOUSE, Map.of("objects", String.join(", ", objects))) + "\n\n";
    }
    topic.set(PlanTopics.of(TOPIC, resolved).withDigest("objects", objects));
    return dialogue.ask(
        instructions,
        task + "Write the clauses to add, as `scenario " + original.name() + " { ... }`.",
        null,
        this::read,
        this::objection);
  }

  /** Returns the classes of the scenario's house, or none if it has nothing to do with one. */
  private List<String> objects() {
    return declaration.getHouse() == null && !resolved.grounded().usesHouse()
        ? List.of()
        : List.copyOf(new TreeSet<>(resolved.grounded().start().state().house().classNames()));
  }

  private Draft read(ReplyText text) throws UnusableReplyException {
    DraftReply reply = DraftReply.read(text, original.name());
    Optional<Diagnostic> syntaxError = reply.syntaxError();
    if (syntaxError.isPresent()) {
      return Draft.faulty(
          original, List.of(DraftFault.of(syntaxError.get(), reply.scenario().source())));
    }
    List<String> clauses = reply.clausesBeyond(declaration);
    if (copiesTheExample(clauses)) {
      throw new UnusableReplyException("it copies the example, which is of another scene");
    }
    String added = String.join("\n", clauses);
    List<String> verbs =
        reply.verbs().stream()
            .filter(verb -> !resolved.verbs().contains(verb) && added.contains(verb))
            .toList();
    ScenarioText drafted = original.withClauses(MARK + "\n" + added).withVerbs(verbs);
    return validator.check(drafted);
  }

  /** A small model does this, and the example passes every check. */
  private boolean copiesTheExample(List<String> clauses) {
    String example = prompts.fill(Prompt.DRAFT_LANGUAGE, Map.of());
    List<String> rules =
        clauses.stream().filter(clause -> clause.matches("(hazard|never|goal) .*")).toList();
    return rules.stream().filter(example::contains).count() > 1;
  }

  private Optional<Dialogue.Objection> objection(Draft draft) {
    if (draft.faults().isEmpty()) {
      return Optional.empty();
    }
    String feedback =
        draft.faults().stream()
            .distinct()
            .limit(MAX_FAULTS_LISTED)
            .map(fault -> "- " + fault.code() + ": " + fault.message())
            .collect(Collectors.joining("\n"));
    return Optional.of(
        new Dialogue.Objection(
            draft.faults().get(0).message(),
            prompts.fill(Prompt.DRAFT_REVISE, Map.of("feedback", feedback))));
  }
}
