package wary.operations.plans;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wary.operations.Edits;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.results.EditResult;
import wary.operations.step.Moment;
import wary.operations.step.StepOptions;
import wary.runtime.plans.run.FixedChoices;

/** Repairs, writes and steps through plans that follow paths. */
class FollowedPathsTest {
  private static final String WORLD =
      """
      house Flat {
        start in <kitchen>
        room <kitchen> at (2, 2) size (4, 4) { <stove> }
        room <bedroom> at (6, 2) size (4, 4) { doorway at (4, 2) width 1 }
      }
      problem Leave in Flat { start (2, 2) goal (6, 2) }
      path Out for Leave { (2, 2) (3, 2) (6, 2) }
      """;

  private static final String HOT =
      """
      scenario W in Flat {
        given <stove> is on
        fact away = not character in <kitchen>
        hazard fire: <stove> is on and away within 1
        goal gone: away at end
      }
      plan P for W { initial final state A { follow Out } }
      """;

  @Test
  void theStoveIsPutOutBeforeThePath() {
    Response<EditResult> fixed = Edits.fix(WORLD + HOT);

    assertThat(fixed.ok()).isTrue();
    assertThat(fixed.text()).contains("run PSwitchOffStove follow Out");
  }

  @Test
  void aWalkToThePathsRoomIsAdded() {
    Response<EditResult> fixed =
        Edits.fix(
            WORLD
                + "scenario W in Flat { start in <bedroom> goal g: character in <bedroom> at end }"
                + " plan P for W { initial final state A { follow Out } }");

    assertThat(fixed.ok()).isTrue();
    assertThat(fixed.text()).contains("run PWalkKitchen follow Out", "[WALK] <kitchen> (1)");
  }

  @Test
  void theSearchFollowsAPathToItsGoal() {
    Response<EditResult> generated =
        Edits.generate(
            null, WORLD + "scenario W in Flat { goal g: character in <bedroom> } plan P for W { }");

    assertThat(generated.ok()).isTrue();
    assertThat(generated.text()).contains("follow Out");
  }

  @Test
  void theDebuggerStopsAtEachSegment() {
    String text = WORLD + HOT;
    StepOptions options =
        new StepOptions(CheckOptions.DEFAULT, "P", 1, 0, null, null, FixedChoices.NONE);

    List<Moment> moments =
        Edits.OPERATIONS.step(Edits.document(text), options).timeline().moments();

    assertThat(moments)
        .map(at -> at.tick() + " " + at.place().span().textIn(text) + " " + at.values().get("away"))
        .containsExactly(
            "1 A false", "1 follow Out false", "1 (3, 2) false", "2 (6, 2) false", "2 } true");
    assertThat(moments.get(4).failure()).isEqualTo("this run violates fire");
  }
}
