package wary.operations.scripts.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.ConditionWriter;

class ExampleReaderTest {
  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();

  private List<Example> read(String name, String text) throws IOException, UnreadableException {
    return ExampleReader.read(List.of(Files.writeString(folder.resolve(name), text)), notices::add);
  }

  @Test
  void aWaryExampleKeepsItsConditionsWithTheNumbersOfItsSteps() throws Exception {
    List<Example> examples =
        read(
            "a.wary",
            """
            script Watch in Apartment {
              description "Watch tv."
              [WALK] <tv> (3.410)
              expect <tv> (3) is on and not did [SWITCHOFF] <tv> (3.410)
              expect all _ of <tv> (3) is not dirty or character near <sofa>
            }
            """);

    assertThat(examples.get(0).steps()).hasToString("[[WALK] <tv> (1)]");
    assertThat(examples.get(0).expectations())
        .extracting(ConditionWriter::write)
        .containsExactly(
            "<tv> (1) is on and not did [SWITCHOFF] <tv> (1)",
            "all _ of <tv> (1) is not dirty or character near <sofa>");
    assertThat(new ExampleIndex(examples, false).texts().get(0)).contains("<tv> (1) is on");
  }

  @Test
  void anExampleWithoutConditionsHasTheTextThatStoredRunsHashed() throws Exception {
    List<Example> examples =
        read("a.jsonl", "{\"description\": \"Rest.\", \"gold\": [\"[WALK] <bed> (7)\"]}");

    assertThat(new ExampleIndex(examples, false).texts())
        .containsExactly("Example[description=Rest., steps=[[WALK] <bed> (1)]]");
  }

  @Test
  void aFolderGivesItsScriptsAndSaysWhatItLeftOut() throws Exception {
    Files.writeString(folder.resolve("a.txt"), "Rest\nI lie down.\n\n[WALK] <bed> (1)\n");
    Files.writeString(folder.resolve("b.txt"), "Sit\nI sit.\n\n[WALK] <sofa> (1)\n[SIT] <sofa>\n");
    Files.writeString(
        folder.resolve("c.wary"),
        "script C in Apartment { description \"Go.\" [WALK] <tv> (1) expect <tv> is on expect <tv> is loud }");
    Files.writeString(folder.resolve("index.jsonl"), "not read");

    List<Example> examples = ExampleReader.read(List.of(folder), notices::add);

    assertThat(examples).extracting(Example::description).containsExactly("I lie down.", "Go.");
    assertThat(examples).flatExtracting(Example::expectations).isEmpty();
    assertThat(notices)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("left out the example b.txt: line 5"),
            second -> assertThat(second).contains("conditions of the example c.wary:C", "loud"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.wary  | script S in Apartment { [WALK } | a.wary: line 1
          a.wary  | action poking                   | no script in a .wary file
          a.jsonl | [1]                             | line 1: it is not a JSON object
          a.jsonl | {"steps": []}                   | it has no list of steps "gold"
          """)
  void aFileThatCannotBeReadIsAnError(String name, String text, String cause) {
    assertThatThrownBy(() -> read(name, text))
        .isInstanceOf(UnreadableException.class)
        .hasMessageContaining(cause);
  }
}
