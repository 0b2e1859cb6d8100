package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.InitializeParams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A command, a test or a click in a picture reaches the declaration that was meant. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CommandTargetsTest {
  private static final String URI = "untitled:Untitled-1";
  private static final String GOOD = "script Good in Apartment { [WALK] <tv> (1) }\n";
  private static final String HALL =
      "problem Hall { start (0, 0) goal (4, 0) obstacle box circle (2, 0) radius 0.5 }\n";
  private static final String TWO_RULES =
      """
      scenario W {
        fact wet = true
        hazard slip: wet
        never noise: pulling()
      }
      plan Quiet for W { initial final state A { } }
      plan Loud for W {
        initial final state B {
          pulling()
        }
      }
      """;

  @TempDir Path folder;
  private TestEditor editor;

  @BeforeEach
  void start() throws IOException {
    editor = new TestEditor(Optional::empty, new InitializeParams());
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private String stored(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toUri().toString();
  }

  private static List<String> names(JsonElement list) {
    return list.getAsJsonArray().asList().stream()
        .map(each -> each.getAsJsonObject().get("name").getAsString())
        .toList();
  }

  private static Map<String, Object> at(String uri, int line, String key, Object value) {
    return Map.of(
        "textDocument",
        Map.of("uri", uri),
        "position",
        Map.of("line", line, "character", 0),
        key,
        value);
  }

  private JsonObject targets(String command, int line) {
    return editor.request("wary/targets", at(URI, line, "command", command)).getAsJsonObject();
  }

  private JsonObject picture(String uri, int line, int counterexample) {
    return editor
        .request("wary/picture", at(uri, line, "counterexample", counterexample))
        .getAsJsonObject()
        .getAsJsonObject("picture");
  }

  @Test
  void anAnswerThatDoesNotParseIsListedAndFailsAtItsError() throws IOException {
    String uri = stored("a.wary", GOOD + "script Typo in Apartment {\n  [WALK <tv> (1)\n}\n");

    assertThat(names(editor.request("wary/answers", Map.of("uri", uri))))
        .containsExactly("Good", "Typo");
    JsonObject result = editor.result("wary.run", uri, "Typo");
    assertThat(result.get("ok").getAsBoolean()).isFalse();
    assertThat(result.get("message").getAsString()).startsWith("Typo has a syntax error: ");
    assertThat(result.get("range").toString()).contains("\"line\":2");
  }

  @Test
  void fixMendsAnAnswerThatDoesNotParse() {
    editor.open(
        URI, GOOD + "script Typo in Apartment {\n  [WALK] <tv> (1)\n  2. [WALK] <sofa> (1)\n}\n");

    JsonObject result = editor.result("wary.fix", URI, "Typo");
    assertThat(result.get("ok").getAsBoolean()).as(result.toString()).isTrue();
    assertThat(editor.edited(URI, editor.appliedEdits.get(0)))
        .startsWith(GOOD)
        .contains("[WALK] <sofa> (1)");
  }

  @Test
  void aFileFailsForAnErrorThatIsInNoAnswer() throws IOException {
    for (String fault :
        List.of("import \"gone.wary\"\n", "scenario S { fact }\n", "xyzzy A { }\n")) {
      JsonObject result = editor.result("wary.check", stored("a.wary", fault + GOOD));
      assertThat(result.get("ok").getAsBoolean()).as(fault).isFalse();
      assertThat(result.getAsJsonArray("problems")).hasSize(1);
    }
    String failing = stored("b.wary", GOOD.replace("WALK", "SIT"));
    assertThat(editor.result("wary.check", failing).get("ok").getAsBoolean()).isTrue();
    String missing = folder.resolve("c.wary").toUri().toString();
    assertThat(editor.result("wary.check", missing).get("ok").getAsBoolean()).isFalse();
  }

  @Test
  void onlyAnEmptyAnswerWithNoErrorIsMarkedEmpty() {
    editor.open(URI, "script Fine in Apartment { }\nscript Lost in Nowhere { }\n");

    assertThat(editor.result("wary.run", URI, "Fine").keySet()).contains("empty");
    assertThat(editor.result("wary.run", URI, "Lost").keySet()).doesNotContain("empty");
  }

  @Test
  void aTextFileIsListedIfItHasSteps() throws IOException {
    String script = stored("nap.txt", "Nap\n\n[WALK] <bed> (1)\n");
    String notes = stored("notes.txt", "plan the week\n");

    assertThat(names(editor.request("wary/answers", Map.of("uri", script)))).containsExactly("nap");
    assertThat(editor.result("wary.run", script, "nap").get("ok").getAsBoolean()).isTrue();
    assertThat(names(editor.request("wary/answers", Map.of("uri", notes)))).isEmpty();
  }

  @Test
  void theCursorNeverStandsForAnotherAnswer() {
    editor.open(
        URI,
        GOOD
            + "script Typo in Apartment { [WALK }\n\n"
            + HALL
            + "plan P for W { initial final state A { } }\nxyzzy Odd { }\n");

    assertThat(names(targets("wary.run", 0).get("targets"))).containsExactly("Good");
    assertThat(names(targets("wary.run", 1).get("targets"))).containsExactly("Typo");
    assertThat(targets("wary.run", 5).get("refusal").getAsString()).contains("syntax error");
    assertThat(targets("wary.verify", 0).get("refusal").getAsString())
        .isEqualTo("Verify is for a plan, and Good is a script");
    assertThat(names(targets("wary.run", 3).get("targets"))).containsExactly("Good", "Typo", "P");
  }

  @Test
  void answersThatShareANameAreToldApartByKind() {
    String script = "script Go in Apartment { [GRAB] <milk> (1) }\n";
    editor.open(URI, script + HALL + "path Go for Hall { (0, 0) (4, 0) }\n");

    editor.result("wary.fix", URI, "Go", Map.of("kind", "path"));
    assertThat(editor.edited(URI, editor.appliedEdits.get(0)))
        .startsWith(script)
        .doesNotContain("(0, 0) (4, 0)");
    Map<String, Object> move =
        Map.of("textDocument", Map.of("uri", URI, "version", 1), "name", "Go", "x", 9, "y", 9);
    assertThat(editor.request("wary/moveWaypoint", move).toString()).contains("newText");
  }

  @Test
  void everyListedFormatExportsAFileWithItsExtension() {
    editor.open(
        URI,
        GOOD
            + HALL
            + "path Round for Hall { (0, 0) (2, 2) (4, 0) }\n"
            + "scenario W { never noise: pulling() }\n"
            + "plan Calm for W { initial final state A { wiping() } }\n");

    Map.of("script", "Good", "path", "Round", "plan", "Calm")
        .forEach(
            (kind, name) -> {
              JsonArray formats =
                  editor.request("wary/exportFormats", Map.of("kind", kind)).getAsJsonArray();
              assertThat(names(formats)).contains("json", "svg");
              for (JsonElement each : formats) {
                JsonObject format = each.getAsJsonObject();
                JsonObject result =
                    editor.result("wary.export", URI, name, Map.of("format", format.get("name")));
                assertThat(result.get("ok").getAsBoolean()).as(result.toString()).isTrue();
                assertThat(names(result.get("files")))
                    .singleElement()
                    .asString()
                    .endsWith("." + format.get("extension").getAsString());
              }
            });
    assertThat(editor.result("wary.export", URI, "Good", Map.of("format", "scxml")).toString())
        .contains("A script can be exported as")
        .doesNotContain("files");
  }

  @Test
  void aPlansPictureShowsTheCounterexampleAtTheCursorOrTheOneAskedFor() {
    editor.open(URI, TWO_RULES);

    assertThat(picture(URI, 2, -1).get("name").getAsString()).isEqualTo("Quiet");
    assertThat(picture(URI, 3, -1).get("svg").getAsString())
        .contains("<title>Loud", "A run that violates noise");
    assertThat(picture(URI, 7, -1).get("svg").getAsString()).contains("A run that violates slip");
    assertThat(picture(URI, 8, -1).get("svg").getAsString()).contains("A run that violates noise");
    assertThat(picture(URI, 8, 0).get("svg").getAsString()).contains("A run that violates slip");
    assertThat(picture(URI, 8, 7).get("counterexamples").toString())
        .contains("[\"violates slip\",\"violates noise\"]", "\"shown\":1");
  }

  @Test
  void anImportedObstacleLeadsToItsOwnFile() throws IOException {
    stored("hall.wary", HALL);
    String uri = stored("way.wary", "");
    editor.open(uri, "import \"hall.wary\"\npath Way for Hall { (0, 0) (4, 0) }\n");

    JsonObject picture = picture(uri, 1, -1);
    assertThat(picture.getAsJsonObject("parts").keySet()).containsOnly("waypoint-0", "waypoint-1");
    assertThat(picture.getAsJsonObject("importedParts").get("obstacle-box").toString())
        .contains("hall.wary", "\"character\":" + HALL.indexOf("obstacle"));
  }
}
