package wary.runtime.paths.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.ContactTime;
import wary.runtime.paths.geometry.Point;
import wary.runtime.testing.PathCases;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

class CollisionTest {
  private static final GeometryFactory JTS = new GeometryFactory();

  @Test
  void agreesWithEveryKnownVerdictAndItsExactTime() {
    assertThat(PathCases.known("collisions")).hasSize(1500);
    for (JsonObject known : PathCases.known("collisions")) {
      CollisionIndex field = new ResolvedProblem(PathCases.problem(known)).obstacleIndex();
      List<Point> path = PathCases.points(known.get("waypoints"));
      Contact contact =
          IntStream.range(1, path.size())
              .mapToObj(segment -> field.firstContact(TimedSegment.segment(path, segment)))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
      String id = known.get("id").getAsString();
      assertThat(contact != null).as(id).isEqualTo(known.get("collides").getAsBoolean());
      if (contact != null) {
        String[] fraction = (known.get("contact_fraction").getAsString() + "/1").split("/", -1);
        assertThat(contact.move().end() + " " + contact.obstacle().name())
            .as(id)
            .isEqualTo(known.get("first_segment") + " " + known.get("obstacle"));
        assertThat(
                contact
                    .fraction()
                    .compare(
                        ContactTime.fraction(
                            new BigDecimal(fraction[0]), new BigDecimal(fraction[1]))))
            .as(id)
            .isZero();
      }
    }
  }

  /** Returns how far the robot's edge is from the moved obstacle, by JTS's distance in doubles. */
  private static double clearance(
      Obstacle obstacle, BigDecimal radius, TimedSegment move, double part) {
    double time = move.start() + part * (move.end() - move.start());
    Coordinate[] ring =
        IntStream.rangeClosed(0, obstacle.vertices().size())
            .mapToObj(obstacle::vertex)
            .map(
                vertex ->
                    new Coordinate(
                        vertex.x().doubleValue()
                            + time * obstacle.motion().velocity().x().doubleValue(),
                        vertex.y().doubleValue()
                            + time * obstacle.motion().velocity().y().doubleValue()))
            .toArray(Coordinate[]::new);
    Geometry shape = obstacle.isCircle() ? JTS.createPoint(ring[0]) : JTS.createPolygon(ring);
    ApproximateSegment line = ApproximateSegment.of(move.from(), move.to());
    return shape.distance(
            JTS.createPoint(
                new Coordinate(
                    line.x() + part * (line.toX() - line.x()),
                    line.y() + part * (line.toY() - line.y()))))
        - obstacle.radius().add(radius).doubleValue();
  }

  @Test
  void circlesAndRadiiAgreeWithDistancesSampledInTime() {
    Random random = new Random(1);
    int collisions = 0;
    for (int trial = 0; trial < 4000; trial++) {
      Obstacle obstacle =
          PathCases.obstacle(
              random, "o", 1, random.nextBoolean() ? Point.ZERO : PathCases.point(random, 1));
      BigDecimal radius = BigDecimal.valueOf(random.nextInt(1, 8), 1);
      TimedSegment move =
          new TimedSegment(PathCases.point(random, 3), PathCases.point(random, 3), 1, 2);
      CollisionIndex field = new CollisionIndex(List.of(obstacle), radius);
      Contact contact = field.firstContact(move);
      double until = contact == null ? 1 : contact.fraction().value();
      String story = obstacle + " " + radius + " " + move;
      for (int sample = 0; sample <= 200 && until > 0; sample++) {
        assertThat(clearance(obstacle, radius, move, until * sample / 200))
            .as(story)
            .isGreaterThan(contact == null ? 0 : -1e-9);
      }
      if (contact != null) {
        collisions++;
        assertThat(clearance(obstacle, radius, move, until))
            .as(story)
            .isBetween(until == 0 ? -9 : -1e-9, 1e-9);
      }
      assertThat(field.isFree(move, new WorkBudget(Long.MAX_VALUE, Cancellation.NEVER)))
          .as(story)
          .isEqualTo(contact == null);
    }
    assertThat(collisions).isBetween(1000, 3000);
  }

  @Test
  void theVerdictIsTheSameFarFromTheOriginWhereDoublesSeeNothing() {
    Random random = new Random(2);
    Point far = Point.of("1234567890123456.7", "-987654321098765.4");
    for (int trial = 0; trial < 3000; trial++) {
      List<Obstacle> near =
          IntStream.range(0, trial % 2 == 0 ? 2 : 20)
              .mapToObj(
                  index ->
                      PathCases.obstacle(
                          random,
                          "o" + index,
                          6,
                          index == 1 ? PathCases.point(random, 1) : Point.ZERO))
              .toList();
      BigDecimal radius = BigDecimal.valueOf(random.nextInt(3), 1);
      TimedSegment move =
          new TimedSegment(PathCases.point(random, 6), PathCases.point(random, 6), 0, 1);
      Contact here = new CollisionIndex(near, radius).firstContact(move);
      Contact there =
          new CollisionIndex(
                  near.stream()
                      .map(
                          each ->
                              new Obstacle(
                                  each.name(),
                                  each.vertices().stream().map(far::plus).toList(),
                                  each.radius(),
                                  each.motion()))
                      .toList(),
                  radius)
              .firstContact(new TimedSegment(move.from().plus(far), move.to().plus(far), 0, 1));

      assertThat(here == null ? "" : here.obstacle().name() + here.fraction().value())
          .isEqualTo(there == null ? "" : there.obstacle().name() + there.fraction().value());
    }
  }

  @ParameterizedTest
  @CsvSource({"0.3, true", "0.29999999999999999, false"})
  void aTangentTouchesAndTheLeastGapDoesNot(String radius, boolean touches) {
    // The line 3x = 4y passes (-0.3, 0.4) at a distance of 0.5.
    CollisionIndex field =
        new CollisionIndex(
            List.of(
                new Obstacle(
                    "o", List.of(Point.of("-0.3", "0.4")), new BigDecimal("0.2"), Point.ZERO)),
            new BigDecimal(radius));

    assertThat(
            field.firstContact(new TimedSegment(Point.of("-4", "-3"), Point.of("4", "3"), 0, 1))
                != null)
        .isEqualTo(touches);
  }

  @Test
  void ofTwoCirclesMetAtOnceTheFirstCounts() {
    List<Obstacle> circles =
        List.of(
            new Obstacle("small", List.of(Point.of("3", "1")), new BigDecimal("2"), Point.ZERO),
            new Obstacle(
                "mirror", List.of(Point.of("3", "-1")), new BigDecimal("2.0"), Point.ZERO));
    TimedSegment move = new TimedSegment(Point.ZERO, Point.of("7", "0"), 0, 1);

    assertThat(new CollisionIndex(circles, BigDecimal.ZERO).firstContact(move).obstacle().name())
        .isEqualTo("small");
    assertThat(
            new CollisionIndex(List.of(circles.get(1), circles.get(0)), BigDecimal.ZERO)
                .firstContact(move)
                .obstacle()
                .name())
        .isEqualTo("mirror");
  }
}
