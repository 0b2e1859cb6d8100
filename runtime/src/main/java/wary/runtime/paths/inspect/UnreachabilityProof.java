package wary.runtime.paths.inspect;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.geometry.PointSweep;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.InflatedObstacle;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.text.English;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Proves that a goal cannot be reached. It looks for a ring of static edges and circles that touch
 * each other, and that winds round only one of the start and the goal. Touching is decided exactly.
 * Doubles are enough for the winding, since it is a whole number of turns.
 */
public final class UnreachabilityProof {
  private static final long MAX_WORK = 3_000_000;
  private static final int EXACT_TEST_COST = 30;
  private static final int MAX_NAMED = 4;
  private static final int FINER_DIGITS = 9;

  /** Holds an inflated edge or a circle. It is convex, so all ways through it wind alike. */
  private record Piece(InflatedObstacle inflated, int vertex, LineSegment core) {
    Point from() {
      return inflated.obstacle.vertex(vertex);
    }

    Point to() {
      return inflated.obstacle.vertex(vertex + 1);
    }
  }

  private final PathProblem problem;
  private final Coordinate start;
  private final Coordinate goal;
  private final double maxError;
  private final WorkBudget budget;
  private final List<Piece> pieces = new ArrayList<>();

  /**
   * These form a union-find forest over the pieces, with the outside of the bounds as the last
   * node. Each node has the winding from it to its parent.
   */
  private final int[] parents;

  private final double[] windings;

  private UnreachabilityProof(
      PathProblem problem, CollisionIndex index, Cancellation cancellation) {
    this.problem = problem;
    ApproximateSegment line = ApproximateSegment.of(problem.start(), problem.goal().place());
    start = new Coordinate(line.x(), line.y());
    goal = new Coordinate(line.toX(), line.toY());
    maxError = 100 * ApproximateSegment.ROUNDING * (line.size() + index.size());
    budget = new WorkBudget(MAX_WORK, cancellation);
    for (InflatedObstacle inflated : index.inflatedObstacles()) {
      for (int vertex = 0; vertex < inflated.xs.length && !inflated.obstacle.moves(); vertex++) {
        Piece piece = new Piece(inflated, vertex, inflated.edge(vertex, 0).toLineSegment());
        // A ring that meets the goal's tolerance may leave a part of it on the start's side.
        BigDecimal reach = inflated.exactReach.add(problem.goal().tolerance());
        if (piece.core.distance(goal) > reach.doubleValue() + maxError
            || !new PointSweep(problem.goal().place(), Point.ZERO, reach)
                .touches(piece.from(), piece.to())) {
          pieces.add(piece);
        }
      }
    }
    parents = IntStream.rangeClosed(0, pieces.size()).toArray();
    windings = new double[parents.length];
  }

  /** Returns why no path reaches the goal, if provable. The start must be free and in bounds. */
  public static Optional<String> find(ResolvedProblem resolved, Cancellation cancellation) {
    PathProblem problem = resolved.problem();
    PathProblem.Goal goal = problem.goal();
    if (!goal.velocity().isZero()) {
      return Optional.empty();
    }
    PathProblem.Bounds room = problem.centreBounds().orElse(null);
    if (room != null && !goal.isMet(room.nearest(goal.place()), 0)) {
      return Optional.of(PathInspector.outOfBoundsMessage(problem, goal.place()));
    }
    Optional<String> proof = find(problem, resolved.obstacleIndex(), "touch ", "", cancellation);
    BigDecimal clearance = problem.clearance();
    if (proof.isPresent() || clearance.signum() == 0) {
      return proof;
    }
    // The robot may keep exactly the clearance, so only a smaller one proves anything.
    BigDecimal reach =
        problem.radius().add(clearance.subtract(clearance.movePointLeft(FINER_DIGITS)));
    return find(
        problem,
        new CollisionIndex(problem.allObstacles(), problem.map(), reach, false),
        "be closer than " + Point.spell(clearance) + " to ",
        ", for a robot that keeps a clearance of " + Point.spell(clearance),
        cancellation);
  }

