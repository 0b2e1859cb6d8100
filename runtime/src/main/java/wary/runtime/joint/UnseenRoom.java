package wary.runtime.joint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;

/**
 * Names a room that matters to a hazard or an event, and that one segment of a path enters and
 * leaves again. Both are looked at only at waypoints, so the verifier never finds the character
 * there.
 *
 * @param segment counted from 1
 * @param watcher a text such as "the hazard 'fire'"
 */
public record UnseenRoom(int segment, Thing room, String watcher) {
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
    List<Valuation> atStart = factsAt(end - 1, route, grounded);
    List<Valuation> atEnd = factsAt(end, route, grounded);
    for (Thing room : crossed(waypoints.get(end - 1), waypoints.get(end), grounded)) {
      Valuation inside = factsIn(Optional.of(room), grounded);
      for (Map.Entry<String, Formula> watched : watchers(grounded.scenario()).entrySet()) {
        Formula condition = watched.getValue();
        Predicate<Valuation> differs =
            facts -> condition.facts().anyMatch(fact -> facts.get(fact) != inside.get(fact));
        if (grounded.possibleWith(inside).canBe(true, condition)
            && atStart.stream().anyMatch(differs)
            && atEnd.stream().anyMatch(differs)) {
          return Optional.of(new UnseenRoom(end, room, watched.getKey()));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the conditions that matter even if they hold only for a while. */
  private static Map<String, Formula> watchers(Scenario scenario) {
    Map<String, Formula> watchers = new LinkedHashMap<>();
    scenario.rules(Rule.Hazard.class).stream()
        .filter(hazard -> hazard.within() > 0)
        .forEach(hazard -> watchers.put("the hazard '" + hazard.name() + "'", hazard.condition()));
    scenario
        .events()
        .forEach(event -> watchers.put("the event '" + event.name() + "'", event.guard()));
    return watchers;
  }

  /** Returns the facts in each room that the character can be in at a waypoint. */
  private static List<Valuation> factsAt(
      int waypoint, HouseRoute route, GroundedScenario grounded) {
    List<Thing> rooms = route.roomsAt(waypoint, grounded.start().state().house());
    return rooms.isEmpty()
        ? List.of(factsIn(Optional.empty(), grounded))
        : rooms.stream().map(room -> factsIn(Optional.of(room), grounded)).toList();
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
