package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.runtime.testing.SharedData;

class HouseCommandTest {
  private static final String HOUSES =
      """
      house Den { room <den> (10) { <cabinet> (20) { in <mug> is dirty } } }
      house Shed { room <shed> { <bench> } }
      script Den in Den { [GRAB] <mug> (1) }
      """;

  @TempDir Path folder;

  @Test
  void aThingHasItsIdRoomPlaceAndStates() {
    assertThat(Invocation.json(HOUSES, "house", "--only=Den", "--things=<Mug>").result("things"))
        .startsWith(
            "[{\"id\":21,\"name\":\"mug\",\"room\":\"den\",\"roomId\":10,\"place\":{\"relation\":\"in\",\"id\":20,\"name\":\"cabinet\"},\"states\":[\"dirty\"],");
  }

  @Test
  void eachDeclaredHouseIsListedWhateverItsScriptsDo() {
    Invocation listed = Invocation.json(HOUSES, "house");
    assertThat(listed.list("results"))
        .map(result -> result.get("name").getAsString())
        .containsExactly("Den", "Shed");
    assertThat(listed.status()).isZero();
  }

  @Test
  void aRoomsDoorwaysAreListed() {
    assertThat(wary("house", "Apartment", "--room=bathroom").out())
        .containsOnlyOnce(" width ")
        .contains("at (6, 6.2) width 0.8, between <bedroom> and <bathroom>");
  }

  @Test
  void aSavedGraphIsTheSameHouse() {
    Path graph = folder.resolve("flat.json");
    assertThat(wary("house", "Apartment", "--out", graph).status()).isZero();
    assertThat(wary("house", graph, "--format=json").result("rooms", "things", "doorways"))
        .isEqualTo(
            wary("house", "Apartment", "--format=json").result("rooms", "things", "doorways"));
    String script = "../examples/bedtime.txt";
    assertThat(wary("run", "--format=json", "--house", graph, script).out())
        .isEqualTo(wary("run", "--format=json", script).out());
    assertThat(wary("house", "Apartment", "--format=graph").out().strip())
        .isEqualTo(SharedData.text(graph));
  }

  @Test
  void aGraphReplacesNoFileAndIsOfOneHouse() throws IOException {
    Path file = Files.writeString(folder.resolve("houses.wary"), HOUSES);
    assertThat(wary("house", "Apartment", "--out", file).status()).isEqualTo(2);
    assertThat(file).hasContent(HOUSES);
    assertThat(wary("house", file, "--format=graph").err()).contains("choose one with --only");
    assertThat(wary("house", "Apartment", "--format=graph", "--room=kitchen").status())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          house H { room <den> {                         | --only=H       | syntax
          house H { room <den> (5) { <mug> (5) } }       | --only=H       | 5
          house H from "absent.json"                     | --only=H       | no such file
          house H { room <den> { } }                     | --only=G       | no house named G
          house H { room <den> { } }                     | --room=attic   | expected den
          house H { room <den> { } }                     | --things=piano | no thing named
          {"nodes": []                                   | --room=den     | not valid JSON
          """)
  void whatCannotBeListedIsNotOk(String text, String option, String cause) {
    Invocation listed = Invocation.json(text, "house", option);
    assertThat(listed.result("ok", "reason", "message")).startsWith("false").contains(cause);
    assertThat(listed.status()).isEqualTo(1);
  }

  @Test
  void anUnknownNameIsToldWhatNamesThereAre() {
    Invocation listed = wary("house", "Studio");
    assertThat(listed.err()).contains("Apartment", "--only Studio");
    assertThat(listed.status()).isEqualTo(2);
  }
}
