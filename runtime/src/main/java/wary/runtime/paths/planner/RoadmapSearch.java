package wary.runtime.paths.planner;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.WorkBudget;

/** Runs A* over a roadmap, and over time if obstacles move. It tests a leg only when taking it. */
final class RoadmapSearch {
  private static final int GOAL = -1;
  private static final int NEAREST_IN_GOAL = -2;
  private static final int HERE = -3;
  private static final List<Integer> WAITS = List.of(1, 4, 16, 64, 256);
  private static final int WAITS_PER_VISIT = 12;
  private static final double ANGLE_SLACK = 1e-3;

  /** Each time step costs this fraction of the distance, so a short detour beats a long wait. */
  private static final double TIME_COST = 4e-3;

  private record Node(TimedWaypoint waypoint, int vertex, double cost, @Nullable Node parent) {}

  /** The target is a vertex's index, or else GOAL, NEAREST_IN_GOAL or HERE. */
  private record Leg(Node from, int target, int pause, double estimate) {}

  private final Roadmap map;
  private final SegmentSplitter splitter;
  private final PathProblem problem;
  private final PathProblem.Goal goal;
  private final WorkBudget budget;
  private final boolean timed;
  private final boolean grazingOnly;
  private final double rounding;
  private final double tolerance;

  /** This is the cost of a unit of length, including the time that it takes. */
  private final double costPerLength;

  /** Each vertex has its heading as a unit vector here, and then the sine of its spread. */
  private final double[][] headings;

  private final Queue<Leg> open = new PriorityQueue<>(Comparator.comparingDouble(Leg::estimate));
  private final Set<TimedWaypoint> seen = new HashSet<>();
  private final CollisionIndex obstacleIndex;
  private final int maxVisits;
  private final int[] visits;
  private final Set<TimedWaypoint> waitedAt = new HashSet<>();

  /** These are the obstacles that never move, or null if none moves. */
  private final @Nullable CollisionIndex stillObstacles;

  /** From each place, the way to these vertices is shut at every time. */
  private final Map<Point, BitSet> shutForGood = new HashMap<>();

  private final Map<Point, Integer> waits = new HashMap<>();
  private final IdentityHashMap<Motion, Double> topSpeeds = new IdentityHashMap<>();

  /** These vertices have been tested for whether the robot can ever stand on them. */
  private final BitSet examined = new BitSet();

  /** Time does not matter until a moving obstacle has been in the way. */
  private boolean metMovingObstacle;

  RoadmapSearch(
      ResolvedProblem resolved,
      Roadmap map,
      PathProblem.Goal goal,
      int maxVisits,
      WorkBudget budget) {
    problem = resolved.problem();
    obstacleIndex = resolved.keepOut();
    this.maxVisits = maxVisits;
    visits = new int[map.vertices.size()];
    this.map = map;
    splitter = new SegmentSplitter(resolved, map.decimals, budget);
    this.goal = goal;
    this.budget = budget;
    timed = problem.isDynamic();
    stillObstacles =
        timed
            ? obstacleIndex.of(
                problem.allObstacles().stream().filter(each -> !each.moves()).toList(),
                problem.map())
            : null;
    BigDecimal maxStep = problem.stepLimits().max();
    costPerLength = timed && maxStep != null ? 1 + TIME_COST * map.size / maxStep.doubleValue() : 1;
    tolerance = goal.tolerance().doubleValue();
    rounding = 2 * Math.pow(10, -map.decimals);
    grazingOnly = problem.stepLimits().min().signum() == 0;
    headings =
        map.vertices.stream()
            .map(
                vertex ->
                    new double[] {
                      Math.cos(vertex.heading()),
                      Math.sin(vertex.heading()),
                      Math.sin(Math.min(Math.PI / 2, vertex.spread() + ANGLE_SLACK))
                    })
            .toArray(double[][]::new);
  }

  /** Returns a route, or an empty list if this roadmap has none or the budget ran out. */
  List<TimedWaypoint> from(TimedWaypoint start) {
    Node node = new Node(start, HERE, 0, null);
    seen.add(start);
    while (node != null && !goal.isMet(node.waypoint.place(), node.waypoint.time())) {
      expand(node);
      node = null;
      while (node == null && !open.isEmpty() && !budget.exhausted()) {
        node = take(open.remove());
      }
    }
    Deque<TimedWaypoint> route = new ArrayDeque<>();
    for (; node != null; node = node.parent) {
      route.push(node.waypoint);
    }
    return List.copyOf(route);
  }

