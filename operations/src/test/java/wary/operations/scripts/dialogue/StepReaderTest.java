package wary.operations.scripts.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;

class StepReaderTest {
  private static String words(String reply) throws UnusableReplyException {
    return StepReader.stepsInWords(ReplyText.of(reply).orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Step 1: [WALK] <tv> (1)\n[SWITCHON] <tv> (1)",
        "```\n[WALK] <tv> (1)\n[SWITCHON] <tv> (1)\n",
        "1. [WALK] <tv> (1.9) - to open it\n2. [Switch On] <tv>",
        "| # | Step |\n|-|-|\n| 1 | `[WALK] <tv> (1)` |\n| 2 | `[SWITCHON] <tv> (1)` |",
        "script = ['<char0> [walk] <tv> (1)', '<char0> [switchon] <tv> (1)']"
      })
  void readsVirtualHomeLinesAsAFileIsRead(String reply) throws UnusableReplyException {
    assertThat(words(reply)).isEqualTo("[WALK] <tv>\n[SWITCHON] <tv>");
  }

  @Test
  void twoScriptsAreNotJoined() {
    assertThatThrownBy(() -> words("```\n[SLEEP]\n```\nor\n```\n[WAKEUP]\n```"))
        .hasMessageContaining("two different scripts");
  }
}
