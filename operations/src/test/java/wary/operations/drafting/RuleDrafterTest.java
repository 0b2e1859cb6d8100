package wary.operations.drafting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.llm.model.Request;
import wary.llm.prompts.Prompt;
import wary.llm.testing.Doubles;
import wary.operations.Edits;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.DraftOptions;
import wary.operations.results.DraftResult;
import wary.runtime.text.CodeFences;

class RuleDrafterTest {
  private static final String PROSE = "scenario Tap {\n  description \"A tap runs.\"\n}\n";
  private static final String CLAUSES =
      """
      object tap
      fact running = true
      fact child_near = false
      duration = 1
      effect closing(tap) sets not running
      hazard flood: running within 3
      """;

  private final List<Request> asked = new ArrayList<>();

  private static String reply(String clauses) {
    return "Here it is:\n```wary\nscenario Tap {\n" + clauses + "}\n```";
  }

  private Response<DraftResult> draft(String text, String... replies) {
    return Edits.OPERATIONS.draft(
        Edits.document(text),
        new DraftOptions(
            CheckOptions.DEFAULT,
            Doubles.session(
                request -> {
                  asked.add(request);
                  return replies[Math.min(asked.size(), replies.length) - 1];
                })));
  }

  private static String example() {
    return CodeFences.contents(Prompt.DRAFT_LANGUAGE.builtIn()).get(0);
  }

  @Test
  void thePromptsExampleUsesTheWholeLanguageAndPassesEveryCheck() {
    // Its rules get other names, since a copy of the example is refused.
    String renamed = example().replace("IronAndPills", "Tap").replace(": ", "_2: ");

    Response<DraftResult> response = draft(PROSE, renamed);

    assertThat(response.results().get(0).message()).startsWith("drafted 3 rules");
    assertThat(response.diagnostics()).isEmpty();
    assertThat(response.results().get(0).notes()).isEmpty();
    assertThat(response.text())
        .contains("tick = 10 s", "= 1 min", "from 0 to 10", "sometimes", "eventually", "sensor")
        .contains("within 30 s", "at end")
        .endsWith("}\n\naction unplugging\n");
    assertThat(asked).singleElement().satisfies(request -> assertThat(request.schema()).isNull());
  }

