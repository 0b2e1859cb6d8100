package wary.dsl.exporters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wary.dsl.testing.ExternalPrograms;
import wary.dsl.testing.MarkedSources;
import wary.dsl.testing.RandomJourney;
import wary.dsl.testing.RandomPlans;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.plans.run.FixedChoices;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.RandomWorld;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.testing.Prerequisites;
import wary.runtime.testing.SharedData;
import wary.runtime.text.BundledText;
import wary.runtime.work.Cancellation;

class ExportFormatTest {
  private static final int PLANS = Integer.getInteger("wary.plans", 20);

  static final String AWKWARD =
      """
      scenario end { object pot\u00E9 fact \u00E9 = true fact \u00E8 = false fact class = unknown
        event \u00B5 sets class effect wiping(pot\u00E9) sets not \u00E9 hazard h\u00E9: \u00E9 or \u00E8 }
      plan None for end {
        condition if = checking("a\\"b")
        initial state state { wiping(pot\u00E9, "*/ <&> ]]> \\\\ \\n \\"\\"\\" -- ;:") when not not if -> \u00AA -> end }
        state \u00AA { -> end }
        final state end { }
      }
      """;

  @TempDir Path folder;

  /** Every other plan has time, numbers and failure. The last few follow paths and run scripts. */
  private static String randomPlan(int seed) {
    if (seed >= PLANS - PLANS / 4) {
      return IntStream.iterate(100 * seed, next -> next + 1)
          .mapToObj(next -> RandomJourney.of(next).text())
          .filter(text -> MarkedSources.plan(text).explored().verification().failures().isEmpty())
          .findFirst()
          .orElseThrow();
    }
    return seed % 2 == 0 ? RandomPlans.of(seed) : RandomPlans.timed(seed);
  }

  private static String export(ExportFormat format, String text) throws NotExportableException {
    return format.write(MarkedSources.plan(text)).text();
  }

  @Test
  void spinAgreesOnEveryRuleOfRandomPlans() throws Exception {
    Prerequisites.programs("spin", "cc");
    Set<String> outcomes = new HashSet<>();
    for (int seed = 0; seed < PLANS; seed++) {
      String text = randomPlan(seed);
      List<String> rules =
          MarkedSources.plan(text).explored().machine().scenario().rules().stream()
              .map(Rule::name)
              .toList();
      List<String> violated =
          ExternalPrograms.spin(folder, export(ExportFormat.PROMELA, text), rules, "-O0", 100_000);
      assertThat(MarkedSources.violated(MarkedSources.plan(text))).as(text).isEqualTo(violated);
      rules.forEach(rule -> outcomes.add(rule + violated.contains(rule)));
    }
    assertThat(outcomes).hasSizeGreaterThanOrEqualTo(10);
  }

  @Test
  void spinTakesAnyNames() throws Exception {
    Prerequisites.programs("spin", "cc");
    assertThat(
            ExternalPrograms.spin(
                folder,
                export(ExportFormat.PROMELA, AWKWARD).replace("rule0_h", "rule_h"),
                List.of("h"),
                "-O0",
                1000))
        .isEmpty();
  }

  @Test
  void pythonRunsAsTheInterpreterDoes() throws Exception {
    Prerequisites.programs("python3");
    for (int seed = -1; seed < PLANS; seed++) {
      String text = seed < 0 ? AWKWARD : randomPlan(seed);
      StateMachine machine = MarkedSources.plan(text).explored().machine();
      Random random = new Random(seed);
      List<String> names =
          Stream.concat(
                  Stream.of("-"), machine.scenario().events().stream().map(Scenario.Event::name))
              .toList();
      List<String> events =
          seed < 0 || seed % 4 == 0
              ? null
              : random.ints(8, 0, names.size()).mapToObj(names::get).toList();
      Map<String, String> fixed = new HashMap<>();
      List<Boolean> outcomes = Stream.generate(random::nextBoolean).limit(8).toList();
      machine.scenario().facts().stream()
          .filter(Scenario.Fact::isUnknown)
          .forEach(fact -> fixed.put(fact.name(), "" + fact.display(random.nextInt(2))));
      machine.readings().stream()
          .filter(reading -> reading.sensor() == null)
          .forEach(reading -> fixed.put(reading.name(), "" + random.nextBoolean()));
      Files.writeString(folder.resolve("plan.py"), export(ExportFormat.PYTHON, text));
      List<String> command = new ArrayList<>(List.of("python3", "plan.py", "--ticks=12"));
      fixed.forEach((name, value) -> command.add("--set=" + name + "=" + value));
      command.addAll(events == null ? List.of() : List.of("--events=" + String.join(",", events)));

      command.add(
          outcomes.stream()
              .map(ok -> ok ? "ok" : "fail")
              .collect(Collectors.joining(",", "--outcomes=", "")));
      String printed = ExternalPrograms.run(folder, command.toArray(String[]::new));

      Run run =
          Interpreter.run(
              machine,
              new EventListWorld(events, new FixedChoices(fixed, outcomes)),
              12,
              Cancellation.NEVER);
      assertThat(printed.lines().map(JsonParser::parseString))
          .as(printed)
          .containsExactlyElementsOf(
              run.ticks().stream()
                  .map(
                      tick -> {
                        Map<String, Object> fields =
                            new HashMap<>(
                                Map.of(
                                    "state",
                                    run.stateName(tick),
                                    "actions",
                                    actions(tick),
                                    "violated",
                                    tick.violated().stream().map(Rule::name).toList(),
                                    "facts",
                                    facts(machine.scenario(), tick)));
                        fields.put("event", tick.event() == null ? null : tick.event().name());
                        return new GsonBuilder().serializeNulls().create().toJsonTree(fields);
                      })
                  .toList());
    }
  }

