package wary.dsl.validation.path;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.planner.PathPlanner;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.testing.GridSearch;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;
import wary.runtime.work.Cancellation;

class WallsTest {
  /**
   * The hall and the den share a wall. The loft is 0.2 m above the hall, and leaves a corner out.
   */
  private static final String FLAT =
      """
      house Flat {
        room <hall> at (2, 2) size (4, 4) { doorway at (4, 1) width 1  doorway at (1, 4) width 1  doorway at (0, 2) width 1  %s }
        room <den> at (6, 2) size (4, 4) { <desk> at (4.3, 3.5) size (0.4, 0.6)  <sofa> at (7, 1) size (1, 1)  doorway at (7, 4) width 1 }
        room <loft> at (2, 5.2) size (4, 2)
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      robot radius 0.2                   | (2, 1) (6, 1)       | ""
      robot radius 0.499                 | (2, 1) (5, 1)       | ""
      robot radius 0.5                   | (2, 1) (5, 1)       | collision: in segment 1 the robot touches the hall wall
      robot radius 0.2                   | (2, 2) (6, 2)       | collision: in segment 1 the robot touches the hall wall at (3.8, 2)
      ""                                 | (2, 2) (6, 2)       | touches the hall wall at (4, 2)
      robot radius 0.3 clearance 0.2     | (2, 1) (5, 1)       | ""
      robot radius 0.2 clearance 0.2     | (2, 1.15) (5, 1.15) | too-close: in segment 1 the robot passes 0.15 from the hall wall at (4, 1.15)
      robot radius 0.2                   | (1, 2) (1, 5)       | ""
      robot radius 0.2                   | (7, 3) (7, 5) (6, 5) | touches the outside
      bounds (-3, 0) (8, 4)              | (2, 2) (-2, 2)      | ""
      room <hall> robot radius 0.2       | (0.2, 0.2) (3.8, 3) | ""
      room <hall> clearance 0.1          | (1, 1) (3.95, 3)    | too-close
      room <hall>                        | (1, 2) (6, 2) (3, 2) | collision
      room <hall> bounds (0, 0) (8, 4)   | (2, 1) (7.8, 1)     | touches sofa
      """)
  void wallsAreOpenOnlyAtDoorways(String clauses, String path, String fault) {
    String faults = faults(FLAT.formatted(""), clauses, path);

    assertThat(faults).contains(fault);
    assertThat(faults.isEmpty()).isEqualTo(fault.isEmpty());
  }

  @Test
  void aDoorwayThatIsTooNarrowIsNamed() {
    assertThat(faults(FLAT.formatted(""), "robot radius 0.6", "(2, 2) (5.5, 2)"))
        .contains("goal-unreachable", "the doorway at (4, 1) is only 1 wide");
  }

  @Test
  void aDoorwayThatMissesTheNextRoomIsNamed() {
    String apart =
        "house Flat { room <hall> at (2, 2) size (4, 4) { doorway at (4, 1) width 1 } room <kitchen> at (6.4, 2) size (4, 4) { } }";

    assertThat(faults(apart, "", "(2, 2) (5.5, 2)"))
        .contains("no doorway joins the kitchen to another room");
  }

  @Test
  void aClosedDoorShutsItsDoorway() {
    String door = "<door> at (4, 1) size (0.1, 1) has can_open";

    assertThat(faults(FLAT.formatted(door), "", "(2, 1) (6, 1)")).contains("touches a closed door");
    assertThat(faults(FLAT.formatted(door + " is open"), "", "(2, 1) (6, 1)")).isEmpty();
  }

  @Test
  void noArmReachesThroughAWall() {
    String problem =
        FLAT.formatted("")
            + "problem P in Flat { start (3, 1) goal near <desk> } path A for P { (3, 1) %s }";

    assertThat(codes(check(problem.formatted("(3.9, 3.5)")))).containsExactly("goal-missed");
    assertThat(codes(check(problem.formatted("(5, 1) (5, 3.5)")))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      room <a> at (1, 1) size (2, 2) { doorway at (1, 1) width 1 }    | on no wall of its room; the room goes from (0, 0) to (2, 2)
      room <a> at (1, 1) size (2, 2) { doorway at (2, 1.8) width 1 }  | past the end of its wall
      room <a> at (1, 1) size (2, 2) { doorway at (2, 1) width 0 }    | width must be above 0
      room <a> { doorway at (2, 1) width 1 }                          | needs its room to have 'at' and 'size'
      room <a> at (1, 1) size (2, 2) room <b>                         | no-floor-plan: this problem goes beyond one room, but the b has no position
      room <a> at (1, 1) size (2, 2) room <b> at (3, 1) size (2, 2)   | this house has no doorways
      """)
  void aHouseThatDoesNotSayWhereItsWallsAreIsAnError(String rooms, String fault) {
    assertThat(faults("house Flat { " + rooms + " }", "", "(1, 1) (3, 1)")).contains(fault);
  }

  @Test
  void theNewKeywordsAreStillNames() {
    assertThat(
            codes(
                check(
                    "problem map { start (0, 0) goal (0, 0) obstacle via circle (3, 3) radius 1 via (3, 4) }"
                        + " path clearance for map { (0, 0) } action width action doorway")))
        .isEmpty();
  }

  @Test
  void inRandomHousesThePlannerIsNeverLongerThanAGridSearch() {
    int seeds = Integer.getInteger("wary.seeds", 12);
    int compared = 0;
    for (int seed = 0; seed < seeds; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      String text =
          randomHouse(random)
              + " problem P in H { robot radius 0.%02d clearance 0.0%d start (0.5, 0.5) goal (%d.5, %d.5) }"
                  .formatted(
                      random.nextInt(25),
                      5 * random.nextInt(2),
                      random.nextInt(6),
                      random.nextInt(6));
      ResolvedProblem resolved = check(text).problems().get(0).resolved();
      OptionalDouble grid = new GridSearch(resolved.problem(), 0.05).shortest();
      if (grid.isPresent()
          && resolved.keepOut().firstContact(TimedSegment.standing(resolved.problem().start(), 0))
              == null) {
        compared++;
        assertThat(Point.length(plannedPath(text)))
            .as(text)
            .isLessThanOrEqualTo(grid.getAsDouble() + 1e-9);
      }
    }
    System.out.println("Random houses: " + compared + " compared with the grid, of " + seeds);
    assertThat(compared).isGreaterThan(seeds / 3);
  }

  @Test
  void thePlannerPassesADoorwayThatLeavesExactlyTheClearance() {
    assertThat(
            plannedPath(
                FLAT.formatted("")
                    + "problem P in Flat { robot radius 0.3 clearance 0.2 start (2, 3) goal (6, 3) }"))
        .anyMatch(point -> point.y().compareTo(BigDecimal.ONE) == 0);
  }

  @Test
  void thePlannerTakesTheNearSideOfEachThing() {
    List<Point> path =
        plannedPath(
            "problem P in Apartment { robot radius 0.2 clearance 0.1 start near <fridge> goal near <bed> }");

    assertThat(Point.length(path)).isBetween(7.0, 8.2);
  }

  @Test
  void inEachMeasuredSceneEveryRoomIsReachedAndOnlyThroughDoorJambs() {
    for (int scene : Sampling.of(List.of(1, 2, 3, 4, 5, 6, 7))) {
      House house = SharedData.scene("unity2_" + scene);
      RoomFloors floors = new RoomFloors(house);
      List<Thing> rooms = List.copyOf(floors.floors().keySet());
      assertThat(rooms).hasSizeGreaterThan(3);
      for (Thing room : rooms.subList(1, rooms.size())) {
        String text =
            "house H from \"unity2_%d.json\" problem P in H { robot radius 0.2 step max 0.05 start near <%s> (%d) goal near <%s> (%d) }"
                .formatted(
                    scene,
                    rooms.get(0).className(),
                    rooms.get(0).id(),
                    room.className(),
                    room.id());
        Path file = SharedData.path("virtualhome/scenes").resolve("s.wary");
        ResolvedProblem resolved =
            new Checker()
                .check(SourceDocument.ofFile("s.wary", file, text))
                .problems()
                .get(0)
                .resolved();
        Thing now = rooms.get(0);
        for (Point point :
            PathPlanner.plan(resolved, Cancellation.NEVER).orElseThrow().waypoints()) {
          Thing next = floors.roomAt(point).orElseThrow();
          assertThat(next.equals(now) || isInAJamb(house, point))
              .as("scene %s at %s", scene, point)
              .isTrue();
          now = next;
        }
        assertThat(now).isEqualTo(room);
      }
    }
  }

  private static boolean isInAJamb(House house, Point point) {
    return house.named("doorjamb").stream()
        .anyMatch(
            jamb ->
                RoomFloors.box(jamb.spec().footprint())
                    .grown(new BigDecimal("0.06"))
                    .contains(point));
  }

  /** Plans problem P, and checks the path as it would be written. */
  private static List<Point> plannedPath(String text) {
    List<Point> path =
        PathPlanner.plan(check(text).problems().get(0).resolved(), Cancellation.NEVER)
            .orElseThrow()
            .waypoints();
    String written = path.stream().map(Point::toString).collect(Collectors.joining(" "));
    assertThat(codes(check(text + " path A for P { " + written + " }"))).as(text).isEmpty();
    return path;
  }

  /** Makes four rooms of 3 by 3 metres, each with a doorway to the next. */
  private static String randomHouse(Random random) {
    StringBuilder text = new StringBuilder("house H {");
    for (int room = 0; room < 4; room++) {
      int left = room % 2 * 3;
      int bottom = room / 2 * 3;
      double along = random.nextDouble(0.6, 2.4);
      Point doorway =
          room == 0 || room == 3
              ? Point.near(3, bottom + along, 2)
              : Point.near(left + along, 3, 2);
      text.append(
          " room <r%d> at (%d.5, %d.5) size (3, 3) { doorway at %s width 0.%d"
              .formatted(room, left + 1, bottom + 1, doorway, random.nextInt(60, 99)));
      for (int piece = 0; piece < 3; piece++) {
        text.append(
            " <box> at %s size %s"
                .formatted(
                    Point.near(
                        left + random.nextDouble(0.8, 3), bottom + random.nextDouble(0.8, 3), 2),
                    Point.near(random.nextDouble(0.1, 0.7), random.nextDouble(0.1, 0.7), 2)));
      }
      text.append(" }");
    }
    return text + " }";
  }

  private static String faults(String house, String clauses, String path) {
    String start = path.substring(0, path.indexOf(')') + 1);
    String goal = path.substring(path.lastIndexOf('('));
    return check(
            "%s problem P in Flat { %s start %s goal %s } path A for P { %s }"
                .formatted(house, clauses, start, goal, path))
        .diagnostics()
        .stream()
        .map(each -> each.code().name() + ": " + each.message())
        .collect(Collectors.joining("\n"));
  }
}
