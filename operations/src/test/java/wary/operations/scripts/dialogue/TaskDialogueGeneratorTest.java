package wary.operations.scripts.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.lowering.Apartment;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Request;
import wary.llm.providers.TextEncoders;
import wary.llm.session.ModelSession;
import wary.llm.testing.Doubles;
import wary.operations.Edits;
import wary.operations.editing.Proposal;
import wary.operations.results.EditResult;
import wary.operations.scripts.examples.ExampleIndex;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.ObjectState;
import wary.runtime.work.Cancellation;

/** Every reply here comes from a test double, and says nothing of what a model would answer. */
class TaskDialogueGeneratorTest {
  private static final String VAGUE = "Do the usual.";
  private static final Gap UNREAD = new Gap(Gap.Reason.NOT_UNDERSTOOD, VAGUE, "it is vague");
  private static final HouseCondition TV_ON =
      new HouseCondition.Is(Selector.any("tv"), ObjectState.ON);
  private static final HouseCondition NO_STOVE =
      new HouseCondition.Not(
          new HouseCondition.Did(List.of(StepPattern.of("SWITCHON", Selector.any("stove")))));

  private final List<Request> sent = new ArrayList<>();

  /** Gives the replies in turn, and then the last one again. */
  private ModelSession replying(String... replies) {
    return Doubles.session(
        request -> {
          sent.add(request);
          return replies[Math.min(sent.size(), replies.length) - 1];
        });
  }

  /** Builds a reply from conditions in JSON, and steps such as "put in/milk/fridge". */
  private static String reply(String conditions, String... steps) {
    List<String> objects = new ArrayList<>();
    for (String step : steps) {
      List<String> parts = List.of(step.split("/", -1));
      String target = parts.size() > 2 ? ", 'target': '" + parts.get(2) + "'" : "";
      objects.add(
          "{'action': '%s', 'object': '%s'%s}".formatted(parts.get(0), parts.get(1), target));
    }
    return "{'conditions': [%s], 'steps': [%s], 'cannot': []}"
        .formatted(conditions, String.join(", ", objects))
        .replace('\'', '"');
  }

  private static TaskReading reading(List<Gap> gaps, HouseCondition... conditions) {
    return new TaskReading(List.of(conditions), List.of(), gaps, List.of());
  }

  private static Proposal propose(ModelSession model, TaskReading reading) {
    Script.Task task =
        new Script.Task(
            StartState.of(Apartment.house()),
            Numbering.INSTANCES,
            Target.SYMBOLIC,
            VAGUE,
            List.of());
    return new TaskDialogueGenerator(
            model,
            ExampleIndex.NONE,
            ScriptRepairer.Options.SEARCH,
            () -> new TextSimilarity(TextEncoders::byWords))
        .propose(task, reading, null, Cancellation.NEVER);
  }

  private Proposal proposeVague(String... replies) {
    return propose(replying(replies), reading(List.of(UNREAD)));
  }

  private static List<String> actions(Proposal proposal) {
    return proposal.repair().steps().stream()
        .filter(step -> !step.verb().equals("WALK"))
        .map(Step::toString)
        .toList();
  }

  private static List<String> understood(Proposal proposal) {
    return proposal.steps().understood().stream().map(ConditionWriter::write).toList();
  }

  private String feedback(int round) {
    return sent.get(round).turns().get(2 * round);
  }

  @Test
  void writesConditionsAndStepsForTheInstanceThatTheModelNames() {
    String answer = reply("{'thing': 'lightswitch_3319', 'is': 'on'}", "turn on/lightswitch_3319");

    EditResult result =
        Edits.generate(replying(answer), "script S in Apartment { description \"" + VAGUE + "\" }")
            .results()
            .get(0);

    assertThat(result.ok()).isTrue();
    assertThat(result.text())
        .contains("[SWITCHON] <lightswitch> (1.3319)", "expect <lightswitch> (1.3319) is on");
    assertThat(result.story()).anyMatch(line -> line.startsWith("inserted [WALK] <lightswitch>"));
    assertThat(result.usage().modelCalls()).isOne();
  }

