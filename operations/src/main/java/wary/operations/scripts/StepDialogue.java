package wary.operations.scripts;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import wary.llm.model.ModelException;
import wary.llm.prompts.Prompt;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.Dialogue;
import wary.llm.session.ModelSession;
import wary.operations.editing.Proposal;
import wary.operations.scripts.dialogue.StepReader;
import wary.operations.scripts.dialogue.StepRequest;
import wary.operations.scripts.examples.Example;
import wary.operations.scripts.matching.ActionPhrase;
import wary.operations.scripts.matching.StepMatcher;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.text.English;

/** Asks a model for one script's steps, and for others in place of those that cannot run. */
final class StepDialogue implements ScriptRepairer.Adviser {
  private static final int MAX_QUESTIONS = 3;

  private final ModelSession session;
  private final Dialogue dialogue;
  private final Script.Task task;
  private final StepReader reader;
  private final StepRequest request;
  private int questions;
  private boolean warned;

  StepDialogue(ModelSession session, Dialogue dialogue, Script.Task task, StepReader reader) {
    this.session = session;
    this.dialogue = dialogue;
    this.task = task;
    this.reader = reader;
    request = new StepRequest(task.house(), reader.phrases);
  }

  /** Runs the work, and adds the cost of any model calls to its proposal. */
  Proposal withUsageTracking(Supplier<Proposal> work) {
    try {
      Proposal proposal = work.get();
      return dialogue.usage().calls() == 0
          ? proposal
          : proposal.withModelUsage(dialogue.usage(), dialogue.notes());
    } catch (ModelException e) {
      return Proposal.refused(Proposal.Refusal.of(e))
          .withModelUsage(dialogue.usage(), dialogue.notes());
    }
  }

  /** Asks for the steps. A draft that breaks a rule goes back once, and is then left to repair. */
  StepMatcher.Matched steps(
      List<Example> examples, Function<List<Step>, List<SafetyRules.Violation>> violations) {
    StringBuilder shown = new StringBuilder();
    for (Example example : examples) {
      shown.append("\n\nFor \"").append(example.description().strip());
      shown.append("\", in another home, the steps were: ").append(inWords(example.steps()));
    }
    return dialogue.ask(
        instructions() + shown,
        task.description(),
        request.schema(),
        reply -> {
          StepMatcher.Matched matched = reader.ofReply(reply);
          List<SafetyRules.Violation> broken =
              warned || dialogue.usage().calls() >= session.attempts()
                  ? List.of()
                  : violations.apply(matched.steps());
          if (!broken.isEmpty()) {
            warned = true;
            throw new UnusableReplyException(
                English.all(broken.stream().map(SafetyRules.Violation::message).toList()));
          }
          return matched;
        });
  }

  @Override
  public List<Step> advise(Script script, int index, String reason) {
    StepFailure failure = Simulator.run(script).failure();
    // A step whose work is done already is rightly dropped.
    if ((failure != null
            && failure.unmet() != null
            && failure.unmet().precondition().kind().failsWhenAlreadyDone())
        || ++questions > MAX_QUESTIONS) {
      return List.of();
    }
    Map<String, String> values =
        Map.of(
            "description",
            task.description().isBlank() ? inWords(script.steps()) : task.description(),
            "before",
            index == 0 ? "none" : inWords(script.steps().subList(0, index)),
            "step",
            inWords(script.steps().get(index)),
            "reason",
            reason);
    String question = session.prompts().fill(Prompt.SCRIPT_INSTEAD, values);
    try {
      List<Step> steps =
          dialogue.askOnce(instructions(), question, request.schema(), reader::ofReply).steps();
      return steps.stream().map(step -> step.withObjects(ref -> asIn(script, ref))).toList();
    } catch (UnusableReplyException e) {
      return List.of();
    }
  }

  /** Numbers an object in the way that the script does. */
  private static ObjectRef asIn(Script script, ObjectRef ref) {
    return script.steps().stream()
        .flatMap(step -> step.objects().stream())
        .filter(used -> used.name().equals(ref.name()))
        .findFirst()
        .orElseGet(
            () ->
                script.task().numbering() == Numbering.IDS
                    ? ObjectRef.numbered(
                        ref.name(), script.task().house().named(ref.name()).get(0).id())
                    : ref);
  }

  private String instructions() {
    return request.instructions(session.prompts(), session.settings().constrained())
        + (task.safety().rules().isEmpty()
            ? ""
            : "\n\nThe steps must keep the rules of this scenario, one step a tick:\n"
                + task.safety().rules());
  }

  private String inWords(List<Step> steps) {
    return steps.stream().map(this::inWords).collect(Collectors.joining(", "));
  }

  private String inWords(Step step) {
    List<String> names = step.objects().stream().map(ObjectRef::name).toList();
    for (ActionPhrase phrase : reader.phrases.usual()) {
      if (phrase.action().name().equals(step.verb()) && phrase.action().arity() == names.size()) {
        return phrase.say(names);
      }
    }
    return (step.verb().toLowerCase(Locale.ROOT) + " " + String.join(" ", names)).strip();
  }
}
