package wary.dsl.lowering;

import com.google.common.base.Suppliers;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.NoFloorPlan;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.document.Spans;
import wary.dsl.model.Mention;
import wary.dsl.model.Near;
import wary.dsl.model.Place;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.MissingObjectExplainer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.joint.FloorPlan;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.FreeSpaceGrid;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.work.Cancellation;

/** Lowers the parts of a problem that come from its house: the room and the places in it. */
final class RoomLowering {
  private final HouseState house;
  private final Consumer<Diagnostic> report;

  RoomLowering(House house, Consumer<Diagnostic> report) {
    this.house = house.initialState();
    this.report = report;
  }

  /** Adds the room's furniture and walls. Returns null if the room has no floor plan. */
  @Nullable ResolvedProblem resolve(
      PathProblem written, Mention named, Place from, Place to, Cancellation cancellation) {
    Thing room = find(named, Thing::isRoom, "is not a room").orElse(null);
    if (room == null) {
      return null;
    }
    FloorPlan plan = FloorPlan.of(house, room).orElse(null);
    if (plan == null) {
      report.accept(NoFloorPlan.ofRoom(Spans.of(named), room));
      return null;
    }
    PathProblem.Goal goal = written.goal();
    PathProblem furnished =
        new PathProblem(
            written.name(),
            written.description(),
            Objects.requireNonNullElse(written.bounds(), plan.bounds()),
            written.start(),
            goal,
            written.radius(),
            written.stepLimits(),
            Stream.concat(written.obstacles().stream(), plan.obstacles().stream()).toList());
    Supplier<FreeSpaceGrid> freeSpace =
        Suppliers.memoize(() -> new FreeSpaceGrid(furnished, cancellation));
    ReachRegion nearStart = reach(from, room, written.radius());
    ReachRegion nearGoal = reach(to, room, written.radius());
    Point start = point(from, nearStart, furnished, freeSpace);
    Point end = point(to, nearGoal, furnished, freeSpace);
    PathProblem placed =
        furnished.between(start, new PathProblem.Goal(end, goal.tolerance(), goal.velocity()));
    CollisionIndex index = new CollisionIndex(placed.obstacles(), placed.radius());
    return new ResolvedProblem(
        placed, index, nearStart, goal.velocity().isZero() ? nearGoal : null);
  }

  /** Returns the region near a thing. Returns null for a point, and after an error. */
  private @Nullable ReachRegion reach(Place place, Thing room, BigDecimal robotRadius) {
    if (!(place instanceof Near near)) {
      return null;
    }
    Predicate<Thing> inRoom = thing -> !thing.isRoom() && Locations.isIn(house, thing, room);
    Thing thing = find(near.getObject(), inRoom, "is not in " + room).orElse(null);
    if (thing == null) {
      return null;
    }
    Footprint position = Furniture.position(house, thing).orElse(null);
    if (position == null) {
      report.accept(NoFloorPlan.ofThing(Spans.of(near), thing));
      return null;
    }
    return new ReachRegion(FloorPlan.box(position), robotRadius.add(ReachRegion.ARM_LENGTH));
  }

  /** Returns the written point, or else a free point in the region. */
  private Point point(
      Place place,
      @Nullable ReachRegion reach,
      PathProblem problem,
      Supplier<FreeSpaceGrid> freeSpace) {
    if (reach == null) {
      return ProblemLowering.pointOrZero(place);
    }
    Optional<Point> found = FreePoints.within(reach, problem, freeSpace);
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
