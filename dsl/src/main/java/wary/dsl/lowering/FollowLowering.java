package wary.dsl.lowering;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Builtins;
import wary.dsl.model.Destination;
import wary.dsl.model.FloorPlan;
import wary.dsl.model.Near;
import wary.dsl.model.Path;
import wary.dsl.model.Problem;
import wary.dsl.model.Scenario;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.joint.HouseRoute;
import wary.runtime.joint.StateStatement;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.text.English;

/** Turns a valid path into a statement of a plan, with the rooms that it leads through. */
public final class FollowLowering {
  private FollowLowering() {}

  static StateStatement lower(Path path, ResolvedProblem resolved, Scenario scenario, House house) {
    List<Point> waypoints = path.getWaypoints().stream().map(ProblemLowering::point).toList();
    Problem problem = path.getProblem();
    HouseRoute route =
        isInHouseOf(scenario, problem)
            ? HouseRoute.of(house, waypoints, destination(problem, resolved, house).orElse(null))
            : null;
    return new StateStatement.PathFollow(path.getName(), waypoints, route);
  }

  /** Returns a text such as "3 ticks, from the kitchen to the bedroom". The path has a waypoint. */
  public static String summary(Path path, Scenario scenario, House house) {
    int segments = path.getWaypoints().size() - 1;
    String ticks = English.count(segments, "tick");
    if (!isInHouseOf(scenario, path.getProblem())) {
      return ticks;
    }
    RoomFloors floors = new RoomFloors(house);
    IntFunction<String> room =
        index ->
            floors
                .roomAt(ProblemLowering.point(path.getWaypoints().get(index)))
                .map(Thing::toString)
                .orElse("outside");
    return ticks + ", from " + room.apply(0) + " to " + room.apply(segments);
  }

  /** A scenario that names no house is in the Apartment, and so is a problem that names a room. */
  private static boolean isInHouseOf(Scenario scenario, Problem problem) {
    boolean hasHouse =
        problem.getHouse() != null
            || problem.getClauses().stream().anyMatch(FloorPlan.class::isInstance);
    return hasHouse
        && requireNonNullElse(problem.getHouse(), Builtins.apartment())
            .equals(requireNonNullElse(scenario.getHouse(), Builtins.apartment()));
  }

  /** Of the things with the goal's name, it is the one whose place the problem was given. */
  private static Optional<Thing> destination(
      Problem problem, ResolvedProblem resolved, House house) {
    Destination goal = EcoreUtil2.typeSelect(problem.getClauses(), Destination.class).get(0);
    ReachRegion reach = resolved.nearGoal();
    if (reach == null || !(goal.getPlace() instanceof Near near)) {
      return Optional.empty();
    }
    return StartState.of(house)
        .preferredCandidates(WordReader.refOf(near.getObject()), Numbering.INSTANCES)
        .stream()
        .filter(
            thing ->
                Furniture.position(house.initialState(), thing)
                    .map(RoomFloors::box)
                    .equals(Optional.of(reach.box())))
        .findFirst();
  }
}
