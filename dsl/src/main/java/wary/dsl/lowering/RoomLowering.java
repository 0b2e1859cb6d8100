package wary.dsl.lowering;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.NoFloorPlan;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.document.Spans;
import wary.dsl.model.Mention;
import wary.dsl.model.Near;
import wary.dsl.model.Place;
import wary.runtime.floorplan.FloorPlan;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.MissingObjectExplainer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.FreeSpaceGrid;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Lowers the parts of a problem that come from its house: its rooms and the places in them. */
final class RoomLowering {
  private final HouseState house;
  private final FloorPlan plan;
  private final Consumer<Diagnostic> report;
  private final Cancellation cancellation;
  private final Map<PathProblem.Bounds, FreeSpaceGrid> grids = new HashMap<>();

  RoomLowering(House house, Consumer<Diagnostic> report, Cancellation cancellation) {
    this.house = house.initialState();
    this.report = report;
    this.cancellation = cancellation;
    plan = new FloorPlan(this.house);
  }

  /**
   * Adds the walls and the furniture. Returns null if the house does not say where they are.
   *
   * @param name the span of the problem's name
   * @param named its room, or null if it spans the house
   */
  @Nullable ResolvedProblem resolve(
      PathProblem written,
      @Nullable OccupancyMap map,
      Span name,
      @Nullable Mention named,
      Place from,
      Place to) {
    Thing room = named == null ? null : find(named, Thing::isRoom, "is not a room").orElse(null);
    if (named != null && (room == null || !hasAFloor(room, named))) {
      return null;
    }
    Thing unmeasured = plan.roomWithoutAFloor().orElse(null);
    if (unmeasured != null && (room == null || plan.canBeLeft(room, written.bounds()))) {
      report.accept(NoFloorPlan.ofHouse(name, unmeasured));
      return null;
    }
    PathProblem inHouse = room == null ? plan.throughout(written) : plan.inRoom(written, room);
    PathProblem furnished = map == null ? inHouse : inHouse.onMap(map);
    PathProblem.Goal goal = written.goal();
    ReachRegion nearStart = reach(from, room, furnished);
    ReachRegion nearGoal = reach(to, room, furnished);
    Point start = point(from, nearStart, furnished);
    Point end = point(to, nearGoal, furnished);
    return new ResolvedProblem(
        furnished.between(start, new PathProblem.Goal(end, goal.tolerance(), goal.velocity())),
        nearStart,
        goal.velocity().isZero() ? nearGoal : null);
  }

  private boolean hasAFloor(Thing room, Mention named) {
    if (!plan.floors().containsKey(room)) {
      report.accept(NoFloorPlan.ofRoom(Spans.of(named), room));
    }
    return plan.floors().containsKey(room);
  }

  /** Returns the region near a thing or in a room. Returns null for a point, and after an error. */
  private @Nullable ReachRegion reach(Place place, @Nullable Thing room, PathProblem problem) {
    if (!(place instanceof Near near)) {
      return null;
    }
    Predicate<Thing> suits = thing -> room == null || Locations.isIn(house, thing, room);
    Thing thing = find(near.getObject(), suits, "is not in " + room).orElse(null);
    if (thing == null) {
      return null;
    }
    ReachRegion reach =
        plan.reach(thing, problem.radius(), room == null && problem.map() == null).orElse(null);
    if (reach == null) {
      report.accept(NoFloorPlan.ofThing(Spans.of(near), thing));
    }
    return reach;
  }

  /** Returns the written point, or else a free point in the region. */
  private Point point(Place place, @Nullable ReachRegion reach, PathProblem problem) {
    if (reach == null) {
      return ProblemLowering.pointOrZero(place);
    }
    Optional<Point> found =
        FreePoints.within(
            reach,
            problem,
            () ->
                grids.computeIfAbsent(
                    reach.floor(), floor -> new FreeSpaceGrid(problem, floor, cancellation)));
    if (found.isEmpty()) {
      String thing = Spans.tokenText(((Near) place).getObject());
      report.accept(NoFloorPlan.noFreePoint(Spans.of(place), thing));
    }
    return found.orElse(Point.ZERO);
  }

  /** Finds a thing. A number is its id if such a thing has that id, and else counts them. */
  private Optional<Thing> find(Mention mention, Predicate<Thing> suits, String otherwise) {
    ObjectRef ref = WordReader.refOf(mention);
    List<Thing> named = StartState.of(house.house()).preferredCandidates(ref, Numbering.INSTANCES);
    List<Thing> suitable = named.stream().filter(suits).toList();
    Optional<Thing> byId =
        suitable.stream().filter(thing -> thing.id() == ref.number()).findFirst();
    long position = ref.isDotted() || ref.number() < 0 ? 1 : ref.number();
    if (byId.isPresent()) {
      return byId;
    }
    if (position >= 1 && position <= suitable.size()) {
      return Optional.of(suitable.get((int) position - 1));
    }
    String cause = "there is no " + ref + " here, but only " + suitable.size() + " of that name";
    if (named.isEmpty()) {
      cause = MissingObjectExplainer.explain(house.house(), Numbering.INSTANCES, ref);
    } else if (suitable.isEmpty()) {
      cause = named.get(0) + " " + otherwise;
    }
    report.accept(StepFailed.missing(Spans.of(mention), cause));
    return Optional.empty();
  }
}