  /** The two phrases say what a contact with these obstacles means, and when a way is shut. */
  private static Optional<String> find(
      PathProblem problem,
      CollisionIndex index,
      String contact,
      String proviso,
      Cancellation cancellation) {
    Point goal = problem.goal().place();
    Function<Obstacle, String> covered =
        obstacle -> "at " + goal + " the robot would " + contact + obstacle.name();
    BigDecimal spare = index.robotRadius().subtract(problem.goal().tolerance());
    for (InflatedObstacle inflated : index.inflatedObstacles()) {
      if (!inflated.obstacle.moves() && covers(inflated, goal, spare)) {
        return Optional.of(covered.apply(inflated.obstacle));
      }
    }
    OccupancyMap map = problem.map();
    TimedSegment atTheGoal = TimedSegment.standing(goal, 0);
    Contact cell =
        map == null || spare.signum() < 0
            ? null
            : new CollisionIndex(List.of(), map, spare, false).firstContact(atTheGoal);
    if (cell != null) {
      return Optional.of(covered.apply(cell.obstacle()));
    }
    if (problem.fits(goal)
        && index.firstContact(new TimedSegment(problem.start(), goal, 0, 0)) == null) {
      return Optional.empty();
    }
    Optional<String> barrier =
        map != null && MapFlood.isShutOff(map, index.robotRadius(), problem, cancellation)
            ? Optional.of("the map's occupied and unknown cells")
            : new UnreachabilityProof(problem, index, cancellation).ring();
    Contact under = index.firstContact(atTheGoal);
    return barrier.map(
        names ->
            under == null || under.obstacle().moves()
                ? "it is shut off from the start by " + names + proviso
                : covered.apply(under.obstacle()));
  }

  /**
   * Returns true if the obstacle, grown by what the tolerance leaves of the radius, has the goal.
   */
  private static boolean covers(InflatedObstacle inflated, Point goal, BigDecimal spare) {
    Envelope around = inflated.box.copy();
    around.expandBy(around.getDiameter());
    return inflated.obstacle.radius().add(spare).signum() >= 0
        && around.contains(goal.x().doubleValue(), goal.y().doubleValue())
        && new CollisionIndex(List.of(inflated.obstacle), spare)
                .firstContact(TimedSegment.standing(goal, 0))
            != null;
  }

  /** Returns the names of what forms a ring, if there is one. */
  private Optional<String> ring() {
    STRtree index = new STRtree();
    IntStream.range(0, pieces.size()).forEach(piece -> index.insert(box(piece), piece));
    for (int one = 0; one < pieces.size() && !budget.exhausted(); one++) {
      boolean closed = closesWithTheBounds(one);
      for (Object each : index.query(box(one))) {
        budget.spend(2);
        closed = closed || ((Integer) each > one && closesWith(one, (Integer) each));
      }
      if (closed) {
        return Optional.of(English.all(namesIn(root(one))));
      }
    }
    return Optional.empty();
  }

  private List<String> namesIn(int root) {
    List<String> names =
        IntStream.range(0, pieces.size())
            .filter(piece -> root(piece) == root)
            .mapToObj(piece -> pieces.get(piece).inflated.obstacle.name())
            .distinct()
            .toList();
    List<String> shown = new ArrayList<>(names.subList(0, Math.min(MAX_NAMED, names.size())));
    if (names.size() > MAX_NAMED) {
      shown.add((names.size() - MAX_NAMED) + " more");
    }
    if (root(pieces.size()) == root) {
      shown.add("the bounds");
    }
    return shown;
  }

  private Envelope box(int index) {
    Piece piece = pieces.get(index);
    return piece.inflated.edge(piece.vertex, maxError).box(piece.inflated.reach);
  }

