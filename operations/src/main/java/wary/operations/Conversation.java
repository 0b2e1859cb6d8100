package wary.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.session.ModelSession;
import wary.llm.tape.Topic;
import wary.runtime.work.Cancellation;

/**
 * A model's replies to a prompt that the caller wrote, such as a benchmark's own.
 *
 * @param replies the first, and then each revision
 * @param failure why the model's last try gave no reply that could be used, if it gave none
 * @param cutOff the last reply that was cut off, which is not among the replies, or else empty
 */
public record Conversation(
    List<String> replies, @Nullable String failure, String cutOff, Usage usage, List<Note> notes) {
  /**
   * What to ask.
   *
   * @param critic returns what to tell the model about a reply, or empty if it will do
   */
  public record Options(
      ModelSession model,
      Topic topic,
      String prompt,
      int seed,
      Function<String, Optional<String>> critic) {}

  static Conversation hold(Options options, Cancellation cancellation) {
    Dialogue dialogue =
        options.model.dialogue(CurrentTopic.of(options.topic), options.seed, cancellation);
    List<String> replies = new ArrayList<>();
    String failure = null;
    try {
      dialogue.ask(
          "",
          options.prompt,
          null,
          reply -> {
            replies.add(reply.text());
            return reply.text();
          },
          reply ->
              options
                  .critic
                  .apply(reply)
                  .map(told -> new Dialogue.Objection("it fell short", told)));
    } catch (ModelException e) {
      if (!e.kind().isAnswer()) {
        throw e;
      }
      failure = e.getMessage();
    }
    return new Conversation(
        replies, failure, dialogue.lastCutOff(), dialogue.usage(), dialogue.notes());
  }
}
