package wary.dsl.exporters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wary.dsl.document.SourceDocument;
import wary.dsl.testing.ExternalPrograms;
import wary.dsl.testing.MarkedSources;
import wary.dsl.testing.RandomJourney;
import wary.dsl.testing.RandomPlans;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.testing.Prerequisites;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;
import wary.runtime.text.BundledText;

/** Runs the exports for robots: trees in BehaviorTree.CPP itself, and programs in Python. */
class RobotExportTest {
  private static final int PLANS = Integer.getInteger("wary.plans", 80 / Sampling.EVERY);
  private static final Path ENGINE = Path.of("../target/behaviortree/bin/python").toAbsolutePath();

  private static final String FETCH =
      """
      plan Fetch for Cup {
        condition got = checking(cup)
        initial state Grasp { grasping(cup) when got and battery >= 10 -> Deliver after 3 tries -> GiveUp }
        final state Deliver { delivering(cup) }
        final state GiveUp { calling_for_help() }
      }
      scenario Cup {
        object cup
        fact held = false
        fact battery = 50 from 0 to 100
        effect grasping(cup) sometimes sets held
        sensor checking(cup) = held
      }
      """;

  /** Its names are those of the engine's own nodes, or come to the same ID. */
  private static final String CLASHING =
      """
      plan Root for W {
        condition Sequence = checking(a_b)
        condition root = checking("a b")
        initial state next { Sleep() wiping(a_b) wiping("a b") wiping("{x} --> 'y'")
          when did wiping(a_b) then wiping(a_b) then Sleep() and Sequence -> ended
          when root and not Sequence or <tv> is on -> next }
        final state ended { }
      }
      action Sleep
      scenario W { object a_b }
      """;

  private static final List<CheckedPlan> plans = new ArrayList<>();

  @TempDir Path folder;

