package wary.ide.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests what a session runs, where it first stops, and where it says that it stands. */
class DebugSessionTest extends DebuggerClient {
  private static final String RULES =
      """
      scenario K {
        fact lit = <stove> is on
        fact wet = true
        effect wiping() sets not wet
        hazard burn: lit within 1
      }
      """;
  private static final String SCRIPTS =
      """
      script First in Apartment { [WALK] <tv> (1) }
      script Second for K {
        [WALK] <stove> (1)
        [SWITCHON] <stove> (1)
        [WALK] <tv> (1)
      }
      """
          + RULES;
  private static final String PLAN =
      """
      scenario W { fact wet = true effect wiping() sets not wet hazard slip: wet goal dry: not wet }
      plan P for W { initial final state A { closing() } }
      """;

  private String restart(Map<String, Object> options) throws Exception {
    Map<String, Object> arguments = new HashMap<>(options);
    arguments.put("program", file.toUri().toString());
    untyped.request("restart", Map.of("arguments", arguments)).join();
    return after(adapter.configurationDone(new ConfigurationDoneArguments()));
  }

  private StackFrame top() {
    return adapter.stackTrace(new StackTraceArguments()).join().getStackFrames()[0];
  }

  @Test
  void aStopAfterAStepStandsAtItsEnd() throws Exception {
    assertThat(launch(SCRIPTS, Map.of("line", 2), 4)).isEqualTo("breakpoint Second:4");
    assertThat(top().getColumn()).isEqualTo(3);
    assertThat(variables()).contains("lit=false");

    assertThat(resume()).isEqualTo("exception (this run violates burn) Second:4");
    assertThat(top().getColumn()).isEqualTo("  [SWITCHON] <stove> (1)".length() + 1);
    assertThat(variables()).contains("lit=true");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 99})
  void aBreakpointThatTheRunNeverReachesStopsItOnEntry(int line) throws Exception {
    assertThat(launch(SCRIPTS, Map.of("answer", "Second"), line)).isEqualTo("entry Second:3");
  }

  @Test
  void aBreakpointInAnotherFileStopsItOnEntry() throws Exception {
    Path launched = Files.writeString(folder.resolve("a.wary"), SCRIPTS);
    adapter.launch(Map.of("program", launched.toString())).join();
    file = folder.resolve("other.wary");
    assertThat(breakAt(1)).extracting(Breakpoint::isVerified).containsExactly(false);

    assertThat(after(adapter.configurationDone(new ConfigurationDoneArguments())))
        .isEqualTo("entry First:1");
  }

  @Test
  void aClientCanNameItsFilesByUri() throws Exception {
    untyped.request("initialize", Map.of("adapterID", "wary", "pathFormat", "uri")).join();
    launch(SCRIPTS, Map.of());
    String uri = file.toUri().toString();

    assertThat(breakAt(uri, 1)).extracting(Breakpoint::isVerified).containsExactly(true);
    assertThat(top().getSource().getPath()).isEqualTo(uri);
  }

  @Test
  void aRestartRunsTheNewTextOfTheSameAnswer() throws Exception {
    launch(SCRIPTS, Map.of("line", 2));
    Files.writeString(file, "\n" + SCRIPTS.replace("[SWITCHON]", "[TOUCH]"));

    assertThat(restart(Map.of("line", 2))).isEqualTo("entry Second:4");
    assertThat(resume()).isEqualTo("end");
  }

  @Test
  void importsComeFromUnsavedTexts() throws Exception {
    String rules = Files.writeString(folder.resolve("k.wary"), RULES).toUri().toString();
    String text = "import \"k.wary\" plan P for K { initial final state A { } }";
    launch(text, Map.of("texts", Map.of(rules, RULES.replace("wet", "damp"))));
    assertThat(variables()).contains("damp=true");

    restart(Map.of("texts", Map.of(rules, RULES.replace("wet", "soaked"))));
    assertThat(variables()).contains("soaked=true");
  }

  @Test
  void aRestartKeepsToTheRuleOfItsCounterexample() throws Exception {
    launch(PLAN, Map.of("counterexample", 1));

    restart(Map.of("counterexample", 1, "text", PLAN.replace("hazard slip: wet", "")));
    assertThat(resume()).startsWith("exception (this run violates dry)");
    assertThat(output).noneMatch(line -> line.contains("ordinary run"));

    restart(Map.of("counterexample", 1, "text", PLAN.replace("closing", "wiping")));
    assertThat(resume()).isEqualTo("end");
    assertThat(output).anyMatch(line -> line.contains("so this is an ordinary run"));
  }

  @Test
  void aRestartOnATextThatCannotRunEndsTheSession() throws Exception {
    launch(PLAN, Map.of());

    assertThatThrownBy(() -> restart(Map.of("text", PLAN.replace("()", "("))))
        .hasMessageContaining("syntax error");
    assertThat(after(adapter.threads())).isEqualTo("end");
  }
}
