package wary.dsl.exporters;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.runtime.floorplan.FloorPlan;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.planner.PathPlanner;
import wary.runtime.paths.scene.FreeSpaceGrid;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.PathProblem.Bounds;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.Surroundings;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/** Finds where the character stands and walks in a house, for pictures. It is thread-safe. */
final class WalkPlanner {
  private static final BigDecimal RADIUS = new BigDecimal("0.15");
  private static final long WORK_PER_WALK = 5_000_000;

  /** A preview is drawn again whenever the cursor moves, so the last few houses' walks are kept. */
  private static final Cache<House, WalkPlanner> KEPT =
      CacheBuilder.newBuilder().maximumSize(4).softValues().build();

  private final FloorPlan plan;
  private final ResolvedProblem house;
  private final Map<Thing, FreeSpaceGrid> grids = new HashMap<>();
  private final Map<ReachRegion, Optional<Point>> places = new HashMap<>();
  private final Map<List<Point>, Optional<List<Point>>> walks = new HashMap<>();

  private WalkPlanner(FloorPlan plan) {
    this.plan = plan;
    PathProblem.Goal anywhere = PathProblem.Goal.exactly(Point.ZERO);
    house =
        new ResolvedProblem(
            plan.throughout(
                new PathProblem(
                    "",
                    "",
                    null,
                    Point.ZERO,
                    anywhere,
                    RADIUS,
                    PathProblem.StepLimits.ANY,
                    List.of())));
  }

  /** Returns empty if some room has no floor. */
  static Optional<WalkPlanner> of(House house) {
    return Optional.ofNullable(
        KEPT.asMap()
            .computeIfAbsent(
                house,
                key -> {
                  FloorPlan plan = new FloorPlan(key.initialState());
                  return plan.roomWithoutAFloor().isPresent() ? null : new WalkPlanner(plan);
                }));
  }

  Surroundings surroundings() {
    return house.problem().surroundings();
  }

  Footprint floor(Thing room) {
    Bounds floor = bounds(room);

    return new Footprint(
        floor.middle().x().doubleValue(), floor.middle().y().doubleValue(),
        floor.size().x().doubleValue(), floor.size().y().doubleValue());
  }

  /** Returns a free place near a piece of furniture, or near the room's middle if that is null. */
  synchronized Optional<Point> standingPlace(Thing room, @Nullable Footprint piece) {
    Bounds floor = bounds(room);
    FreeSpaceGrid grid =
        grids.computeIfAbsent(
            room, key -> new FreeSpaceGrid(house.problem(), floor, Cancellation.NEVER));
    Bounds box = piece == null ? floor : RoomFloors.box(piece);
    return places
        .computeIfAbsent(
            new ReachRegion(box, RADIUS.add(ReachRegion.ARM_LENGTH), floor, false), grid::within)
        .or(
            () ->
                places.computeIfAbsent(
                    new ReachRegion(box, floor.size().maxNorm(), floor, false), grid::within));
  }

  /** Returns a way through doorways and round furniture, with both of its ends. */
  synchronized Optional<List<Point>> walk(Point from, Point to) {
    return walks.computeIfAbsent(
        List.of(from, to),
        ends ->
            PathPlanner.sketch(
                    house.between(from, PathProblem.Goal.exactly(to)),
                    new WorkBudget(WORK_PER_WALK, Cancellation.NEVER))
                .map(PathPlanner.Route::waypoints));
  }

  private Bounds bounds(Thing room) {
    return Objects.requireNonNull(plan.floors().get(room));
  }
}
