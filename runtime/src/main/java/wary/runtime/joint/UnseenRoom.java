package wary.runtime.joint;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Valuation;

/**
 * Names a room that matters to a hazard, and that one segment of a path enters and leaves again.
 * Hazards are looked at only at waypoints, so the verifier never finds the character there.
 *
 * @param segment counted from 1
 */
public record UnseenRoom(int segment, Thing room, Rule.Hazard hazard) {
  private static final int SAMPLES = 200;

  /** Returns the first such room on a path. */
  public static Optional<UnseenRoom> of(
      StateStatement.PathFollow follow, GroundedScenario grounded) {
    HouseRoute route = follow.route();
    if (route == null || grounded.ties().isEmpty()) {
      return Optional.empty();
    }
    // A room is a rectangle, so a segment that leaves it does not come back.
    return IntStream.range(1, route.roomIds().size())
        .filter(end -> !route.roomIds().get(end).equals(route.roomIds().get(end - 1)))
        .mapToObj(end -> onSegment(end, follow.waypoints(), route, grounded))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Optional<UnseenRoom> onSegment(
      int end, List<Point> waypoints, HouseRoute route, GroundedScenario grounded) {
    List<Valuation> atEnds =
        Stream.of(end - 1, end)
            .map(
                index ->
                    factsIn(
                        route.roomsAt(index, grounded.start().state().house()).stream().findFirst(),
                        grounded))
            .toList();
    for (Thing room : crossed(waypoints.get(end - 1), waypoints.get(end), grounded)) {
      Valuation inside = factsIn(Optional.of(room), grounded);
      for (Rule.Hazard hazard : grounded.scenario().rules(Rule.Hazard.class)) {
        if (hazard.within() > 0
            && grounded.possibleWith(inside).canBe(true, hazard.condition())
            && atEnds.stream().allMatch(facts -> differ(hazard, facts, inside))) {
          return Optional.of(new UnseenRoom(end, room, hazard));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean differ(Rule.Hazard hazard, Valuation one, Valuation other) {
    return hazard.condition().facts().anyMatch(fact -> one.get(fact) != other.get(fact));
  }

  private static List<Thing> crossed(Point from, Point to, GroundedScenario grounded) {
    RoomFloors floors = new RoomFloors(grounded.start().state().house());
    Point way = to.minus(from);
    double stepX = way.x().doubleValue() / SAMPLES;
    double stepY = way.y().doubleValue() / SAMPLES;
    return IntStream.range(1, SAMPLES)
        .mapToObj(sample -> from.plus(Point.near(sample * stepX, sample * stepY, 3)))
        .flatMap(point -> floors.roomAt(point).stream())
        .distinct()
        .toList();
  }

  private static Valuation factsIn(Optional<Thing> room, GroundedScenario grounded) {
    HouseState moved = PathFollower.movedTo(room, grounded.start().state());
    return grounded.tiedFacts(moved);
  }
}
