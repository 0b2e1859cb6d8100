package wary.llm.testing;

import java.util.List;
import java.util.function.Function;
import wary.dsl.revise.Usage;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelSettings;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.prompts.Prompts;
import wary.llm.session.ModelChoice;
import wary.llm.session.Session;

/** Stand-ins for a model, with no server at all. */
public final class Doubles {
  /** A choice with every other option at its default. */
  public record Choice(String model, String baseUrl) implements ModelChoice {}

  private Doubles() {}

  public static Reply reply(String text, Reply.Ending ending) {
    return new Reply(text, ending, new Usage(1, 10, 5, false), List.of(), "double");
  }

  public static Session session(Function<Request, String> answer) {
    return sessionOf(
        (request, cancellation) -> reply(answer.apply(request), Reply.Ending.FINISHED));
  }

  public static Session sessionOf(LanguageModel model) {
    return new Session(
        model,
        ModelSettings.defaults("openai:double"),
        new Prompts(null),
        ModelChoice.USUAL_ATTEMPTS);
  }
}
