package wary.operations.scripts.reading;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.operations.Edits;
import wary.operations.results.EditResult;

/** Generates offline, as a front end does, and looks at the conditions that were read. */
class TaskReaderTest {
  private static final String HOUSE =
      """
      house Flat {
        start in <kitchen>
        room <kitchen> {
          <kitchentable> has surfaces { on <plate> has grabbable }
          <kitchencounter> has surfaces {
            on <plate> has grabbable
            on <plate> has grabbable
            on <plate> has grabbable
            on <apple> has grabbable, eatable
            on <cupcake> has grabbable, eatable
            on <cupcake> has grabbable, eatable
            on <mug> has grabbable, recipient
          }
          <fridge> has can_open, containers { in <milk> has grabbable, drinkable, pourable }
          <dishwasher> has can_open, containers, has_switch
          <stove> has has_switch
          <lightswitch> has has_switch
        }
        room <bedroom> {
          <bed> has surfaces, sittable, lieable
          <desk> has surfaces { on <mug> has grabbable, recipient }
          <tv> is on has has_switch, has_plug, lookable
          <radio> has has_switch
          <lightswitch> has has_switch
        }
      }
      """;

  private static EditResult generate(String description) {
    String script = "script S in Flat { description \"" + description + "\" }";
    return Edits.generate(null, HOUSE + script).results().get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      Hi! Could you pop the apple in the refrigerator, please? Thanks. => <apple> in <fridge>
      radio on, tv off => <radio> is on; <tv> is off
      opne the fridge => <fridge> is open
      Nadia wandered into the bedroom and sat on the bed. => character in <bedroom>; character on <bed>; character is sitting
      The apple and the milk go on the desk. => <apple> on <desk>; <milk> on <desk>
      I left the tv on. Turn it off. => <tv> is off
      Put two plates on the desk. => at least 2 <plate> on <desk>
      Put 2cupcakes and 1 apple inthe fridge => at least 2 <cupcake> in <fridge>; <apple> in <fridge>
      Put three plates on the kitchen table. => at least 3 <plate> on <kitchentable>
      There is one plate on the kitchen table. Add two more. => at least 3 <plate> on <kitchentable>
      Exactly two plates in the dishwasher. => at least 2 <plate> in <dishwasher>; not at least 3 <plate> in <dishwasher>
      Load the dishwasher with two plates and one mug. => at least 2 <plate> in <dishwasher>; <mug> in <dishwasher>
      Adorn the desk with two cupcakes. => at least 2 <cupcake> on <desk>
                Fill a mug with milk. => did [POUR] <milk> <mug> of <kitchen>
          Sit on the bed, then get up from the bed. => not character is sitting; not character is lying; did [SIT] <bed> then [STANDUP]
          Fill the mug on the desk with milk. => did [POUR] <milk> <mug> of <bedroom>
          Pour the milk from the fridge into the mug on the desk. => did [POUR] <milk> <mug> of <bedroom>
          Drink the milk twice. => did [DRINK] <milk> then [DRINK] <milk>
      Turn on all the lights. => all <lightswitch> is on
      Put everything from the fridge on the desk. => <milk> on <desk>
      Turn on the bedroom light. => <lightswitch> of <bedroom> is on
      It is dark in the bedroom. Turn on the light. => <lightswitch> of <bedroom> is on
      Put the mug on the desk in the dishwasher. => <mug> of <bedroom> in <dishwasher>
      Put the mug from the kitchen on the bed. => <mug> of <kitchen> on <bed>
      Put the apple in the dishwasher and start it. => <apple> in <dishwasher>; <dishwasher> is on
      Get the apple and the milk. The former goes on the bed, the latter on the desk. => <apple> on <bed>; <milk> on <desk>
      Unplug the tv after turning on the radio. => <radio> is on; <tv> is plugged_out; did [SWITCHON] <radio> then [PLUGOUT] <tv>
      Before you turn on the stove, open the fridge. => <fridge> is open; <stove> is on; did [OPEN] <fridge> then [SWITCHON] <stove>
      Don't start the dishwasher until the apple is in it. => <apple> in <dishwasher>; <dishwasher> is on; did [PUTIN] <apple> <dishwasher> then [SWITCHON] <dishwasher>
      1. Turn on the radio 2. Turn off the tv => <radio> is on; <tv> is off; did [SWITCHON] <radio> then [SWITCHOFF] <tv>
      Open the fridge and close it again. => <fridge> is closed; did [OPEN] <fridge>
      Under no circumstances turn on the stove. => not did [SWITCHON] <stove>
      Turn on the radio, not the stove. => <radio> is on; not did [SWITCHON] <stove>
      Turn on every light except the kitchen one. => <lightswitch> of <bedroom> is on; not did [SWITCHON] <lightswitch> of <kitchen>
                Never open the fridge, turn on the stove, or the radio. => not did [OPEN] <fridge>; not did [SWITCHON] <stove>; not did [SWITCHON] <radio>
          Don't open the fridge, turn on the stove or sit on the bed. => not did [OPEN] <fridge>; not did [SWITCHON] <stove>; not did [SIT] <bed>
          Don't open the fridge, turn on the radio. => <radio> is on; not did [OPEN] <fridge>
          Don't leave the tv on. => <tv> is off
      Don't forget to turn off the tv! => <tv> is off
      Turn on the stove, no wait, the radio. => <radio> is on
      If the tv is on, turn it off. => <tv> is off
      """)
  void readsTheConditionsAndMeetsThem(String description, String conditions) {
    EditResult result = generate(description);

    assertThat(String.join("; ", Edits.script(result).understood())).isEqualTo(conditions);
    assertThat(result.ok()).as(result.message()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      Turn on the radio and feed the dog. => not-understood => feed the dog
      Turn on the tv, water the plant, and sit on the sofa. => not-understood => no action for "water"
      Turn on the radio for ten minutes. => not-understood => ten minutes
      Turn on the stove tomorrow. => not-understood => tomorrow
      Turn on the radio every evening. => not-understood => every evening
      If it rains, turn on the radio. => not-understood => it rains
      Turn on the radio when the guests arrive. => not-understood => the guests arrive
      Turn on the stove? No way. => not-understood => No way
                Don't open the fridge, turn on the stove or the radio. => not-understood => turn on the stove
          We need some fresh air. => not-understood => fresh air
          Put the apple under the bed. => not-understood => under the bed
      Put the red mug on the bed. => not-understood => red
      Put the apple away. => not-understood => Put the apple away
      Turn on the radio. Schalte das Radio ein. => not-understood => Schalte das Radio ein
      What a lovely day. => not-understood => What a lovely day
      Put the milk and the eggs in the fridge. => cannot-be-done => eggs
      Put five plates on the desk. => cannot-be-done => only 4
      Put the apple on the coffee table. => cannot-be-done => coffee table
      Carry the fridge to the bedroom. => cannot-be-done => fridge
      Put the milk on the desk without opening the fridge. => cannot-be-done => forbidden
      """)
  void refusesAndNamesTheWords(String description, String reason, String words) {
    EditResult result = generate(description);

    assertThat(result.ok()).isFalse();
    assertThat(result.summary().reason()).isEqualTo(reason);
    assertThat(result.message()).contains(words);
  }