  private void expand(Node node) {
    long time = node.waypoint.time();
    ApproximateSegment toGoal = ApproximateSegment.of(node.waypoint.place(), goal.at(time));
    double direct = Math.hypot(toGoal.toX() - toGoal.x(), toGoal.toY() - toGoal.y());
    open.add(new Leg(node, GOAL, 0, node.cost + costPerLength * direct));
    if (tolerance > 0 || goal.region() != null) {
      open.add(
          new Leg(
              node,
              NEAREST_IN_GOAL,
              0,
              node.cost + costPerLength * rest(toGoal.x(), toGoal.y(), toGoal)));
    }
    int before = open.size();
    BitSet shut = shutForGood.getOrDefault(node.waypoint.place(), new BitSet());
    for (int index = 0; index < headings.length; index++) {
      if (isSettled(index) || shut.get(index)) {
        continue;
      }
      RoadmapVertex vertex = map.vertices.get(index);
      double x = vertex.x() + (timed ? vertex.motion().approximateX(time) : 0);
      double y = vertex.y() + (timed ? vertex.motion().approximateY(time) : 0);
      double alongX = x - toGoal.x();
      double alongY = y - toGoal.y();
      double length = Math.sqrt(alongX * alongX + alongY * alongY);
      // The start may be closer to an obstacle than the polygon round it is.
      if (!grazingOnly
          || metMovingObstacle
          || node.vertex < 0
          || (grazes(index, alongX, alongY, length)
              && grazes(node.vertex, alongX, alongY, length))) {

        open.add(
            new Leg(node, index, 0, node.cost + costPerLength * (length + rest(x, y, toGoal))));
      }
    }
    budget.spend(headings.length / 4 + 10L * (open.size() - before + 1));
  }

  /** Returns the least distance from a place to the goal, which is at the segment's end. */
  private double rest(double x, double y, ApproximateSegment toGoal) {
    ReachRegion region = goal.region();
    if (region != null) {
      return region.distanceFrom(x, y);
    }
    double alongX = toGoal.toX() - x;
    double alongY = toGoal.toY() - y;
    return Math.max(0, Math.sqrt(alongX * alongX + alongY * alongY) - tolerance);
  }

  private boolean grazes(int vertex, double alongX, double alongY, double length) {
    double[] shape = headings[vertex];
    return Math.abs(shape[0] * alongY - shape[1] * alongX) <= shape[2] * length + rounding;
  }

  private @Nullable Node take(Leg leg) {
    if (leg.target >= 0 && isSettled(leg.target)) {
      return null;
    }
    if (leg.target == HERE
        && waits.merge(leg.from.waypoint.place(), 1, Integer::sum) > WAITS_PER_VISIT * maxVisits) {
      return null;
    }
    TimedWaypoint from = leg.from.waypoint;
    TimedWaypoint to =
        leg.target == HERE
            ? new TimedWaypoint(
                from.place(), from.time() + Math.max(leg.pause, splitter.duration(Point.ZERO)))
            : arrival(from, leg.target);
    // The nearest edge of a region may be behind a wall.
    boolean fallsShort =
        leg.target == NEAREST_IN_GOAL
            && goal.region() != null
            && to != null
            && !goal.isMet(to.place(), to.time());
    if (to == null || fallsShort || (timed && seen.contains(to))) {
      return null;
    }
    double length = splitter.length(from, to);
    if (Double.isNaN(length)) {
      if (leg.target >= 0 && isNeverFree(leg.target, to)) {
        visits[leg.target] = Integer.MAX_VALUE;
        return null;
      }
      if (isShutForGood(leg, from.to(to))) {
        shutForGood.computeIfAbsent(from.place(), place -> new BitSet()).set(leg.target);
      } else if (timed && mayOpenLater(leg, from.to(to))) {
        queueWaits(leg.target == HERE && leg.from.parent != null ? leg.from.parent : leg.from);
      }
      return null;
    }
    seen.add(to);
    if (leg.target >= 0) {
      visits[leg.target]++;
    }
    double timeCost = timed ? (to.time() - from.time()) * TIME_COST * map.size : 0;
    return new Node(to, leg.target, leg.from.cost + length + timeCost, leg.from);
  }

