package wary.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wary.llm.testing.ScriptedServer;

class WaryTest {
  @TempDir Path folder;

  @Test
  void findingsHaveTheirPlaceAndCode() {
    Wary document = Wary.check("script S in Apartment {\n  [SIT] <sofa> (1)\n}");

    assertThat(document.ok()).isFalse();
    assertThat(document.findings())
        .singleElement()
        .extracting(Wary.Finding::line, Wary.Finding::column, Wary.Finding::severity)
        .containsExactly(2, 3, "error");
    assertThat(document.run()).singleElement().matches(result -> !result.ok());
  }

  @Test
  void runsEveryKindOfAnswerButHoles() throws IOException {
    Files.writeString(
        folder.resolve("tasks.wary"), "problem Q { start (0, 0) goal (1, 0) } scenario W { }");
    Path file =
        Files.writeString(
            folder.resolve("answers.wary"),
            """
        import "tasks.wary"
        script S in Apartment { [WALK] <tv> (1) }
        path R for Q { (0, 0) (1, 0) }
        path Hole for Q { }
        plan P for W { initial final state Only { wiping() } }
        """);

    Wary document = Wary.check(file);

    assertThat(document.ok()).isTrue();
    assertThat(document.run())
        .allMatch(result -> result.ok() && !result.story().isEmpty())
        .extracting(Wary.Result::kind)
        .containsExactly("script", "path", "plan");
  }

  @Test
  void exportsForARobot() throws IOException {
    Wary supper = Wary.check(Path.of("../examples/supper.wary"));

    assertThat(supper.export("python")).extracting(Wary.Export::name).containsExactly("Cook");
    assertThat(supper.export("behaviortree").get(0).notes().get(0)).contains("'ringing'");
    assertThat(supper.export("ros-path").get(0).text()).contains("x: 8.8, y: 2.6");
    assertThatThrownBy(() -> supper.export("json")).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatThrownBy(() -> Wary.check(folder.resolve("none.wary")))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("none.wary");
  }

  @Test
  void aTextReadsNoFile() {
    assertThat(Wary.check("import \"pom.xml\"").findings())
        .extracting(Wary.Finding::code)
        .containsExactly("import-unreadable");
  }

  @Test
  void verifyIsOkOnlyForASafePlan() {
    Wary document =
        Wary.check(
            """
            scenario Drip { fact wet = true effect wiping() sets not wet hazard slip: wet }
            plan Wipe for Drip { initial final state Only { wiping() } }
            plan Wait for Drip { initial final state Only { } }
            """);

    assertThat(document.verify()).extracting(Wary.Result::ok).containsExactly(true, false);
    assertThat(document.verify().get(1).story()).anyMatch(line -> line.contains("slip"));
  }

  @Test
  void fixAndGenerateGiveANewTextThatChecks() {
    Wary.Edit fixed = Wary.check("script S in Apartment { [SIT] <sofa> (1) }").fix();
    Wary.Edit filled =
        Wary.check("problem Q { start (0, 0) goal (1, 0) } path R for Q { }").generate();

    assertThat(fixed.ok() && filled.ok()).isTrue();
    assertThat(fixed.text()).contains("[WALK] <sofa> (1)");
    assertThat(Wary.check(filled.text()).run()).singleElement().matches(Wary.Result::ok);
  }

  @Test
  void aModelWritesTheScript() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("walk to radio, switch on radio")) {
      Wary.Edit edit =
          Wary.check("script S in Apartment { description \"Some music, please.\" }")
              .generate(new Wary.Model("openai:double", server.url()));

      assertThat(edit.text()).contains("[SWITCHON] <radio> (1)");
    }
  }

  @Test
  void aCancelledDocumentDoesNoMoreWork() {
    AtomicBoolean cancelled = new AtomicBoolean();
    Wary document = Wary.check("script S in Apartment { [SIT] <sofa> (1) }", cancelled::get);
    cancelled.set(true);

    assertThatThrownBy(document::fix).isInstanceOf(CancellationException.class);
  }

  @Test
  void anEditOfATextThatDeclaresNothingIsNotOk() {
    Wary document = Wary.check("# Walk to the tv.");

    assertThat(document.fix().ok()).isFalse();
    assertThat(document.generate().ok()).isFalse();
  }
}
