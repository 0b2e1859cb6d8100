package wary.operations.scripts.dialogue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.llm.prompts.Prompt;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.session.ModelSession;
import wary.operations.editing.Proposal;
import wary.operations.scripts.examples.Example;
import wary.operations.scripts.examples.ExampleIndex;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.Script;
import wary.runtime.work.Cancellation;

/**
 * Writes a script with a model. The model states conditions and steps, the simulator checks both,
 * and what fails goes back to it. An instance is safe to share.
 */
public final class TaskDialogueGenerator {
  private static final int MAX_EXAMPLES = 3;
  private static final int MAX_PROBLEMS_SENT = 6;

  private final ModelSession session;
  private final ExampleIndex examples;
  private final ScriptRepairer.Options repair;
  private final Supplier<TextSimilarity> similarity;

  /** The similarity is asked for only when there is something to match. */
  public TaskDialogueGenerator(
      ModelSession session,
      ExampleIndex examples,
      ScriptRepairer.Options repair,
      Supplier<TextSimilarity> similarity) {
    this.session = session;
    this.examples = examples;
    this.repair = repair;
    this.similarity = similarity;
  }

  /**
   * Writes the conditions and the steps. If the model fails, the proposal is refused.
   *
   * @param reading what Wary itself read from the description, which binds the model
   * @param seed a trial's own, or null
   */
  public Proposal propose(
      Script.Task task, TaskReading reading, @Nullable Integer seed, Cancellation cancellation) {
    if (isWhollyImpossible(reading)) {
      List<String> parts = reading.gaps().stream().map(Gap::message).toList();
      return Proposal.refused(Gap.Reason.CANNOT_BE_DONE.code(), String.join("; ", parts));
    }
    List<Example> shown =
        examples.near(task.description(), List.of(), similarity).stream()
            .limit(MAX_EXAMPLES)
            .map(ExampleIndex.Neighbour::example)
            .toList();
    Script.Task bound = ReplyReviewer.withAlso(task, reading.conditions());
    ThingNames names = new ThingNames(task.house());
    ScriptNames scriptNames = new ScriptNames(bound);
    StepReader inWords = new StepReader(task, similarity, cancellation);
    TaskRequest request =
        new TaskRequest(
            task, inWords.phrases, names, RelevantThings.of(task, reading, shown, similarity));
    TaskReplyReader reader = new TaskReplyReader(task, reading, names, scriptNames, inWords);
    ReplyReviewer reviewer = new ReplyReviewer(bound, reading, names, scriptNames, cancellation);
    ScriptFinisher finisher = new ScriptFinisher(task, reading, scriptNames, repair, cancellation);
    Dialogue dialogue =
        session.dialogue(
            CurrentTopic.of(ScriptTopics.conditionsAndSteps(task, shown)), seed, cancellation);
    Proposal proposal;
    try {
      proposal =
          finisher.finish(
              dialogue.ask(
                  request.instructions(session.prompts(), reading, shown),
                  task.description(),
                  request.schema(),
                  reply -> reviewer.review(reader.read(reply)),
                  this::objection));
    } catch (ModelException e) {
      proposal = afterFailure(e, reviewer.latest(), finisher);
    }
    return proposal.withModelUsage(dialogue.usage(), dialogue.notes());
  }

  /** No answer could change the result of such a task, so no call is spent on it. */
  private static boolean isWhollyImpossible(TaskReading reading) {
    return reading.conditions().isEmpty()
        && !reading.gaps().isEmpty()
        && reading.gaps().stream().allMatch(gap -> gap.reason() == Gap.Reason.CANNOT_BE_DONE);
  }

  private Optional<Dialogue.Objection> objection(Review review) {
    if (review.problems().isEmpty()) {
      return Optional.empty();
    }
    String feedback =
        review.problems().stream()
            .limit(MAX_PROBLEMS_SENT)
            .map(problem -> "- " + problem)
            .collect(Collectors.joining("\n"));
    String message = session.prompts().fill(Prompt.SCRIPT_REVISE, Map.of("feedback", feedback));
    return Optional.of(new Dialogue.Objection(review.problems().get(0), message));
  }

  /** A last round that was wasted leaves the answer before it, but any other failure is final. */
  private static Proposal afterFailure(
      ModelException failure, Optional<Review> earlier, ScriptFinisher finisher) {
    boolean roundsRanOut =
        failure.kind().isAnswer() && failure.kind() != ModelException.Kind.REPLY_REFUSED;
    if (earlier.isEmpty() || !roundsRanOut) {
      return Proposal.refused(Proposal.Refusal.of(failure));
    }
    Note note = Note.info("kept an earlier answer, since " + failure.getMessage());
    return finisher.finish(earlier.get()).withModelUsage(Usage.NONE, List.of(note));
  }
}
