package wary.operations.scripts.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.lowering.Apartment;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Target;
import wary.runtime.work.Cancellation;

/** No text may make the reader throw, take minutes, or drop a request without a gap. */
@Timeout(60)
class MalformedDescriptionsTest {
  private static final List<String> REQUESTS =
      List.of(
          "Could you put two of the plates that are on the kitchen table in the dishwasher?",
          "Turn on every light except the bedroom one, but first close the curtains.",
          "Don't start the microwave until the salmon is in it; then sit down and read a book.",
          "1. Nadia grabs the milk (2) 2. she pours it into a mug, no wait, a glass",
          "Set the table: a fork and a knife, two of each. If the tv is on, leave it alone.");

  /** Some of these change their length in lower case, and one is half of a surrogate pair. */
  private static final List<String> ODD_TEXT =
      List.of(
          "\u0130",
          "\u00df",
          "\0",
          "\ud83d",
          "\ud83d\ude00",
          "\u202e",
          "\u0663",
          "\u0301",
          "\u2019",
          "\n",
          "|",
          "POSITION",
          "99999999999");

  private static TaskReading read(String description) {
    StartState start = StartState.of(Apartment.house());
    return TaskReader.read(
        new Script.Task(start, Numbering.INSTANCES, Target.SYMBOLIC, description, List.of()),
        Cancellation.NEVER);
  }

  @ParameterizedTest
  @CsvSource({
    "'Open the fridge. ', 501, '501 clauses, and Wary reads at most 500'",
    "'Open the fridge. ', 100000, '1700000 characters, and Wary reads at most 20000'",
    "'on the table ', 1000, '1000 places in one clause, and Wary reads at most 30'"
  })
  void aDescriptionOfAbsurdSizeIsNotUnderstood(String part, int times, String cause) {
    TaskReading reading = read(part.repeat(times));

    assertThat(reading.steps()).isEmpty();
    assertThat(reading.gaps()).extracting(Gap::reason).containsExactly(Gap.Reason.NOT_UNDERSTOOD);
    assertThat(reading.gaps().get(0).message()).endsWith(cause).hasSizeLessThan(200);
  }

  @Test
  void aDescriptionAtTheLimitIsRead() {
    assertThat(read("Open the fridge. Close the fridge. ".repeat(250)).gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a'", "1.", "x", "big "})
  void aVeryLongWordOrPhraseIsNotUnderstood(String part) {
    assertThat(read(part.repeat(19_000 / part.length()) + "z").gaps()).isNotEmpty();
  }

  @Test
  void repetitionsWhoseProductOverflowsAreRefused() {
    TaskReading reading = read("Open the fridge. Drink the milk 65536 times, 65536 times.");

    assertThat(reading.gaps())
        .singleElement()
        .extracting(Gap::cause)
        .asString()
        .contains("cannot repeat");
  }

  @Test
  void aGarbledDescriptionGivesConditionsOrAGap() {
    Random random = new Random(1);
    for (int trial = 0; trial < 1000; trial++) {
      String description = garbled(random);
      assertThatCode(
              () -> {
                TaskReading reading = read(description);
                assertThat(reading.conditions().size() + reading.gaps().size()).isPositive();
              })
          .as(description)
          .doesNotThrowAnyException();
    }
  }

  private static String garbled(Random random) {
    String request = any(REQUESTS, random);
    String other = any(REQUESTS, random);
    int cut = random.nextInt(request.length());
    return switch (random.nextInt(4)) {
      case 0 -> request.substring(0, cut);
      case 1 -> request.substring(0, cut) + other.substring(random.nextInt(other.length()));
      case 2 -> request.substring(0, cut) + any(ODD_TEXT, random) + request.substring(cut);
      default -> shuffled(request, random);
    };
  }

  private static String shuffled(String request, Random random) {
    List<String> words = new ArrayList<>(List.of(request.split(" ", -1)));
    Collections.shuffle(words, random);
    return String.join(" ", words);
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