  @Test
  void anScxmlEngineRunsAsTheInterpreterDoes() throws Exception {
    Prerequisites.programs("node");
    Path engine = Path.of("../target/scxml/node_modules/@scion-scxml/scxml").toAbsolutePath();
    Prerequisites.require(Files.exists(engine), "the SCION engine, which .ci/run installs");
    List<Object> charts = new ArrayList<>();
    List<List<String>> expected = new ArrayList<>();
    for (int seed = -1; seed < PLANS; seed++) {
      String text =
          (seed < 0 ? AWKWARD : randomPlan(seed))
              .replace("unknown from", "1 from")
              .replace("unknown", "false");
      Run run =
          Interpreter.run(
              MarkedSources.plan(text).explored().machine(),
              new RandomWorld(seed, FixedChoices.NONE),
              12,
              Cancellation.NEVER);
      charts.add(
          Map.of(
              "xml",
              export(ExportFormat.SCXML, text)
                  .replace("\"outcomes\" expr=\"[]", "\"outcomes\" expr=\"" + outcomes(run)),
              "events",
              run.ticks().stream()
                  .limit(run.ticks().size() - 1L)
                  .map(
                      tick ->
                          Map.of(
                              "name",
                              tick.event() == null
                                  ? "tick"
                                  : "tick." + ScxmlGenerator.id(tick.event().name()),
                              "data",
                              tick.move().readings()))
                  .toList()));
      expected.add(
          run.ticks().stream()
              .flatMap(
                  tick ->
                      Stream.concat(
                          Stream.of(ScxmlGenerator.id(run.stateName(tick))), begun(run, tick)))
              .toList());
    }
    Files.writeString(folder.resolve("charts.json"), new Gson().toJson(charts));
    Files.writeString(
        folder.resolve("play.cjs"), BundledText.text(ExportFormatTest.class, "play.cjs"));

    String printed =
        ExternalPrograms.run(folder, "node", "--no-warnings", "play.cjs", engine.toString());

    assertThat(printed.lines().filter(line -> !line.startsWith("["))).isEmpty();
    // A state has a numbered copy for each house that it can begin in.
    printed = printed.replaceAll("(\"S\\d)\\.\\d+", "$1");
    assertThat(printed.lines().map(line -> SharedData.strings(JsonParser.parseString(line))))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void theDiagramMarksACounterexampleAndIsWellFormed() throws Exception {
    String svg =
        export(
            ExportFormat.SVG,
            "scenario W { fact a = false never n: wiping() }\n"
                + "plan P for W { initial state S { when a -> Spare when not a -> Bad } final state Spare { } final state Bad { wiping(\"<&>\") } }");

    assertThat(svg).contains("A run that violates n:");
    assertThat(
            Pattern.compile("class=\"([a-z ]+)\"")
                .matcher(svg)
                .results()
                .map(found -> found.group(1)))
        .containsExactly(
            "transition",
            "transition",
            "transition counterexample",
            "state counterexample",
            "state",
            "state counterexample");
    for (String picture :
        List.of(
            svg,
            export(ExportFormat.SVG, AWKWARD),
            export(ExportFormat.SVG, "plan P for Gone { state S { -> S -> Lost } }"))) {
      assertThat(
              javax.xml.parsers.DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(new java.io.ByteArrayInputStream(picture.getBytes(UTF_8)))
                  .getDocumentElement()
                  .getTagName())
          .isEqualTo("svg");
    }
  }

  @Test
  void mermaidKeepsClearOfItsOwnWords() throws Exception {
    assertThat(export(ExportFormat.MERMAID, AWKWARD))
        .contains(
            "state \"end\" as _65_6e_64",
            "[*] --> _73_74_61_74_65",
            "_aa : not not if",
            "_65_6e_64 : else",
            "#60;#38;#62;");
  }

  @Test
  void aPlanWithErrorsIsNoProgram() {
    assertThatThrownBy(
            () -> export(ExportFormat.PYTHON, "scenario W { } plan P for W { state S { } }"))
        .hasMessageContaining("has errors");
  }

  private static List<String> actions(Tick tick) {
    return tick.acts().stream().map(act -> act.call().toString()).toList();
  }

  /** Leaves out an action that goes on from the tick before. */
  private static Stream<String> begun(Run run, Tick tick) {
    boolean goesOn =
        tick.number() > 1
            && run.ticks().get(tick.number() - 2).acts().stream().anyMatch(act -> !act.finishes());
    return tick.acts().stream()
        .skip(goesOn ? 1 : 0)
        .map(Tick.Act::call)
        .filter(call -> !call.continuesPath())
        .map(Object::toString);
  }

  private static List<Boolean> outcomes(Run run) {
    return run.ticks().stream()
        .flatMap(tick -> tick.acts().stream())
        .flatMap(act -> act.attempts().values().stream())
        .toList();
  }

  private static Map<String, Object> facts(Scenario scenario, Tick tick) {
    Map<String, Object> facts = new HashMap<>();
    scenario
        .facts()
        .forEach(fact -> facts.put(fact.name(), fact.display(tick.facts().get(facts.size()))));
    return facts;
  }
}
