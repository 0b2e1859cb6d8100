package wary.runtime.home.repair;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.testing.OracleCase;
import wary.runtime.testing.SharedData;
import wary.runtime.testing.Steps;
import wary.runtime.work.Cancellation;

class RepairOnDataTest {
  @Test
  void everyOracleScriptRunsAfterRepairAndOneThatRanIsLeftAlone() {
    for (OracleCase recorded : OracleCase.all()) {
      Script script = recorded.script();
      Repair repair = Repairer.repair(script, Cancellation.NEVER);
      String id = recorded.verdict().get("id").getAsString();
      assertThat(Simulator.run(script.withSteps(repair.steps())).executable()).as(id).isTrue();
      assertThat(repair.changes().isEmpty())
          .as(id)
          .isEqualTo(recorded.verdict().get("executable").getAsBoolean());
      assertThat(repair.steps())
          .as(id)
          .hasSize(
              script.steps().size()
                  + repair.count(Change.Kind.INSERT)
                  - repair.count(Change.Kind.DROP));
    }
  }

  @Test
  void thePapersGeneratedScriptsKeepMostOfTheirSteps() {
    int scripts = 0;
    int running = 0;
    int steps = 0;
    int dropped = 0;
    for (JsonObject record : SharedData.records(SharedData.path("virtualhome/datasets/vh.jsonl"))) {
      List<Step> generated = Steps.parse(SharedData.strings(record.get("generated_object")));
      if (!generated.isEmpty()) {
        Script script =
            Script.of(
                SharedData.scene("unity2_" + record.get("scene")), Numbering.INSTANCES, generated);
        Repair repair = Repairer.repair(script, Cancellation.NEVER);
        scripts++;
        running +=
            !repair.steps().isEmpty()
                    && Simulator.run(script.withSteps(repair.steps())).executable()
                ? 1
                : 0;
        steps += generated.size();
        dropped += repair.count(Change.Kind.DROP);
      }
    }
    System.out.printf(
        "Repair: %d of %d scripts run, %d of %d steps kept%n",
        running, scripts, steps - dropped, steps);
    assertThat(running).isGreaterThan(scripts * 98 / 100);
    assertThat(dropped).isLessThan(steps * 7 / 100);
  }
}
