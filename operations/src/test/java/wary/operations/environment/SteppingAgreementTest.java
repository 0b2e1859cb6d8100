package wary.operations.environment;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wary.runtime.home.script.Numbering;
import wary.runtime.testing.SharedData;

/** Holds stepping and batches to the verdicts on whole scripts. */
class SteppingAgreementTest {
  private static final String KITCHEN =
      """
      scenario Kitchen in Apartment {
        fact stove_on = <stove> is on
        fact away = not character in <kitchen>
        fact child_near = false
        fact locked = false
        event child_comes when not locked and stove_on sets child_near
        effect [CLOSE] <fridge> sometimes sets locked
        effect [WALK] <sofa> sets not child_near
        duration [OPEN] <fridge> = 3
        hazard fire: stove_on and away within 3
        hazard warm: <fridge> is open within 5
        never burn: [OPEN] <fridge> while child_near
        goal cooked: stove_on
      }
      """;

  private final Map<String, Environment> scenes = new HashMap<>();

  @Test
  void agreesWithTheOracle() {
    List<JsonObject> cases = SharedData.oracle();
    int rebound = 0;
    int withInstances = 0;
    for (JsonObject recorded : cases) {
      boolean ids = recorded.get("kind").getAsString().equals("bound");
      Environment start = scene(recorded.get("scene").getAsString(), ids);
      List<String> lines = SharedData.strings(recorded.get("script"));
      ScriptVerdict whole = start.runAll(List.of(lines), false).get(0);
      assertThat(whole.ok()).as("%s", lines).isEqualTo(recorded.get("executable").getAsBoolean());
      if (!whole.ok()) {
        assertThat(whole.failedStep()).isEqualTo(recorded.get("failing_step").getAsInt());
      }
      Environment now = start;
      int passed = 0;
      while (passed < lines.size() && now.step(lines.get(passed)).result().ok()) {
        now = now.step(lines.get(passed++)).next();
      }
      // A whole script is read before it runs, so only its prefix says what a step would meet.
      List<String> tried = lines.subList(0, Math.min(passed + 1, lines.size()));
      ScriptVerdict prefix = start.runAll(List.of(tried), false).get(0);
      withInstances += ids ? 0 : 1;
      if (passed == lines.size()) {
        assertThat(whole.ok()).as("%s", lines).isTrue();
      } else if (prefix.ok()) {
        assertThat(ids).as("%s", tried).isFalse();
        rebound++;
      } else {
        assertThat(prefix.failedStep()).as("%s", tried).isEqualTo(passed + 1);
        if (ids) {
          StepResult step = now.step(lines.get(passed)).result();
          assertThat(new ScriptVerdict.Fault(passed + 1, step.code(), step.message()))
              .isEqualTo(prefix.errors().get(0));
        }
      }
    }
    System.out.printf(
        "stepping stops early in %d of %d scripts with instances, of %d in all%n",
        rebound, withInstances, cases.size());
    assertThat(rebound).isLessThan(withInstances / 5);
  }

  private Environment scene(String name, boolean ids) {
    return scenes.computeIfAbsent(
        name + ids,
        key -> {
          String json = SharedData.text(SharedData.path("virtualhome/scenes/" + name + ".json"));
          return EnvironmentTest.OPERATIONS.open(
              new EnvironmentOptions(
                  new EnvironmentOptions.Graph(name, json),
                  List.of(),
                  List.of(),
                  ids ? Numbering.IDS : Numbering.INSTANCES));
        });
  }

  @Test
  void refusesAndFinishesAsTheVerifierDoes() {
    List<String> choices =
        List.of(
            "[WALK] <stove> (1)",
            "[SWITCHON] <stove> (1)",
            "[SWITCHOFF] <stove> (1)",
            "[WALK] <sofa> (1)",
            "[WALK] <fridge> (1)",
            "[OPEN] <fridge> (1)",
            "[CLOSE] <fridge> (1)");
    Environment start = EnvironmentTest.declared(KITCHEN);
    Random random = new Random(1);
    Set<String> seen = new HashSet<>();
    for (int run = 0; run < 150; run++) {
      Environment now = start;
      List<String> lines = new ArrayList<>();
      for (int tries = 0; tries < 20; tries++) {
        lines.add(choices.get(random.nextInt(choices.size())));
        Environment.Transition taken = now.step(lines.get(lines.size() - 1));
        ScriptVerdict whole = start.runAll(List.of(lines), false).get(0);
        StepResult result = taken.result();
        seen.add(result.ok() ? "done " + result.done() : result.code());
        if (result.ok()) {
          assertThat(result.done()).as("%s", lines).isEqualTo(whole.ok());
          assertThat(whole.errors())
              .as("%s", lines)
              .allMatch(
                  error ->
                      error.code().equals("goal-unmet")
                          || error.message().contains("when the script ends"));
        } else {
          assertThat(whole.errors())
              .as("%s", lines)
              .anyMatch(error -> error.code().equals(result.code()));
          lines.remove(lines.size() - 1);
        }
        now = taken.next();
      }
    }
    assertThat(seen).contains("done true", "done false", "forbidden-action", "hazard-unhandled");
  }
}