  @Test
  void aCopyOfTheExampleIsNoDraft() {
    Response<DraftResult> response = draft(PROSE, example().replace("IronAndPills", "Tap"));

    assertThat(response.results().get(0).message()).contains("copies the example");
    assertThat(response.changed()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          not running     | not runing                                  | unknown-name       | in `effect closing(tap) sets not runing`
          closing         | throttling                                  | unknown-action     | throttling
          within 3        | within                                      | syntax             | expected
          within 3        | within 3 s                                  | missing-tick       | tick
          within 3        | within 3 hazard cut: child_near             | rule-never-applies | 'cut' can never hold
          within 3        | never no: opening(tap) while child_near     | rule-never-applies | 'no' can never hold
          within 3        | goal calm: not child_near                   | rule-never-applies | 'calm' is met before
          running = true  | running = false event on sets running       | plan-does-nothing  | stops at once
          within 3        | event off eventually sets not running       | plan-does-nothing  | waits for ever
          hazard flood: running within 3 | goal dry: not running at end event off when running eventually sets not running | plan-does-nothing | until all is well
          duration = 1    | ""                                          | draft-incomplete   | no action has a duration
          hazard flood: running within 3 | ""                           | draft-incomplete   | no hazard, never or goal
          """)
  void aFaultGoesBackAndIsNeverOk(String good, String bad, String code, String words) {
    String faulty = reply(CLAUSES.replace(good, bad));

    assertThat(draft(PROSE, faulty, reply(CLAUSES)).ok()).isTrue();
    assertThat(asked.get(1).turns().get(2)).contains("- " + code + ": ", words);

    Response<DraftResult> stubborn = draft(PROSE, faulty);
    assertThat(stubborn.results().get(0).summary().reason()).isEqualTo(code);
    assertThat(stubborn.results().get(0).usage().modelCalls()).isEqualTo(2);
    assertThat(stubborn.changed()).isFalse();
  }

  @Test
  void rulesThatNoPlanCanKeepGoBackAndADoubtIsNoted() {
    String hopeless = "fact running = true duration opening() = 2\nhazard flood: running\n";
    String tooSlow = CLAUSES.replace("duration = 1", "duration = 9");

    assertThat(draft(PROSE, reply(hopeless)).results().get(0).summary().reason())
        .isEqualTo("no-plan-found");
    DraftResult slow = draft(PROSE, reply(tooSlow)).results().get(0);
    assertThat(slow.message() + slow.notes()).contains("no plan");
  }

  @Test
  void theLastAttemptIsCheckedToo() {
    String untimed = CLAUSES.replace("duration = 1", "");

    Response<DraftResult> response =
        draft(PROSE, reply(untimed), reply(untimed + "object mop\n"), reply(untimed));

    assertThat(asked).hasSize(3);
    assertThat(response.ok()).isFalse();
  }

  @Test
  void theAuthorsLinesStayAndTheModelChangesNothingElse() {
    String own =
        """
        // Above.
        scenario Tap {
            description "A tap runs." // mine
            object tap
            fact running  =  true  /* seen */
        } // Below.
        """;
    String reply =
        """
        import "other.wary"
        action closing
        action throttling
        action unused
        scenario Tap {
          description "All is well."
          photo "other.png"
          object tap, mop
          fact running=true
          duration = 1 // a guess
          effect throttling(tap)
            sets not running
          hazard flood: running within 3
        }
        plan P for Tap { }
        """;

    assertThat(draft(own.replace("\n", "\r\n"), reply).text())
        .isEqualTo(
            """
            // Above.
            action throttling

            scenario Tap {
                description "A tap runs." // mine
                object tap
                fact running  =  true  /* seen */
                %s
                object mop
                duration = 1 // a guess
                effect throttling(tap) sets not running
                hazard flood: running within 3
            } // Below.
            """
                .formatted(RuleDrafter.MARK)
                .replace("\n", "\r\n"));
  }

  @Test
  void twoDraftsDeclareAVerbOnce() {
    String reply = "action throttling\n" + CLAUSES.replace("closing", "throttling");

    Response<DraftResult> response = draft(PROSE + PROSE.replace("Tap", "Bath"), reply);

    assertThat(response.results()).hasSize(2);
    assertThat(response.ok()).isTrue();
    assertThat(response.text()).containsOnlyOnce("action throttling");
  }

  @Test
  void aDraftMayNotBreakAScenarioThatIncludesIt() {
    Response<DraftResult> response =
        draft(PROSE + "scenario Home { include Tap fact running = false }", reply(CLAUSES));

    assertThat(response.results().get(0).summary().reason()).isEqualTo("duplicate-name");
  }

  @Test
  void inAHouseTheModelIsToldOfItsThings() {
    String clauses =
        "duration = 1\nhazard cold: <fridge> is open within 9\ngoal fed: did [GRAB] <milk>\n";

    Response<DraftResult> response =
        draft(
            PROSE.replace("Tap {", "Tap in Apartment {"),
            reply(clauses.replace("fridge", "icebox")),
            reply(clauses));

    assertThat(asked.get(0).turns().get(0)).contains("The house has: ", "fridge");
    assertThat(asked.get(1).turns().get(2)).contains("vacuous-rule");
    assertThat(response.ok()).isTrue();
  }

  @Test
  void neitherJsonNorAnOpenDraftIsRead() {
    String json = "{\"hazards\": [{\"name\": \"flood\", \"when\": [\"running\"]}]}";

    Response<DraftResult> response = draft(PROSE, json, "scenario Tap {\n" + CLAUSES);

    assertThat(response.results().get(0).summary().reason()).isEqualTo("reply-unreadable");
    assertThat(response.results().get(0).usage().modelCalls()).isEqualTo(3);
  }
}