  @BeforeAll
  static void checkPlans() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".wary")).sorted().toList()) {
        String text = Files.readString(file);
        if (text.contains("\nplan ")) {
          SourceDocument document = SourceDocument.ofFile(file.toString(), file, text);
          plans.addAll(new Checker().check(document).answers(CheckedPlan.class));
        }
      }
    }
    Stream<String> random =
        IntStream.range(0, PLANS)
            .boxed()
            .flatMap(
                seed ->
                    Stream.of(
                        RandomPlans.of(seed),
                        RandomPlans.timed(seed),
                        RandomJourney.of(seed).text()));
    Stream.concat(Stream.of(FETCH, CLASHING, ExportFormatTest.AWKWARD), random)
        .map(MarkedSources::plan)
        .forEach(plans::add);
    plans.removeIf(
        plan -> plan.heading().hole() || !plan.explored().verification().failures().isEmpty());
  }

  private List<List<String>> drive(ExportFormat format, List<Map<String, Object>> cases)
      throws IOException {
    Prerequisites.programs("python3");
    Prerequisites.require(
        format == ExportFormat.PYTHON || Files.exists(ENGINE),
        "BehaviorTree.CPP, which .ci/run installs");
    Files.writeString(folder.resolve("cases.json"), new Gson().toJson(cases));
    Files.writeString(folder.resolve("drive.py"), BundledText.text(getClass(), "drive.py"));
    String printed =
        ExternalPrograms.run(
            folder,
            format == ExportFormat.PYTHON ? "python3" : ENGINE.toString(),
            "drive.py",
            format.word());
    assertThat(printed.lines().filter(line -> !line.startsWith("["))).isEmpty();
    return printed.lines().map(line -> SharedData.strings(JsonParser.parseString(line))).toList();
  }

  private static Map<String, Object> robot(
      String text, List<Boolean> answers, List<Boolean> outcomes) {
    return Map.of("text", text, "answers", answers, "outcomes", outcomes, "limit", 400);
  }

  private List<String> play(
      ExportFormat format, Answer answer, List<Boolean> answers, List<Boolean> outcomes)
      throws Exception {
    return drive(format, List.of(robot(format.write(answer).text(), answers, outcomes))).get(0);
  }

  @ParameterizedTest
  @EnumSource(names = {"PYTHON", "BEHAVIORTREE"})
  void aRobotDoesWhatTheInterpreterDoesOnTheSameReadings(ExportFormat format) throws Exception {
    List<RobotCase> expected = new ArrayList<>();
    List<Map<String, Object>> cases = new ArrayList<>();
    for (CheckedPlan plan : plans) {
      String text = format.write(plan).text();
      for (int repeat = 0; repeat < 2; repeat++) {
        RobotCase each = RobotCase.of(plan, cases.size());
        expected.add(each);
        cases.add(robot(text, each.answers(), each.outcomes()));
      }
    }

    List<List<String>> logs = drive(format, cases);

    assertThat(logs).hasSameSizeAs(cases);
    for (int index = 0; index < logs.size(); index++) {
      List<String> wanted = expected.get(index).log();
      assertThat(logs.get(index).stream().limit(wanted.size()))
          .as("%s", cases.get(index).get("text"))
          .containsExactlyElementsOf(wanted);
    }
    assertThat(expected.stream().flatMap(each -> each.log().stream()).distinct())
        .contains("SUCCESS", "follow Approach", "[SWITCHON] <stove> (1)", "? away", "wait 10 s");
  }

  @ParameterizedTest
  @EnumSource(names = {"PYTHON", "BEHAVIORTREE"})
  void aDroppedCupIsNotDeliveredAndAnUnforeseenFailureEndsTheRun(ExportFormat format)
      throws Exception {
    String text = format.write(MarkedSources.plan(FETCH)).text();

    List<List<String>> logs =
        drive(
            format,
            List.of(
                robot(text, List.of(false, false, false), List.of()),
                robot(text, List.of(false, true, true), List.of(false, true, false))));

    assertThat(logs.stream().map(log -> String.join("; ", log)))
        .containsExactly(
            "grasping(cup); ? got; ".repeat(3) + "calling_for_help(); SUCCESS",
            "grasping(cup); ? got; ".repeat(2) + "? battery >= 10; delivering(cup); FAILURE");
    assertThat(text).contains("asks it for 'battery >= 10'");
  }

  @ParameterizedTest
  @EnumSource(names = {"PYTHON", "BEHAVIORTREE"})
  void aRobotCanGoWhereTheSimulatedHouseCannotAndHasNoTickLimit(ExportFormat format)
      throws Exception {
    Answer plan =
        MarkedSources.plan(
            """
            plan P for W { initial state Watch { when <stove> is on -> Act } final state Act { run Off } }
            scenario W in Apartment { }
            script Off in Apartment { given <stove> is on [WALK] <stove> (1) [SWITCHOFF] <stove> (1) }
            """);
    List<Boolean> answers = IntStream.rangeClosed(1, 150).mapToObj(tick -> tick == 150).toList();

    assertThat(play(format, plan, answers, List.of()))
        .hasSize(153)
        .endsWith("? <stove> is on", "[WALK] <stove> (1)", "[SWITCHOFF] <stove> (1)", "SUCCESS");
  }

  @Test
  void aScriptIsAProgramUnlessItFails() throws Exception {
    String steps = "[WALK] <fridge> (1); [OPEN] <fridge> (1)";
    Answer script = MarkedSources.check(MarkedSources.script(steps)).answers().get(0);
    Answer failing =
        MarkedSources.check(MarkedSources.script(steps + "; [OPEN] <fridge> (1)")).answers().get(0);

    assertThat(play(ExportFormat.PYTHON, script, List.of(), List.of()))
        .containsExactly("[WALK] <fridge> (1)", "[OPEN] <fridge> (1)", "SUCCESS");
    assertThatThrownBy(() -> ExportFormat.PYTHON.write(failing)).hasMessageContaining("open");
  }

  @Test
  void aReleasedRobotThatReportsEventsIsNotAskedForFacts() throws Exception {
    Prerequisites.programs("python3");
    String text =
        """
        plan P for W { initial state Wait { when guest -> Done } final state Done { } }
        scenario W { fact guest = false event arrives sets guest }
        """;
    Files.writeString(
        folder.resolve("plan.py"), ExportFormat.PYTHON.write(MarkedSources.plan(text)).text());
    String robot =
        """
        from plan import PLAN, Robot, run
        class Mine(Robot):
            def __init__(self): pass
            def read(self, condition, call): raise KeyError(condition)
            def event(self, tick, possible): return possible[0] if tick == 2 else None
        print([tick.state for tick in run(PLAN, Mine())], len(list(run(PLAN, Robot()))))
        """;

    assertThat(ExternalPrograms.run(folder, "python3", "-c", robot))
        .isEqualTo("['Wait', 'Wait', 'Done'] 100\n");
  }

  @Test
  void aRobotThatCannotWaitIsWarnedOnce() throws Exception {
    Prerequisites.programs("python3");
    String text =
        """
        plan P for W { initial state Wait { after 30 s -> Done } final state Done { } }
        scenario W { tick = 10 s }
        """;
    Files.writeString(
        folder.resolve("plan.py"), ExportFormat.PYTHON.write(MarkedSources.plan(text)).text());
    String robot =
        """
        import logging, sys
        from plan import PLAN, Robot, run
        logging.basicConfig(stream=sys.stdout, format="%(message)s")
        class Mine(Robot):
            def perform(self, action): return True
        for robot in Robot(), Mine(): list(run(PLAN, robot))
        """;

    assertThat(ExternalPrograms.run(folder, "python3", "-c", robot))
        .isEqualTo("this robot does not override wait_tick, so its timeouts pass at once\n");
  }

  @Test
  void aTreeIsRefusedIfATimeoutDependsOnWhichThingAStepMeans() {
    Answer plan =
        MarkedSources.plan(
            """
            plan P for W {
              initial state A { run ToKitchen when early -> C else -> B }
              state B { run ToBathroom -> C }
              state C { run Touch after 3 -> D }
              final state D { }
            }
            scenario W in Apartment { fact early = unknown duration [TOUCH] <faucet> (3403) = 3 }
            script ToKitchen in Apartment { [WALK] <faucet> (1) }
            script ToBathroom in Apartment { [WALK] <faucet> (1.3403) }
            script Touch in Apartment { [TOUCH] <faucet> (1) }
            """);

    assertThatThrownBy(() -> ExportFormat.BEHAVIORTREE.write(plan))
        .hasMessageContaining("which things [TOUCH] <faucet> (1) in C is about");
  }

  @Test
  void aRosPathFacesWhereItGoesAndAnInvalidOneIsRefused() throws Exception {
    List<Answer> paths =
        MarkedSources.check(
                """
                problem Q { start (0, 0) goal (-1, 0.00001) }
                path Round for Q { (0, 0) (0, 0) (0, 0.00001) (-1, 0.00001) (-1, 0.00001) }
                path Short for Q { (0, 0) }
                """)
            .answers();

    String yaml = ExportFormat.ROS_PATH.write(paths.get(0)).text();

    String north = "{x: 0.0, y: 0.0, z: 0.707106781187, w: 0.707106781187}";
    String west = "{x: 0.0, y: 0.0, z: 1.0, w: 0.0}";
    assertThat(
            yaml.lines()
                .filter(line -> line.contains("orientation"))
                .map(line -> line.substring(line.indexOf('{'))))
        .containsExactly(north, north, west, west, west);
    assertThat(yaml).contains("position: {x: -1.0, y: 0.00001, z: 0.0}", "frame_id: map");
    assertThatThrownBy(() -> ExportFormat.ROS_PATH.write(paths.get(1)))
        .hasMessageContaining("goal");
  }
}
