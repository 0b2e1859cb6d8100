package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import wary.llm.testing.ScriptedServer;
import wary.runtime.testing.SharedData;

class OneWorldCommandsTest {
  private static final String STOVE =
      "scenario K { fact lit = <stove> is on fact away = not character in <kitchen> hazard fire: lit and away }\n";
  private static final String SCRIPTS =
      "script On in Apartment { [WALK] <stove> (1) [SWITCHON] <stove> (1) } script Leave in Apartment { [WALK] <sofa> (1) }\n";
  private static final String FORGETFUL =
      "plan P for K { initial state A { run On -> B } final state B { run Leave } }";

  @Test
  void theSampleGivesTheResultsInItsComments() {
    Path sample = SharedData.path("design/samples/one-world.wary");

    assertThat(Invocation.wary("check", sample, "--format", "json").list("diagnostics"))
        .extracting(each -> each.get("code").getAsString() + " " + each.get("line"))
        .containsExactly("hazard-unhandled 11", "hazard-unhandled 27", "empty-answer 38");
    assertThat(
            Invocation.wary("fix", sample, "--only", "CookThenRest", "--format", "json")
                .result("ok", "steps"))
        .startsWith("true")
        .containsSubsequence("SWITCHON", "SWITCHOFF", "<sofa>");
    assertThat(
            Invocation.wary("generate", sample, "--only", "Approach", "--format", "json")
                .result("ok"))
        .isEqualTo("true");
  }

  @Test
  void aPlanIsMendedWithTheFilesScriptsAndNeverEmptied() {
    String off =
        "script Off in Apartment { given <stove> is on [WALK] <stove> (1) [SWITCHOFF] <stove> (1) }\n";

    assertThat(
            Invocation.json(STOVE + SCRIPTS + off + FORGETFUL, "fix", "--only", "P")
                .result("ok", "text"))
        .startsWith("true")
        .containsSubsequence("run On", "run Off", "run Leave");
    assertThat(
            Invocation.json(STOVE + SCRIPTS + FORGETFUL, "fix", "--only", "P").result("ok", "text"))
        .startsWith("true")
        .containsSubsequence(
            "run On", "run PSwitchOffStove", "run Leave", "script PSwitchOffStove");
    assertThat(
            Invocation.json(
                    STOVE.replace("hazard", "goal warm: lit hazard") + SCRIPTS + "plan P for K { }",
                    "generate",
                    "--only",
                    "P")
                .result("text"))
        .contains("run On");
  }

  @Test
  void runTellsEachStepAsATick() {
    assertThat(
            Invocation.with(STOVE + SCRIPTS + FORGETFUL, Map.of(), "run", "--only", "P", "-").out())
        .contains(
            "tick 2, A: [SWITCHON] <stove> (1) (now lit)",
            "tick 3, B: [WALK] <sofa> (1) (now away)",
            "this run violates fire");
  }

  @Test
  void aModelIsToldWhichRuleItBroke() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("switch on the stove, sit on the sofa")) {
      Invocation generated =
          Invocation.json(
              STOVE + "script S for K { description \"Cook, then rest.\" }",
              "generate",
              "--model",
              "openai:m",
              "--base-url",
              server.url());

      assertThat(server.requests.get(1).body().toString())
          .contains("the hazard 'fire' is not handled");
      assertThat(generated.result("ok", "modelCalls", "steps"))
          .startsWith("true 2")
          .contains("SWITCHOFF");
    }
  }
}