  @Test
  void showsTheHouseAsTheGivensLeftItAndTheAuthorsExpects() {
    Edits.generate(
        replying(reply("{'thing': 'radio', 'is': 'on'}", "switch on/radio")),
        """
        script S in Apartment {
          description "Do the usual."
          given <tv> is on
          given character holds <mug>
          expect <fridge> is closed
        }""");

    assertThat(sent.get(0).instructions())
        .contains(
            "\nkitchen: fridge (closed), ",
            "\n  in fridge: milk, juice",
            "\n  on tvstand: tv (on)",
            "lightswitch_3319 (off)",
            "The character is standing in livingroom, and holds mug.",
            "\n<fridge> is closed")
        .doesNotContain("{{", "The list is cut");
    assertThat(sent.get(0).turns()).containsExactly(VAGUE);
    assertThat(sent.get(0).schema().getAsJsonObject("properties").keySet())
        .containsExactly("conditions", "steps", "cannot");
    assertThat(sent.get(0).schema().getAsJsonObject("properties").get("steps").toString())
        .contains("\"lightswitch_3319\"")
        .doesNotContain("\"lightswitch\"", "character");
  }

  @Test
  void cutsALargeHouseDownToWhatTheDescriptionMayMean() {
    Edits.generate(
        replying(reply("{'thing': 'sock', 'is': 'held'}", "grab/sock")),
        """
        house H {
          room <den> {
            <desk> has surfaces { on <tray> has grabbable, surfaces { on <apple> has grabbable } }
            <sofa> has sittable
            %s
          }
        }
        script S in H { description "Do the usual with the apples." }"""
            .formatted("<sock> has grabbable\n".repeat(250)));

    assertThat(sent.get(0).instructions())
        .contains(
            "den: desk, sofa\n  on desk: tray\n  on tray: apple\n",
            "The list is cut",
            "class: sock")
        .doesNotContain("sock_");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'thing': 'toaster', 'is': 'plugged in'}                                | <toaster> is plugged_in
      {'thing': 'milk', 'is': 'on', 'place': 'Kitchen Table'}                 | <milk> on <kitchentable>
      {'thing': 'milk', 'is': 'not in', 'place': 'fridge'}                    | not <milk> in <fridge>
      {'thing': 'mug', 'is': 'held'}                                          | character holds <mug>
      {'thing': 'character', 'is': 'sitting'}                                 | character is sitting
      {'thing': 'character', 'is': 'in', 'place': 'bedroom'}                  | character in <bedroom>
      {'count': 2, 'thing': 'lightswitch', 'of': 'anywhere', 'is': 'on'}      | at least 2 <lightswitch> is on
      {'count': 'all', 'thing': 'anything', 'of': 'box', 'is': 'on', 'place': 'bed'} | all _ of <box> on <bed>
      {'count': '1', 'thing': 'faucet', 'of': 'bathroom', 'is': 'on'}         | <faucet> of <bathroom> is on
      {'did': [{'action': 'pick up', 'object': 'mug'}, {'action': 'sleep'}]}  | did [GRAB] <mug> then [SLEEP]
      {'never': {'action': 'open', 'object': 'anything'}}                     | not did [OPEN] _
      'expect all <lightswitch> is on'                                        | all <lightswitch> is on
      '<faucet_3403> is on'                                                   | <faucet> (1.3403) is on
      'did [DRINK] <milk>'                                                    | did [DRINK] <milk>
      """)
  void theSearchFinishesEachKindOfCondition(String stated, String written) {
    Proposal proposal = proposeVague(reply(stated + ", {'thing': 'tv', 'is': 'on'}"));

    assertThat(understood(proposal)).containsExactly(written, "<tv> is on");
    assertThat(proposal.refusal()).isNull();
    assertThat(actions(proposal)).contains("[SWITCHON] <tv> (1)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'thing': 'tv', 'is': 'happy'}",
        "{'count': 'few', 'thing': 'tv', 'is': 'on'}",
        "{'did': [{'action': 'juggle', 'object': 'apple'}]}",
        "'<tv> is on and'",
        "'<tv> is on given <stove> is on'",
        "'<tv> is on } script T in Apartment { expect <tv> is off'",
        "'the tv works'"
      })
  void aConditionThatCannotBeReadMakesTheReplyUnreadable(String stated) {
    Proposal proposal = proposeVague(reply(stated, "switch on/tv"));

    assertThat(proposal.refusal().code()).isEqualTo("reply-unreadable");
    assertThat(feedback(1)).contains("has none of the listed forms");
  }

  @Test
  void anUnmetConditionGoesBackInTheSimulatorsWords() {
    String condition = "{'thing': 'faucet_3403', 'is': 'on'}";
    String wrong = reply(condition, "turn on/faucet_3130");

    Proposal proposal = proposeVague(wrong, reply(condition, "turn on/faucet_3403"));

    assertThat(sent.get(1).turns().get(1)).isEqualTo(wrong);
    assertThat(feedback(1))
        .contains("'faucet_3403 is on' is not true after the steps: the faucet is off");
    assertThat(actions(proposal)).singleElement().asString().endsWith(".3403)");
    assertThat(proposal.refusal()).isNull();
    assertThat(proposal.usage().calls()).isEqualTo(2);
  }

  @Test
  void aStepThatRepairWouldDropGoesBackAndIsNeverLostSilently() {
    Proposal proposal =
        proposeVague(reply("{'thing': 'tv', 'is': 'on'}", "switch on/tv", "eat/bed"));

    assertThat(feedback(1)).contains("step 2, eat bed, cannot be done: ");
    assertThat(sent).as("a model that repeats itself is not asked again").hasSize(2);
    assertThat(proposal.refusal().code()).isEqualTo("cannot-be-done");
    assertThat(proposal.steps().leftOut()).singleElement().asString().contains("[EAT] <bed>");
    assertThat(actions(proposal)).containsExactly("[SWITCHON] <tv> (1)");
  }

  @Test
  void aDroppedStepWhoseWorkIsDoneAnywayIsNoLoss() {
    Proposal proposal =
        proposeVague(reply("{'thing': 'tv', 'is': 'on'}", "switch on/tv", "switch off/stove"));

    assertThat(proposal.repair().count(StepChange.Kind.DROP)).isOne();
    assertThat(proposal.refusal()).isNull();
  }

  @Test
  void aModelCannotPassByWithdrawingACondition() {
    String tv = "{'thing': 'tv', 'is': 'on'}";

    Proposal proposal =
        proposeVague(
            reply(tv + ", {'thing': 'radio', 'is': 'on'}", "switch on/tv"),
            reply(tv, "switch on/tv"));

    assertThat(understood(proposal)).containsExactly("<tv> is on", "<radio> is on");
    assertThat(actions(proposal)).contains("[SWITCHON] <radio> (1)");
  }

  @Test
  void aProhibitionBindsWhateverTheModelSays() {
    String answer =
        reply(
            "{'thing': 'stove', 'is': 'on'}, {'thing': 'tv', 'is': 'on'}",
            "switch on/stove",
            "switch on/tv");

    Proposal proposal = propose(replying(answer), reading(List.of(UNREAD), NO_STOVE));

    assertThat(sent.get(0).instructions()).contains("\nnot did [SWITCHON] <stove>");
    assertThat(understood(proposal)).containsExactly("not did [SWITCHON] <stove>", "<tv> is on");
    assertThat(actions(proposal)).containsExactly("[SWITCHON] <tv> (1)");
    assertThat(proposal.refusal()).isNull();
  }

  @Test
  void stepsThatMissAWholeReadingAreNotKept() {
    Proposal proposal = propose(replying("switch on radio"), reading(List.of(), TV_ON));

    assertThat(understood(proposal)).containsExactly("<tv> is on");
    assertThat(actions(proposal)).containsExactly("[SWITCHON] <tv> (1)");
    assertThat(proposal.refusal()).isNull();
  }

  @Test
  void whatIsAlreadySoNeedsNoStep() {
    HouseCondition off = new HouseCondition.Is(Selector.any("tv"), ObjectState.OFF);

    Proposal proposal =
        propose(replying(reply("{'thing': 'tv', 'is': 'off'}")), reading(List.of(), off));

    assertThat(proposal.repair().steps()).isEmpty();
    assertThat(proposal.refusal()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``                                                               | ask for nothing
      {'thing': 'fridge', 'is': 'closed'}                              | ask for nothing
      {'thing': 'tv', 'is': 'on'}, {'thing': 'harp', 'is': 'held'}     | harp
      {'thing': 'tv', 'is': 'on'}, {'thing': 'apple', 'is': 'on'}      | '<apple> is on' cannot be met
      {'thing': 'tv', 'is': 'on'}, {'thing': 'tv', 'is': 'off'}        | contradicts one before it
      """)
  void conditionsThatMeanNothingLeaveTheDescriptionNotUnderstood(String stated, String reason) {
    Proposal proposal = proposeVague(reply(stated, "switch on/tv"));

    assertThat(feedback(1)).contains(reason);
    assertThat(proposal.refusal().code()).isEqualTo("not-understood");
    assertThat(proposal.refusal().message()).contains(VAGUE, reason);
  }

  @Test
  void theModelMaySayThatAPartCannotBeDone() {
    Proposal proposal =
        proposeVague(
            "{\"conditions\": [], \"steps\": [], \"cannot\": [{\"words\": \"the usual\", \"reason\": \"no harp\"}]}");

    assertThat(proposal.refusal().code()).isEqualTo("cannot-be-done");
    assertThat(proposal.refusal().message()).contains("the usual", "no harp");
    assertThat(sent).hasSize(1);
  }

  @Test
  void whatTheReadingFoundImpossibleStaysSo() {
    Gap pizza = new Gap(Gap.Reason.CANNOT_BE_DONE, "eat the pizza", "there is no pizza");

    Proposal proposal =
        propose(
            replying(reply("{'thing': 'tv', 'is': 'on'}", "switch on/tv")),
            reading(List.of(pizza), TV_ON));

    assertThat(proposal.refusal().code()).isEqualTo("cannot-be-done");
    assertThat(proposal.steps().leftOut()).containsExactly(pizza.message());
    assertThat(actions(proposal)).containsExactly("[SWITCHON] <tv> (1)");
  }

  @Test
  void noModelIsAskedIfNothingOfTheTaskCanBeDone() {
    Gap pizza = new Gap(Gap.Reason.CANNOT_BE_DONE, "eat the pizza", "there is no pizza");

    Proposal proposal = propose(replying("eat cupcake"), reading(List.of(pizza)));

    assertThat(proposal.refusal().code()).isEqualTo("cannot-be-done");
    assertThat(sent).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grab milk, drink milk, put milk in sink_3402, switch on faucet_3403",
        "{\"steps\": [\"grab milk\", \"drink milk\", \"put milk in sink_3402\", \"turn on faucet_3403\"]}",
        "[GRAB] <milk> (1)\n[DRINK] <milk> (1)\n[PUTIN] <milk> (1) <sink> (1.3402)\n[SWITCHON] <faucet> (1)"
      })
  void stepsAloneGiveTheirOwnEffectsAsConditions(String answer) {
    Proposal proposal = proposeVague(answer);

    assertThat(understood(proposal))
        .containsExactly(
            "did [DRINK] <milk>", "<milk> in <sink> (1.3402)", "<faucet> (1.3403) is on");
    assertThat(proposal.refusal()).isNull();
  }

  @Test
  void readsExpectLinesBesideStepsInWords() {
    Proposal proposal = proposeVague("expect <tv> is on\nexpect not did [SIT]\nswitch on tv");

    assertThat(understood(proposal)).containsExactly("<tv> is on", "not did [SIT]");
    assertThat(actions(proposal)).containsExactly("[SWITCHON] <tv> (1)");
  }

  @Test
  void aNumberThatNoSuchThingHasGoesBack() {
    proposeVague(reply("{'thing': 'tv', 'is': 'on'}", "switch on/faucet_7"));

    assertThat(feedback(1)).contains("the home has no faucet_7");
  }

  @Test
  void anUnreadableLastRoundLeavesTheAnswerBeforeIt() {
    Proposal proposal = proposeVague(reply("{'thing': 'tv', 'is': 'on'}"), "Hmm.");

    assertThat(sent).hasSize(3);
    assertThat(actions(proposal)).containsExactly("[SWITCHON] <tv> (1)");
    assertThat(Note.texts(proposal.notes()))
        .anyMatch(note -> note.startsWith("kept an earlier answer"));
  }

  @Test
  void aServerThatFailsInALaterRoundRefusesTheResult() {
    ModelSession failing =
        Doubles.session(
            request -> {
              if (request.turns().size() > 1) {
                throw new ModelException(ModelException.Kind.MODEL_FAILED, "the server is gone");
              }
              return reply("{'thing': 'tv', 'is': 'on'}");
            });

    Proposal proposal = propose(failing, reading(List.of(UNREAD)));

    assertThat(proposal.refusal().code()).isEqualTo("model-failed");
    assertThat(proposal.usage().calls()).isEqualTo(2);
  }

  @Test
  void aBrokenRuleGoesBack() {
    String condition = "{'thing': 'tv', 'is': 'on'}";

    EditResult result =
        Edits.generate(
                replying(
                    reply(condition, "switch on/stove", "switch on/tv"),
                    reply(condition, "switch on/tv")),
                """
                scenario Safe in Apartment { never cold: [SWITCHON] <stove> }
                script S for Safe { description "Do the usual." }""")
            .results()
            .get(0);

    assertThat(sent.get(0).instructions()).contains("never cold: [SWITCHON] <stove>");
    assertThat(feedback(1)).contains("cold");
    assertThat(result.ok()).isTrue();
    assertThat(result.text()).doesNotContain("<stove>");
  }

  @Test
  void aScriptThatIsNumberedByIdsGetsIds() {
    String answer = reply("{'thing': 'faucet_3403', 'is': 'on'}", "turn on/faucet_3403");

    EditResult result =
        Edits.generate(
                replying(answer),
                "script S in Apartment { numbering ids target unity description \"Do the usual.\" }")
            .results()
            .get(0);

    assertThat(result.ok()).isTrue();
    assertThat(result.text())
        .contains("[SWITCHON] <faucet> (3403)", "expect <faucet> (3403) is on");
  }
}
