package wary.runtime.paths.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PathViolation.Kind;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.testing.RandomMaps;
import wary.runtime.testing.WholeNumberGeometry;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/** Holds verdicts to whole-number geometry, on coordinates so coarse that exact ties are common. */
class RandomVerdictsTest {
  private static final int CASES = 6000;
  private final Random random = new Random(1);
  private final Map<String, Integer> seen = new TreeMap<>();

  @Test
  void anObstacleOnARouteIsTouchedOrTooCloseExactlyWhenItIs() {
    for (int trial = 0; trial < CASES; trial++) {
      long[] first = place(6);
      long round = random.nextBoolean() ? random.nextInt(3) : -1;
      long wide = 1L + random.nextInt(4);
      List<long[]> outline =
          round >= 0
              ? List.of(first)
              : List.of(
                  first,
                  new long[] {first[0] + wide, first[1]},
                  new long[] {first[0] + 1, first[1] + 1},
                  new long[] {first[0], first[1] + 4});
      List<long[]> route = Stream.generate(() -> place(6)).limit(random.nextInt(4)).toList();
      List<long[]> path = Stream.generate(() -> place(9)).limit(2 + random.nextInt(5)).toList();
      long radius = random.nextInt(3);
      long clearance = 1L + random.nextInt(3);
      Obstacle obstacle =
          new Obstacle(
              "o",
              points(outline),
              units(Math.max(0, round)),
              Motion.via(point(first), points(route)));
      PathProblem problem =
          new PathProblem(
                  "P",
                  "",
                  null,
                  Point.ZERO,
                  PathProblem.Goal.exactly(Point.ZERO),
                  units(radius),
                  PathProblem.StepLimits.ANY,
                  List.of(obstacle))
              .withClearance(units(clearance));
      int last = path.size() - 1;
      long[] from = asSeenBy(path.get(last - 1), first, route, last - 1);
      long[] to = asSeenBy(path.get(last), first, route, last);
      long reach = radius + Math.max(0, round);
      compare(
          trial,
          problem,
          points(path),
          WholeNumberGeometry.compare(from, to, outline, reach),
          WholeNumberGeometry.compare(from, to, outline, reach + clearance));
    }
    assertEveryCaseWasSeen();
  }

  @Test
  void aMapsCellsAreTouchedOrTooCloseExactlyWhenTheyAre() {
    for (int trial = 0; trial < CASES; trial++) {
      // A cell is two units wide.
      OccupancyMap map = RandomMaps.cluttered(random, 13, 11, 3, 5, point(new long[] {-13, -11}));
      List<long[]> path = List.of(place(9), place(9));
      long radius = random.nextInt(3);
      long clearance = 1L + random.nextInt(3);
      int touch = 1;
      int near = 1;
      for (int cell = 0; cell < 13 * 11; cell++) {
        long x = cell % 13 * 2L - 13;
        long y = cell / 13 * 2L - 11;
        if (map.isFilled(cell % 13, cell / 13)) {
          List<long[]> square =
              List.of(
                  new long[] {x, y},
                  new long[] {x + 2, y},
                  new long[] {x + 2, y + 2},
                  new long[] {x, y + 2});
          touch =
              Math.min(
                  touch, WholeNumberGeometry.compare(path.get(0), path.get(1), square, radius));
          near =
              Math.min(
                  near,
                  WholeNumberGeometry.compare(
                      path.get(0), path.get(1), square, radius + clearance));
        }
      }
      compare(
          trial,
          RandomMaps.problem(map, Point.ZERO, Point.ZERO, units(radius), units(clearance)),
          points(path),
          touch,
          near);
    }
    assertEveryCaseWasSeen();
  }

  @Test
  void theFirstContactWithAMapIsThatWithItsCellsOneByOne() {
    for (int trial = 0; trial < CASES / 10; trial++) {
      OccupancyMap map = RandomMaps.cluttered(random, 21, 19, 12, 6, point(new long[] {-21, -19}));
      List<Obstacle> cells =
          IntStream.range(0, 21 * 19)
              .filter(cell -> map.isFilled(cell % 21, cell / 21))
              .mapToObj(
                  cell ->
                      Obstacle.box(
                          "c",
                          new PathProblem.Bounds(
                              map.corner(cell % 21, cell / 21),
                              map.corner(cell % 21 + 1, cell / 21 + 1))))
              .toList();
      BigDecimal radius = units(random.nextInt(3));
      TimedSegment segment = new TimedSegment(point(place(25)), point(place(25)), 0, 1);
      CollisionIndex oneByOne = new CollisionIndex(cells, radius);
      CollisionIndex whole = oneByOne.of(List.of(), map);
      Contact expected = oneByOne.firstContact(segment);
      Contact found = whole.firstContact(segment);
      if (expected == null) {
        assertThat(found).isNull();
        assertThat(Clearance.of(whole, segment).orElseThrow().distance())
            .isCloseTo(
                Clearance.of(oneByOne, segment).orElseThrow().distance(), Offset.offset(1e-9));
      } else {
        assertThat(found.fraction().compare(expected.fraction())).isZero();
      }
    }
  }

  /** Checks the path's last segment, given how its distance compares with the two limits. */
  private void compare(int trial, PathProblem problem, List<Point> path, int touch, int near) {
    ResolvedProblem resolved = new ResolvedProblem(problem);
    int last = path.size() - 1;
    assertThat(PathInspector.inspectSegments(resolved, path, last, Cancellation.NEVER))
        .as("trial %s", trial)
        .extracting(PathViolation::kind)
        .isEqualTo(
            touch <= 0 ? List.of(Kind.COLLISION) : near < 0 ? List.of(Kind.TOO_CLOSE) : List.of());
    WorkBudget budget = new WorkBudget(Long.MAX_VALUE, Cancellation.NEVER);
    assertThat(resolved.obstacleIndex().isFree(TimedSegment.segment(path, last), budget))
        .isEqualTo(touch > 0);
    assertThat(resolved.keepOut().isFree(TimedSegment.segment(path, last), budget))
        .isEqualTo(near >= 0);
    seen.merge(touch + " " + near, 1, Integer::sum);
  }

  private void assertEveryCaseWasSeen() {
    assertThat(seen).containsOnlyKeys("-1 -1", "0 -1", "1 -1", "1 0", "1 1");
    assertThat(seen.values()).allMatch(count -> count > 20);
  }

  private static long[] asSeenBy(long[] robot, long[] first, List<long[]> route, int time) {
    long[] now = time == 0 || route.isEmpty() ? first : route.get(Math.min(time, route.size()) - 1);
    return new long[] {robot[0] - now[0] + first[0], robot[1] - now[1] + first[1]};
  }

  private long[] place(int most) {
    return new long[] {random.nextInt(-most, most + 1), random.nextInt(-most, most + 1)};
  }

  /** No double holds a multiple of this unit exactly, except by chance. */
  private static BigDecimal units(long count) {
    return BigDecimal.valueOf(25 * count, 3);
  }

  private static Point point(long[] place) {
    return new Point(units(place[0]), units(place[1]));
  }

  private static List<Point> points(List<long[]> places) {
    return places.stream().map(RandomVerdictsTest::point).toList();
  }
}