  @Test
  void twoPlatesAreTwoDifferentPlates() {
    assertThat(Edits.script(generate("Put two plates on the desk.")).steps())
        .filteredOn(step -> step.startsWith("[PUTBACK]"))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void theTvGoesOnBeforeTheCharacterSitsDownToWatchIt() {
    String script = "script S in Apartment { description \"Sit on the sofa and watch tv.\" }";
    assertThat(Edits.script(Edits.generate(null, script).results().get(0)).steps())
        .map(step -> step.split(" ", 2)[0])
        .containsSubsequence("[SWITCHON]", "[SIT]", "[WATCH]")
        .doesNotContain("[STANDUP]");
  }

  @Test
  void aFridgeIsAThingAlsoInAHouseThatCallsItAFreezer() {
    String text =
        HOUSE.replace("<fridge>", "<freezer>")
            + "script S in Flat { description \"put apple in fridge\" }";

    assertThat(Edits.script(Edits.generate(null, text).results().get(0)).understood())
        .containsExactly("<apple> in <freezer>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Get up from the sofa.",
        "Get off the sofa.",
        "Stand up.",
        "Stand up from the sofa."
      })
  void gettingUpIsNotAboutTheTvStand(String description) {
    String script =
        "script S in Apartment { given character on <sofa> description \"" + description + "\" }";

    assertThat(Edits.script(Edits.generate(null, script).results().get(0)).steps())
        .containsExactly("[STANDUP]");
  }

  @Test
  void theOthersAreAllTheOthers() {
    String script =
        "script S in Apartment { description \"Turn the bedroom light on and turn the others off.\" }";

    assertThat(Edits.script(Edits.generate(null, script).results().get(0)).understood())
        .filteredOn(condition -> condition.endsWith("is off"))
        .hasSize(3);
  }

  @Test
  void whatIsSoAlreadyNeedsNoStep() {
    EditResult result = generate("Make sure that the stove is off.");

    assertThat(result.ok()).isTrue();
    assertThat(Edits.script(result).steps()).isEmpty();
  }

  @Test
  void theBestTryDoesThePartsThatWereUnderstood() {
    EditResult.Script script = Edits.script(generate("Turn on the radio and feed the dog."));

    assertThat(script.steps()).containsExactly("[WALK] <radio> (1)", "[SWITCHON] <radio> (1)");
    assertThat(script.leftOut()).singleElement().asString().contains("feed the dog");
  }

  @Test
  void theBestTryDoesNotGuessAtANegation() {
    assertThat(Edits.script(generate("Nobody should turn on the stove.")).steps()).isEmpty();
  }
}
