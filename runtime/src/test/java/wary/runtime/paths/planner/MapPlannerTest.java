package wary.runtime.paths.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PathInspector;
import wary.runtime.paths.inspect.UnreachabilityProof;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.Surroundings;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.testing.GridSearch;
import wary.runtime.testing.RandomMaps;
import wary.runtime.work.Cancellation;

class MapPlannerTest {
  private static final int SEEDS = Integer.getInteger("wary.seeds", 40);

  @Test
  void isNeverLongerThanAGridSearchAndNoReachableGoalIsCalledUnreachable() {
    int compared = 0;
    int proved = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      ResolvedProblem resolved = new ResolvedProblem(randomProblem(random));
      OptionalDouble grid = new GridSearch(resolved.problem(), 0.05).shortest();
      boolean unreachable = UnreachabilityProof.find(resolved, Cancellation.NEVER).isPresent();
      proved += unreachable ? 1 : 0;
      if (grid.isPresent()) {
        compared++;
        assertThat(unreachable).as("seed %s", seed).isFalse();
        assertThat(Point.length(validPath(resolved, seed)))
            .as("seed %s", seed)
            .isLessThanOrEqualTo(grid.getAsDouble() + 1e-9);
      }
    }
    System.out.println(
        "Random maps: "
            + compared
            + " compared with the grid, "
            + proved
            + " proved unreachable, of "
            + SEEDS);
    assertThat(compared).isGreaterThan(SEEDS / 2);
    assertThat(proved).isPositive();
  }

  @Test
  void keepsTheClearanceFromSomeoneWhoWalksAlongItsWay() {
    int tried = 0;
    int found = 0;
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      OccupancyMap map = RandomMaps.cluttered(random, 100, 80, 14, 12, Point.ZERO);
      Point start = Point.of("0.5", "0.5");
      Point goal = Point.of("4.5", "3.5");
      List<Point> route =
          IntStream.rangeClosed(1, 7)
              .mapToObj(
                  time -> Point.near(4 - 0.3 * time + random.nextDouble(0.3), 3 - 0.2 * time, 2))
              .toList();
      Obstacle walker =
          new Obstacle(
              "walker",
              List.of(Point.of("4", "3")),
              new BigDecimal("0.2"),
              Motion.via(Point.of("4", "3"), route));
      PathProblem.StepLimits steps =
          new PathProblem.StepLimits(BigDecimal.ZERO, new BigDecimal("0.4"));
      PathProblem problem =
          new PathProblem(
                  "P",
                  "",
                  null,
                  start,
                  PathProblem.Goal.exactly(goal),
                  new BigDecimal("0.1"),
                  steps,
                  List.of(walker))
              .withClearance(new BigDecimal("0.05"))
              .onMap(map);
      PathProblem atTheEnd =
          RandomMaps.problem(map, start, goal, problem.radius(), problem.clearance())
              .inHouse(map.bounds(), List.of(walker.at(7)), Surroundings.NONE);
      // The robot could wait at the start until the walker has stopped.
      if (PathPlanner.plan(new ResolvedProblem(atTheEnd), Cancellation.NEVER).isPresent()) {
        tried++;
        found += validPath(new ResolvedProblem(problem), seed).isEmpty() ? 0 : 1;
      }
    }
    assertThat(found).isEqualTo(tried).isGreaterThan(SEEDS / 5);
  }

  @Test
  void passesAGapThatNoCellsCentreIsIn() {
    OccupancyMap map =
        new OccupancyMap(
            40,
            40,
            RandomMaps.RESOLUTION,
            Point.of("-0.10000000149011612", "0"),
            (column, row) ->
                column == 20 && (row < 25 || row >= 35)
                    ? OccupancyMap.Cell.OCCUPIED
                    : OccupancyMap.Cell.FREE);
    PathProblem problem =
        RandomMaps.problem(
            map,
            Point.of("0.3", "0.3"),
            Point.of("1.6", "0.3"),
            new BigDecimal("0.2"),
            new BigDecimal("0.049"));

    assertThat(validPath(new ResolvedProblem(problem), 0))
        .anyMatch(point -> point.y().doubleValue() > 1.49);
  }

  private static List<Point> validPath(ResolvedProblem resolved, int seed) {
    Optional<PathPlanner.Route> route = PathPlanner.plan(resolved, Cancellation.NEVER);
    assertThat(route).as("seed %s", seed).isPresent();
    List<Point> path = route.get().waypoints();
    assertThat(PathInspector.inspect(resolved, path, Cancellation.NEVER))
        .as("seed %s", seed)
        .isEmpty();
    return path;
  }

  private static PathProblem randomProblem(Random random) {
    OccupancyMap map =
        RandomMaps.cluttered(random, 70, 50, 5 + random.nextInt(50), 14, Point.of("-1.23", "0.4"));
    BigDecimal radius = BigDecimal.valueOf(random.nextInt(4) == 0 ? 0 : random.nextInt(100), 3);
    BigDecimal clearance = BigDecimal.valueOf(25L * random.nextInt(3), 3);
    Point corner = map.corner(random.nextInt(60), random.nextInt(40));
    List<Obstacle> written =
        random.nextBoolean()
            ? List.of()
            : List.of(
                Obstacle.box(
                    "box", new PathProblem.Bounds(corner, corner.plus(Point.of("0.33", "0.41")))));
    PathProblem empty =
        RandomMaps.problem(map, Point.ZERO, Point.ZERO, radius, clearance)
            .inHouse(map.bounds(), written, Surroundings.NONE);
    CollisionIndex keepOut = new ResolvedProblem(empty).keepOut();
    List<Point> ends =
        Stream.generate(() -> RandomMaps.centre(map, random.nextInt(70), random.nextInt(50)))
            .filter(
                point ->
                    empty.fits(point)
                        && keepOut.firstContact(TimedSegment.standing(point, 0)) == null)
            .limit(2)
            .toList();
    return empty.between(ends.get(0), PathProblem.Goal.exactly(ends.get(1)));
  }
}
