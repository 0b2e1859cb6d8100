package wary.operations.plans;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wary.llm.model.Request;
import wary.llm.testing.Doubles;
import wary.operations.Edits;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;

class PlanLanguageNotesTest {
  private static final String PLAIN =
      "scenario S { object tap fact wet = true effect closing(tap) sets not wet hazard slip: wet }";
  private static final String TIMED =
      """
      scenario S {
        object cup
        tick = 10 s
        duration = 10 s
        fact done = false
        fact battery = 3 from 0 to 5
        effect grasping(cup) sometimes sets done, battery -= 1
        effect calling_for_help() sets done
        goal finished: done at end
      }""";

  private final List<Request> asked = new ArrayList<>();

  private boolean generate(String text, boolean isExperiment, String... replies) {
    EditOptions options =
        EditOptions.of(
                CheckOptions.DEFAULT.only("P"),
                Doubles.session(
                    request -> {
                      asked.add(request);
                      return replies[Math.min(asked.size(), replies.length) - 1];
                    }))
            .with(new PlanGenerationOptions(PromptStyle.SAP, 2, null, null, isExperiment));
    return Edits.OPERATIONS.generate(Edits.document(text + "\nplan P for S { }"), options).ok();
  }

  @Test
  void aTimedPlanIsAskedForInWaryEvenAfterAnInvalidDraft() {
    String retry =
        """
        initial state Try { grasping(cup) when done -> Done after 3 tries -> Help }
        final state Help { calling_for_help() }
        final state Done { }""";

    assertThat(generate(TIMED, true, "state Lost { -> Nowhere }", retry)).isTrue();
    assertThat(asked)
        .hasSize(2)
        .allSatisfy(
            request -> {
              assertThat(request.schema()).isNull();
              assertThat(request.turns().get(0)).contains(TIMED);
              assertThat(request.instructions())
                  .contains(
                      "`duration",
                      "`sometimes",
                      "from 0 to",
                      "`after N tries",
                      "`after N ->",
                      "`at end`")
                  .doesNotContain("`run", "`follow");
            });
  }

  @Test
  void aPlanIsToldOfScriptsAndPathsAndCanUseThem() {
    String text =
        """
        scenario S in Apartment { goal watched: <tv> is on }
        script Watch in Apartment { [WALK] <tv> (1) [SWITCHON] <tv> (1) }
        problem Hall { description "To the lounge." start (0, 0) goal (1, 0) }
        path Across for Hall { (0, 0) (1, 0) }
        problem Step in Apartment { room <kitchen> start (8.4, 0.8) goal (8.8, 2.6) }
        path Approach for Step { (8.4, 0.8) (8.8, 2.6) }
        path Unwritten for Hall { }""";

    assertThat(generate(text, false, "initial final state Go { follow Across run Watch }"))
        .isTrue();
    assertThat(asked.get(0).instructions())
        .contains("`run NAME`", "are: Watch", "`follow NAME`", "Across for Hall: To the lounge.")
        .contains("Approach for Step (1 tick, from the kitchen to the kitchen)")
        .doesNotContain("Unwritten");
  }

  @Test
  void aPathCanBeFollowedInAFileWithNoScript() {
    String path =
        " problem Hall { start (0, 0) goal (1, 0) } path Across for Hall { (0, 0) (1, 0) }";

    assertThat(
            generate(PLAIN + path, false, "initial final state Go { follow Across closing(tap) }"))
        .isTrue();
  }

  @Test
  void anExperimentOnAnUntimedSceneHasThePapersPromptAlone() {
    generate(PLAIN, true, "initial final state Go { closing(tap) }");
    generate(PLAIN, false, "initial final state Go { closing(tap) }");

    assertThat(asked.get(0).instructions()).contains("hold at some time.\n\nThis is a plan for");
    assertThat(asked.get(1).instructions()).contains("`after N tries");
  }
}
