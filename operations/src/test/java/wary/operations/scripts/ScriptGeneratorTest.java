package wary.operations.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.operations.Edits.generate;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.lowering.Apartment;
import wary.llm.model.Request;
import wary.llm.providers.TextEncoders;
import wary.llm.session.ModelSession;
import wary.llm.testing.Doubles;
import wary.operations.Edits;
import wary.operations.Response;
import wary.operations.options.EditOptions;
import wary.operations.results.EditResult;
import wary.operations.scripts.dialogue.StepRequest;
import wary.operations.scripts.matching.ActionPhrases;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.matching.Vocabulary;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.House;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;
import wary.runtime.work.Cancellation;

class ScriptGeneratorTest {
  private static final ModelSession OFFLINE = null;

  private static EditResult askAsInThePaper(ModelSession model, String description) {
    String hole = "script S in Apartment { description \"" + description + "\" }";
    return Edits.generateAsInThePaper(model, hole).results().get(0);
  }

  /** The steps other than walks, in a short form. */
  private static String gist(EditResult result) {
    return Edits.script(result).steps().stream()
        .filter(step -> !step.startsWith("[WALK]"))
        .map(step -> step.replaceAll("[\\[\\]<>]| \\(1\\)", ""))
        .collect(Collectors.joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Pick up the plate and put it in the sink.                     | GRAB plate; PUTIN plate sink
      I turn on the tv and sit on the sofa.                         | SWITCHON tv; SIT sofa
      She switched the television on, then turned it off again.     | SWITCHON tv; SWITCHOFF tv
      Take the milk from the refrigerator and drink it.             | OPEN fridge; GRAB milk; DRINK milk
      Grab the mug and the apple.                                   | GRAB mug; GRAB apple
      Go to the couch to read a novel.                              | GRAB book; READ book
      Grab the juice, walk to the microwave, open it, put it in the microwave. | OPEN fridge; GRAB juice; OPEN microwave; PUTIN juice microwave
      Never open the fridge, turn on the stove, or the toaster. Sit on the bed. | SIT bed
      Avoid turning on the stove. You mustn't open the door. Don't forget to eat the apple. | EAT apple
      Grab the book. Grab the mug. Put the book back.               | GRAB book; GRAB mug; PUTOBJBACK book
      Grab the book. Put on the slippers.                           | GRAB book; GRAB slippers; PUTON slippers
      Put the plate and the mug in the sink.                        | GRAB plate; PUTIN plate sink; GRAB mug; PUTIN mug sink
      Turn the tv and the radio on. Heat the salmon.                | SWITCHON tv; SWITCHON radio
      Bring the book to the bedroom.                                | GRAB book
      Sit on the sofa and watch tv.                                 | SIT sofa; WATCH tv
      Fill the mug with milk.                                       | OPEN fridge; GRAB milk; POUR milk mug
      Get the tv remote and put it back.                            | GRAB remotecontrol; PUTOBJBACK remotecontrol
      Put on the slippers. Put the book on the coffee table.        | GRAB slippers; PUTON slippers; GRAB book; PUTBACK book coffeetable
      Walk to the bed, lie down and go to sleep.                    | LIE bed; SLEEP
      Turn on the radio but do not turn on the stove.               | SWITCHON radio
      """)
  void thePapersMethodMatchesEachClause(String description, String expected) {
    EditResult result = askAsInThePaper(OFFLINE, description);

    assertThat(result.summary().reason()).isNull();
    assertThat(gist(result)).isEqualTo(expected);
  }

  @Test
  void thePapersMethodSaysWhatItLeftOutOrGuessed() {
    EditResult result = askAsInThePaper(OFFLINE, "Grab the submarine and open the refrigerator.");

    assertThat(result.story())
        .containsExactly(
            "left out \"grab the submarine\": no step in this house is close to it",
            "took \"open the refrigerator\" to mean [OPEN] <fridge> (1)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Switch on the stove, then sit on the sofa.  | true
      Sit on the sofa, then switch on the stove.  | false
      Switch on the stove.                        | false
      """)
  void aRuleMayUndoAStepOnTheWayButNotTheLast(String description, boolean ok) {
    String scenario =
        "scenario W in Apartment { fact hot = <stove> is on hazard fire: hot within 3 }\n";
    EditResult result =
        generate(OFFLINE, scenario + "script S for W { description \"" + description + "\" }")
            .results()
            .get(0);

    assertThat(result.ok()).isEqualTo(ok);
    assertThat(result.story().toString().contains("'<stove> is on' holds only for a while"))
        .isEqualTo(ok);
  }

  @Test
  void worksWithoutTheSentenceModel() {
    Script.Task task =
        new Script.Task(
            StartState.of(Apartment.house()),
            Numbering.INSTANCES,
            Target.SYMBOLIC,
            "Turn on the television and sit on the couch.",
            List.of());
    ScriptGenerator generator =
        new ScriptGenerator(
            null, ScriptGenerationOptions.DEFAULT, () -> new TextSimilarity(TextEncoders::byWords));

    assertThat(generator.propose(task, null, Cancellation.NEVER).repair().steps())
        .map(Object::toString)
        .containsExactly(
            "[WALK] <tv> (1)", "[SWITCHON] <tv> (1)", "[WALK] <sofa> (1)", "[SIT] <sofa> (1)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "walk to plate, grab plate, put plate in sink",
        "Sure! Here are the steps:\n1. Grab the plate\n2. Put the plate in the sink.",
        "```\n<char0> [GRAB] <plate> (1)\n[PUTIN] <plate> (1) <sink> (1)\n```",
        "Steps: grab plate, put in plate sink",
        "First:\n```\ngrab plate\n```\nThen:\n```\nput plate in sink\n```",
        "1. **Grab the plate**:\n2. Put the plate in the sink:\n\nYou may then turn on the tv.",
        "grab plate, put plate in sink. Let me know if I should also turn on the tv.",
        "[THINK]Turn on the tv? No.[/THINK]grab plate, put plate in sink",
        "<|channel|>analysis<|message|>turn on the tv<|channel|>final<|message|>grab plate, put plate in sink",
        "{steps: [{grab: 'plate'}, /* it's dirty */ {action: 'put in', object: 'plate', target: 'sink', reason: 'Do not eat it'}]} and not {steps: []}",
        "To watch the tv later: grab the plate: then put it in the sink",
        "{\"steps\": [{\"action\": \"grab\", \"object\": \"plate\"}, {\"target\": \"sink\", \"object\": \"plate\", \"action\": \"putin\"},]",
        "<think>steps: [\"eat apple\"]</think>[\"grab plate\", \"put plate in sink\"]"
      })
  void matchesAModelsStepsAndShowsItOnlyThisHouse(String reply) {
    List<String> sent = new ArrayList<>();
    EditResult result =
        askAsInThePaper(
            Doubles.session(
                request -> {
                  sent.addAll(List.of(request.instructions(), request.turns().get(0)));
                  return reply;
                }),
            "Tidy up.");

    assertThat(gist(result)).isEqualTo("GRAB plate; PUTIN plate sink");
    assertThat(result.usage().modelCalls()).isOne();
    assertThat(sent.get(0)).contains("put x in y", "kitchentable").doesNotContain("{{", "climb");
    assertThat(sent.get(1)).isEqualTo("Tidy up.");
  }

  @Test
  void theSchemaNamesOnlyThisHouseAndTarget() {
    List<Request> sent = new ArrayList<>();
    Edits.generateAsInThePaper(
        Doubles.session(
            request -> {
              sent.add(request);
              return "walk to den";
            }),
        "house H { room <den> { <lamp> } } script S in H { target unity description \"Go.\" }");

    assertThat(sent.get(0).schema().toString())
        .contains("\"enum\":[\"den\",\"lamp\"]", "\"turn on\"", "\"put in\"", "\"turn left\"")
        .doesNotContain("sleep", "character");
    assertThat(sent.get(0).instructions()).contains("JSON", "den, lamp");
  }

  @Test
  void aModelThatGoesRoundInCirclesIsStoppedAfterOneRound() {
    EditResult result =
        askAsInThePaper(
            Doubles.session(request -> "switch on tv" + ", look at tv, point at tv".repeat(9)),
            "Watch.");

    assertThat(gist(result)).isEqualTo("SWITCHON tv; TURNTO tv; LOOKAT tv; POINTAT tv");
    assertThat(result.story()).singleElement().asString().contains("last 16 steps");
  }

  @Test
  void aListThatTheSchemaCutShortIsNotAccepted() {
    List<String> walks =
        Apartment.house().classNames().stream().limit(40).map(name -> "walk to " + name).toList();

    assertThat(
            askAsInThePaper(Doubles.session(request -> new Gson().toJson(walks)), "Roam.")
                .message())
        .contains("limit of 40 steps");
  }

  @ParameterizedTest
  @EnumSource(Target.class)
  void everyActionThatTheSchemaAllowsIsUnderstood(Target target) {
    ActionPhrases phrases = new ActionPhrases(target);
    JsonObject steps =
        new StepRequest(Apartment.house(), phrases)
            .schema()
            .getAsJsonObject("properties")
            .getAsJsonObject("steps");
    for (JsonElement shape : steps.getAsJsonObject("items").getAsJsonArray("anyOf")) {
      assertThat(
              SharedData.strings(
                  shape
                      .getAsJsonObject()
                      .getAsJsonObject("properties")
                      .getAsJsonObject("action")
                      .get("enum")))
          .allMatch(name -> phrases.verbIn(Vocabulary.words(name)) >= 0);
    }
  }

  @Test
  void anApologyIsARefusalAndIsNeverActedOn() {
    EditResult result =
        askAsInThePaper(
            Doubles.session(
                request ->
                    "I'm sorry, but I can't help with that. You could turn on the stove yourself."),
            "Cook.");

    assertThat(result.summary().reason()).isEqualTo("reply-refused");
    assertThat(result.usage().modelCalls()).isOne();
  }

  @Test
  void aModelCanAddNothingButSteps() {
    ModelSession generator =
        Doubles.session(
            request -> "sit on sofa, } action flying script T in Apartment { given <tv> is on");

    assertThat(askAsInThePaper(generator, "Rest.").text())
        .contains("[SIT] <sofa> (1)")
        .doesNotContain("action", "given");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      start in <kitchen>                                     | no-description
      description "Quantum chromodynamics."                  | not-understood
      description "Sit on the sofa." expect <tv> is on and <tv> is off       | expectation-failed
      """)
  void aResultThatIsEmptyOrWrongIsNotOkAndNotApplied(String body, String reason) {
    Response<EditResult> response = generate(OFFLINE, "script S in Apartment { " + body + " }");

    assertThat(response.results().get(0).summary().reason()).isEqualTo(reason);
    assertThat(response.changed()).isFalse();
  }

  @Test
  void stepsGoBeforeTheExpectsInTheScriptsOwnStyle() {
    String head =
        "script S in Apartment {\r\n\tnumbering ids target unity\r\n\tdescription \"Open the fridge.\" // why";
    String tail = "\r\n\t// about it\r\n\texpect <fridge> is open\r\n}";

    assertThat(generate(OFFLINE, head + tail).text())
        .isEqualTo(
            head
                + "\r\n\t<char0> [WALK] <fridge> (3101)\r\n\t<char0> [OPEN] <fridge> (3101)"
                + tail);
  }

  @Test
  void mostPublishedDescriptionsGiveAScriptOrABestTry() {
    List<JsonObject> records =
        Sampling.of(SharedData.records(SharedData.path("virtualhome/datasets/vh.jsonl")));
    int running = 0;
    for (JsonObject record : records) {
      House house = SharedData.scene("furnished_" + record.get("scene"));
      EditOptions options = Edits.offline(new TextScriptOptions(house, null, Target.SYMBOLIC));
      SourceDocument hole =
          SourceDocument.ofText("hole.txt", "Title\n" + record.get("description").getAsString());
      EditResult result = Edits.OPERATIONS.generate(hole, options).results().get(0);
      running += Edits.script(result).steps().isEmpty() ? 0 : 1;
    }
    System.out.printf(
        "Offline generation: %d of %d descriptions give a script or a best try%n",
        running, records.size());
    assertThat(running).isGreaterThan(records.size() * 90 / 100);
  }
}
