package wary.runtime.home.planning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.House;
import wary.runtime.testing.SharedData;
import wary.runtime.work.Cancellation;

class GoalSearchOnDataTest {
  private static final int SETS_PER_SCENE = Integer.getInteger("wary.rounds", 5);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "unity2_1",
        "unity2_2",
        "unity2_3",
        "unity2_4",
        "unity2_5",
        "unity2_6",
        "unity2_7",
        "furnished_1"
      })
  void meetsTwentyConditionsThatSomeScriptMeets(String scene) {
    House house = SharedData.scene(scene);
    List<String> failures = new ArrayList<>();
    for (int seed = 0; seed < SETS_PER_SCENE; seed++) {
      Script hole = new Script(new RandomGoals(house, seed).task(20), List.of());
      ScriptRepair found =
          ScriptRepairer.repair(hole, ScriptRepairer.Options.SEARCH, Cancellation.NEVER);
      Script script = hole.withSteps(found.steps());
      ScriptOutcome outcome = Simulator.run(script);
      List<HouseCondition> goals = hole.task().expectations();
      if (!outcome.executable()
          || !goals.stream().allMatch(ConditionEvaluator.after(script, outcome)::holds)) {
        failures.add(
            "seed "
                + seed
                + ": "
                + found.searchFailure()
                + goals.stream().map(ConditionWriter::write).toList());
      }
    }
    assertThat(failures).isEmpty();
  }
}
