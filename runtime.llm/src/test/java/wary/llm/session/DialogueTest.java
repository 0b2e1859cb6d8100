package wary.llm.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.revise.Usage;
import wary.llm.model.ModelException;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.replies.UnusableReplyException;
import wary.llm.testing.Doubles;
import wary.runtime.work.Cancellation;

class DialogueTest {
  private final List<Request> requests = new ArrayList<>();

  private Dialogue replying(Reply... replies) {
    return Doubles.sessionOf(
            (request, cancellation) -> {
              requests.add(request);
              return replies[Math.min(requests.size(), replies.length) - 1];
            })
        .dialogue(7, Cancellation.NEVER);
  }

  private static String ask(Dialogue dialogue) {
    return dialogue.ask(
        "rules",
        "task",
        new JsonObject(),
        reply -> {
          if (!reply.text().equals("good")) {
            throw new UnusableReplyException("it is not {{reason}} good");
          }
          return reply.text();
        });
  }

  @Test
  void anUnreadableReplyGoesBackWithItsReason() {
    Dialogue dialogue =
        replying(
            Doubles.reply("<think>hm</think>bad", Reply.Ending.FINISHED),
            Doubles.reply("good", Reply.Ending.FINISHED));

    assertThat(ask(dialogue)).isEqualTo("good");
    assertThat(requests.get(1).turns())
        .hasSize(3)
        .startsWith("task", "bad")
        .last()
        .asString()
        .contains("it is not {{reason}} good");
    assertThat(dialogue.usage()).isEqualTo(new Usage(2, 20, 10, false));
  }

  @Test
  void aReplyThatRanOnIsNotShownToTheModelAgain() {
    ask(
        replying(
            Doubles.reply("on and on", Reply.Ending.CUT_OFF),
            Doubles.reply("good", Reply.Ending.FINISHED)));

    assertThat(requests.get(1).turns())
        .singleElement()
        .asString()
        .startsWith("task")
        .contains("cut off")
        .doesNotContain("on and on");
  }

  @ParameterizedTest
  @CsvSource({
    "good, CUT_OFF, REPLY_CUT_OFF, 3, --max-tokens is 4096",
    "<think>good, FINISHED, REPLY_CUT_OFF, 3, cut off",
    "<think>good</think>, FINISHED, REPLY_EMPTY, 3, empty",
    "good, REFUSED, REPLY_REFUSED, 1, refused",
    "bad, FINISHED, REPLY_UNREADABLE, 3, it is not"
  })
  void anUnfinishedReplyIsNeverAcceptedEvenIfItReads(
      String text, Reply.Ending ending, ModelException.Kind kind, int calls, String words) {
    Dialogue dialogue = replying(Doubles.reply(text, ending));

    assertThatThrownBy(() -> ask(dialogue))
        .hasMessageContaining(words)
        .hasFieldOrPropertyWithValue("kind", kind);
    assertThat(dialogue.usage().calls()).isEqualTo(calls);
  }
}