  private boolean closesWith(int first, int second) {
    Piece one = pieces.get(first);
    Piece other = pieces.get(second);
    boolean follows = one.inflated.index == other.inflated.index && other.vertex == one.vertex + 1;
    Coordinate[] nearest =
        follows ? new Coordinate[] {one.core.p1, one.core.p1} : one.core.closestPoints(other.core);
    double gap = nearest[0].distance(nearest[1]) - one.inflated.reach - other.inflated.reach;
    if (!follows && gap > -maxError) {
      budget.spend(gap > maxError ? 0 : EXACT_TEST_COST);
      if (gap > maxError
          || !new PointSweep(
                  one.from(),
                  one.to().minus(one.from()),
                  one.inflated.exactReach.add(other.inflated.exactReach))
              .touches(other.from(), other.to())) {
        return false;
      }
    }
    return link(
        first,
        second,
        winding(one.core.p0, nearest[0])
            + winding(nearest[0], nearest[1])
            + winding(nearest[1], other.core.p0));
  }

  /** Links a piece on the bounds to the outside, and returns whether that closes a ring. */
  private boolean closesWithTheBounds(int index) {
    PathProblem.Bounds room = problem.centreBounds().orElse(null);
    Piece piece = pieces.get(index);
    boolean closed = false;
    for (int side = 0; room != null && side < 8; side++) {
      Point end = side < 4 ? piece.from() : piece.to();
      BigDecimal gap =
          switch (side % 4) {
            case 0 -> room.upper().x().subtract(end.x());
            case 1 -> room.upper().y().subtract(end.y());
            case 2 -> end.x().subtract(room.lower().x());
            default -> end.y().subtract(room.lower().y());
          };
      if (gap.compareTo(piece.inflated.exactReach) <= 0) {
        Coordinate from = side < 4 ? piece.core.p0 : piece.core.p1;
        double far = 1000 * (from.distance(start) + from.distance(goal));
        Coordinate out =
            new Coordinate(
                from.x + far * Math.rint(Math.cos(side * Math.PI / 2)),
                from.y + far * Math.rint(Math.sin(side * Math.PI / 2)));
        closed |=
            link(
                index,
                pieces.size(),
                winding(piece.core.p0, from) + winding(from, out) + angle(out, start, goal));
      }
    }
    return closed;
  }

  /** Returns the angle round the start minus that round the goal, or NaN if either is too close. */
  private double winding(Coordinate from, Coordinate to) {
    LineSegment way = new LineSegment(from, to);
    return way.distance(start) < maxError || way.distance(goal) < maxError
        ? Double.NaN
        : angle(start, from, to) - angle(goal, from, to);
  }

  private static double angle(Coordinate centre, Coordinate from, Coordinate to) {
    double fromX = from.x - centre.x;
    double fromY = from.y - centre.y;
    double toX = to.x - centre.x;
    double toY = to.y - centre.y;
    return Math.atan2(fromX * toY - fromY * toX, fromX * toX + fromY * toY);
  }

  /** Links two pieces, and returns whether that closes a ring that winds. */
  private boolean link(int one, int other, double winding) {
    int oneRoot = root(one);
    int otherRoot = root(other);
    double between = winding + windings[other] - windings[one];
    if (oneRoot != otherRoot && !Double.isNaN(between)) {
      parents[otherRoot] = oneRoot;
      windings[otherRoot] = -between;
    }
    return oneRoot == otherRoot && Math.abs(between) > Math.PI;
  }

  /** Finds the root and compresses the path, so the piece's winding is then that to the root. */
  private int root(int piece) {
    int root = piece;
    double total = 0;
    for (; parents[root] != root; root = parents[root]) {
      total += windings[root];
    }
    for (int at = piece; at != root; ) {
      int next = parents[at];
      double own = windings[at];
      parents[at] = root;
      windings[at] = total;
      total -= own;
      at = next;
    }
    return root;
  }
}
