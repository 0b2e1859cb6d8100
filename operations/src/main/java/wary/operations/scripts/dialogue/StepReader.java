package wary.operations.scripts.dialogue;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.llm.model.Note;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.operations.scripts.matching.ActionPhrases;
import wary.operations.scripts.matching.ClauseSplitter;
import wary.operations.scripts.matching.StepMatcher;
import wary.operations.scripts.matching.TextSimilarity;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.text.SourceText;
import wary.runtime.work.Cancellation;

/** Turns a task's description, or a model's reply, into legal script lines. */
public final class StepReader {
  private static final int MAX_CLAUSES = 500;

  public final ActionPhrases phrases;
  private final Script.Task task;
  private final Supplier<TextSimilarity> similarity;
  private final Cancellation cancellation;

  public StepReader(
      Script.Task task, Supplier<TextSimilarity> similarity, Cancellation cancellation) {
    this.task = task;
    this.similarity = similarity;
    this.cancellation = cancellation;
    phrases = new ActionPhrases(task.target());
  }

  public StepMatcher.Matched ofDescription() throws UnusableReplyException {
    return match(ClauseSplitter.split(task.description(), phrases));
  }

  public StepMatcher.Matched ofReply(ReplyText reply) throws UnusableReplyException {
    List<ClauseSplitter.Clause> all = ClauseSplitter.split(stepsInWords(reply), phrases);
    List<ClauseSplitter.Clause> kept = RepetitionDetector.untilLoop(all);
    StepMatcher.Matched matched = match(kept);
    if (kept.size() < all.size()) {
      int dropped = all.size() - kept.size();
      String text =
          "left out the model's last " + dropped + " steps: it had begun to repeat itself";
      matched.notes().add(new Note(Note.Kind.LEFT_OUT, text));
    }
    if (matched.steps().isEmpty()) {
      throw new UnusableReplyException(
          "it has no step that is a listed action on a listed object that suits it");
    }
    return matched;
  }

  /** VirtualHome's own lines are read as a file's are, and then matched to this house. */
  static String stepsInWords(ReplyText reply) throws UnusableReplyException {
    // The dialogue has judged whether the reply was cut off, and has stripped its last line end.
    TextScriptReader script = new TextScriptReader(new SourceText(reply.text() + "\n"));
    if (script.ambiguityError().isPresent()) {
      throw new UnusableReplyException("it has two different scripts");
    }
    if (!script.isUnderstood()) {
      return StepRequest.steps(reply);
    }
    return script.steps().stream()
        .map(step -> step.withObjects(object -> ObjectRef.any(object.name())).toString())
        .collect(Collectors.joining("\n"));
  }

  private StepMatcher.Matched match(List<ClauseSplitter.Clause> clauses)
      throws UnusableReplyException {
    if (clauses.size() > MAX_CLAUSES) {
      throw new UnusableReplyException("it has more than " + MAX_CLAUSES + " steps");
    }
    return new StepMatcher(task.start().state(), phrases, similarity.get())
        .match(clauses, cancellation);
  }
}
