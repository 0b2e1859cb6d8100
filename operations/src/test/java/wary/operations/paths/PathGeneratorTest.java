package wary.operations.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.exporters.PathPlot;
import wary.llm.model.Request;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.ModelSession;
import wary.llm.testing.Doubles;
import wary.operations.Edits;
import wary.operations.options.CheckOptions;
import wary.operations.plans.PlanGenerationOptions;
import wary.operations.results.EditResult;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.testing.PathCases;

class PathGeneratorTest {
  private static final String BOX =
      "problem P { start (0, 0) goal (4, 0) tolerance 0.1 obstacle box polygon (1, -1) (2, -1) (2, 0.5) (1, 0.5) } path A for P { }";
  private static final String THROUGH = "{\"Trajectory\": [[4, 0]]}";
  private static final PathGenerationOptions PUBLISHED =
      PathGenerationOptions.DEFAULT.with(PathGenerationOptions.Method.AIFP, Set.of());

  private final List<Request> asked = new ArrayList<>();

  private EditResult generate(String text, PathGenerationOptions chosen, String... replies) {
    ModelSession session =
        Doubles.session(
            request -> {
              asked.add(request);
              return replies[Math.min(asked.size(), replies.length) - 1];
            });
    return Edits.OPERATIONS
        .generate(
            Edits.document(text),
            Edits.options(CheckOptions.DEFAULT, session, PlanGenerationOptions.DEFAULT, chosen))
        .results()
        .get(0);
  }

  private static String path(EditResult result) {
    return Edits.path(result).path().waypoints().stream()
        .map(pair -> new Point(pair.get(0), pair.get(1)))
        .toList()
        .toString();
  }

  private String task(int request) {
    return asked.get(request).turns().get(0);
  }

  @Test
  void aModelIsToldOfWallsDoorwaysRoutesAndAClosePass() {
    generate(
        "problem P in Apartment { start (4, 4) goal (4, 2) robot radius 0.2 clearance 0.1"
            + " obstacle cat circle (1, 1) radius 0.1 via (1, 2) } path A for P { }",
        PathGenerationOptions.DEFAULT.with(
            PathGenerationOptions.Method.AIFP, Set.of(PathGenerationOptions.Addition.DETAIL)),
        "{\"Trajectory\": [[5.75, 4]]}",
        "{\"Trajectory\": [[4, 2]]}");

    assertThat(asked.get(0).instructions())
        .contains(
            "the kitchen wall is a line from [6, 0] to [6, 2.3]",
            "A doorway is open from [6, 2.3] to [6, 3.5]",
            "its centre is at [[1, 2]]",
            "at least 0.3 from");
    assertThat(task(1)).contains("to [5.75, 4], passes 0.05 from the kitchen wall");
  }

  @Test
  void aModelIsToldOfAMapWithItsTopRowFirst() {
    OccupancyMap map =
        new OccupancyMap(
            3,
            2,
            BigDecimal.ONE,
            Point.of("5", "7"),
            (column, row) ->
                column == 1 && row == 1 ? OccupancyMap.Cell.UNKNOWN : OccupancyMap.Cell.FREE);

    assertThat(MapDescriber.describe(map)).contains("side 1", "x=5").endsWith("\n.#. y=8\n... y=7");
  }

  @Test
  void carriesOutTheFirstPointsOfAClearProposalAndAsksFromThere() {
    EditResult result =
        generate(
            BOX,
            PUBLISHED,
            "{\"Trajectory\": [[0, 0], [0, 1], [1, 1], [9, 9]]}",
            "Sure: \"Trajectory\": [(3, 1), (4, 0.05), (1.5, 0)]");

    assertThat(result.ok()).isTrue();
    assertThat(path(result)).isEqualTo("[(0, 0), (0, 1), (1, 1), (3, 1), (4, 0.05)]");
    assertThat(asked.get(0).instructions())
        .contains(
            "next 5 points", "first 2", "[[1, -1], [2, -1], [2, 0.5], [1, 0.5]]", "within 0.1");
    assertThat(task(1)).contains("At time 2, the robot is at [1, 1]");
  }

  @Test
  void aLegBetweenTwoProposedPointsIsCheckedAndNothingIsCarriedOut() {
    // Each point can be seen from the start, which is all that the published notebook tests.
    EditResult result =
        generate(
            BOX,
            new PathGenerationOptions(null, 5, 2, 1, Set.of()),
            "{\"Trajectory\": [[0, 1], [0, 2], [3, 2], [0.5, -2]]}");

    assertThat(result.summary().reason()).isEqualTo("goal-missed");
    assertThat(path(result)).isEqualTo("[(0, 0)]");
    assertThat(Edits.path(result).plot()).contains(PathPlot.REJECTED);
  }