  /** In a furnished room, most vertices are in a wall or in the next piece of furniture. */
  private boolean isNeverFree(int vertex, TimedWaypoint at) {
    if (examined.get(vertex) || !map.vertices.get(vertex).motion().isNone()) {
      return false;
    }
    examined.set(vertex);
    budget.spend(20);
    Contact contact = obstacleIndex.firstContact(TimedSegment.standing(at.place(), at.time()));
    return !problem.fits(at.place()) || (contact != null && !contact.obstacle().moves());
  }

  /** With a least step, a leg may bend, and then differs from one time to another. */
  private boolean isShutForGood(Leg leg, TimedSegment segment) {
    return leg.target >= 0
        && grazingOnly
        && map.vertices.get(leg.target).motion().isNone()
        && meetsAStillObstacle(segment);
  }

  private boolean meetsAStillObstacle(TimedSegment segment) {
    return stillObstacles != null && !stillObstacles.isFree(segment, budget);
  }

  private boolean isSettled(int vertex) {
    return visits[vertex] >= (metMovingObstacle ? maxVisits : 1);
  }

  private boolean mayOpenLater(Leg leg, TimedSegment segment) {
    budget.spend(50);
    // On a map, the first contact costs far more to find than any contact.
    Contact contact =
        problem.map() != null && meetsAStillObstacle(segment)
            ? null
            : obstacleIndex.firstContact(segment);
    boolean goalIsShut =
        leg.target < 0
            && leg.target != HERE
            && !goal.velocity().isZero()
            && (!problem.fits(segment.to())
                || !obstacleIndex.isFree(
                    TimedSegment.standing(segment.to(), segment.end()), budget));
    return goalIsShut || (contact != null && contact.obstacle().moves());
  }

  /** Queues waits. On the first call, it also queues the legs that were skipped for not grazing. */
  private void queueWaits(Node node) {
    boolean first = !metMovingObstacle;
    metMovingObstacle = true;
    for (Node earlier = node; first && earlier != null; earlier = earlier.parent) {
      expand(earlier);
    }
    ApproximateSegment toGoal =
        ApproximateSegment.of(node.waypoint.place(), goal.at(node.waypoint.time()));
    double rest = costPerLength * rest(toGoal.x(), toGoal.y(), toGoal);
    for (int pause : waitedAt.add(node.waypoint) ? WAITS : List.<Integer>of()) {
      open.add(new Leg(node, HERE, pause, node.cost + rest + pause * TIME_COST * map.size));
    }
  }

  /** Returns the earliest meeting with a target, or null if the target moves away too fast. */
  private @Nullable TimedWaypoint arrival(TimedWaypoint from, int target) {
    Motion motion =
        target >= 0 ? map.vertices.get(target).motion() : Motion.steady(goal.velocity());
    BigDecimal maxStep = problem.stepLimits().max();
    long count = 1;
    for (int tries = 0;
        from.time() + count < PathPlanner.MAX_WAYPOINTS && !budget.exhausted();
        tries++) {
      budget.spend(20);
      Point place = aim(from.place(), target, from.time() + count);
      long needed = splitter.duration(place.minus(from.place()));
      if (motion.isNone() || needed <= count) {
        return new TimedWaypoint(place, from.time() + (motion.isNone() ? needed : count));
      }
      // They cannot meet sooner than if the target came straight at the robot.
      double closing =
          maxStep == null
              ? 1
              : maxStep.doubleValue()
                  / (maxStep.doubleValue() + topSpeeds.computeIfAbsent(motion, Motion::topSpeed));
      count += Math.max(1L << Math.max(0, tries - 8), (long) ((needed - count - 1) * closing));
    }
    return null;
  }

  private Point aim(Point from, int target, long time) {
    if (target != NEAREST_IN_GOAL) {
      return target == GOAL ? goal.at(time) : map.place(target, time);
    }
    ReachRegion region = goal.region();
    if (region != null) {
      return region.edgeTowards(from, map.decimals);
    }
    ApproximateSegment line = ApproximateSegment.of(goal.at(time), from);
    double part =
        Math.min(
            1,
            goal.tolerance().doubleValue()
                * (1 - 1e-6)
                / Math.max(Double.MIN_NORMAL, from.distance(goal.at(time))));
    return Point.near(
        line.x() + part * (line.toX() - line.x()),
        line.y() + part * (line.toY() - line.y()),
        map.decimals);
  }
}