  @Test
  void asPublishedTheSamePromptIsSentUntilTheIterationsRunOut() {
    EditResult result = generate(BOX, PUBLISHED, THROUGH);

    assertThat(asked).hasSize(100);
    assertThat(asked.stream().distinct()).hasSize(2);
    assertThat(task(1)).contains("did not move").doesNotContain("box");
    assertThat(result.ok()).isFalse();
  }

  @Test
  void theAdditionsNameTheContactNeverRepeatAndGiveUp() {
    EditResult result = generate(BOX, PathGenerationOptions.DEFAULT, "no idea", THROUGH);

    assertThat(task(2))
        .contains(
            "Leg 1, from [0, 0] to [4, 0], touches box at (1, 0), at time 0.25", "Do not repeat")
        .doesNotContain("stuck");
    assertThat(task(5)).contains("stuck");
    assertThat(asked).hasSize(25).doesNotHaveDuplicates();
    assertThat(result.summary().reason()).isEqualTo("stuck");
  }

  @Test
  void goingToAndFroIsBeingStuck() {
    assertThat(
            generate(BOX, PathGenerationOptions.DEFAULT, "{\"Trajectory\": [[0, 1], [0, 0]]}")
                .summary()
                .reason())
        .isEqualTo("stuck");
  }

  @Test
  void aProposalIsCheckedAtTheTimeWhenItWouldBeWalked() {
    String ball =
        "problem P { start (0, 0) goal (4, 0) step max 2 obstacle ball circle (3, 3) radius 0.2 velocity (0, -2) } path A for P { }";

    EditResult result =
        generate(
            ball,
            new PathGenerationOptions(null, 5, 1, 9, Set.of(PathGenerationOptions.Addition.DETAIL)),
            "[[2, 0]]",
            "[[4, 0]]",
            "[[9, 0]]",
            "[[2, 0]]",
            "[[4, 0]]");

    assertThat(task(2)).contains("touches ball", "ball is a circle of radius 0.2 round [3, 1]");
    assertThat(task(3)).contains("a step is at most 2");
    assertThat(path(result)).isEqualTo("[(0, 0), (2, 0), (2, 0), (4, 0)]");
    assertThat(result.ok()).isTrue();
  }

  @Test
  void theNaivePromptIsSentOnceAndItsCollisionIsNotOk() {
    EditResult result =
        generate(
            BOX,
            PathGenerationOptions.DEFAULT.with(PathGenerationOptions.Method.NAIVE, Set.of()),
            THROUGH);

    assertThat(asked).hasSize(1);
    assertThat(result.summary().reason()).isEqualTo("collision");
    assertThat(result.source()).isEqualTo("model");
  }

  @Test
  void thePlannersPathIsNeverAModels() {
    EditResult result =
        generate(
            BOX,
            PathGenerationOptions.DEFAULT.with(PathGenerationOptions.Method.PLANNER, Set.of()),
            THROUGH);

    assertThat(asked).isEmpty();
    assertThat(result.source()).isEqualTo("offline");
    assertThat(result.message()).startsWith("the planner's path");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      {"Positions": [[1e-1, \u22122.50],]}              | [(0.1, -2.5)]
      {'trajectory': [{'x': 1, 'y': '2'}]}              | [(1, 2)]
      {"Trajectory": [[0.1234567890123456789012, 1]]}   | [(0.12345678901234567, 1)]
      {"Trajectory": [[1, 2, 3]]}                       | point 1 is not a pair of numbers
      {"Trajectory": [[1, 2], [NaN, 1]]}                | point 2 has something other than a number of under 18 digits
      {"Trajectory": [[1e99, 1]]}                       | point 1 has something other than a number of under 18 digits
      {"Trajectory": []}                                | it has no points
      """)
  void readsPointsOrSaysWhyNot(String reply, String outcome) {
    String read;
    try {
      read = TrajectoryReader.read(ReplyText.of(reply).orElseThrow()).toString();
    } catch (UnusableReplyException e) {
      read = e.getMessage();
    }
    assertThat(read).isEqualTo(outcome);
  }

  @Test
  void readsThePapersSampleReply() throws UnusableReplyException {
    assertThat(
            TrajectoryReader.read(
                ReplyText.of(PathCases.known("model_replies").get(0).get("text").getAsString())
                    .orElseThrow()))
        .hasSize(9);
  }
}
