package wary.runtime.paths.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.Point;

/**
 * Holds a problem together with the collision index of its obstacles.
 *
 * @param keepOut the same obstacles grown by the clearance too, which is what a planner must avoid
 * @param nearStart where else a path may begin, if the start is near a thing
 * @param nearGoal where else it may end
 */
public record ResolvedProblem(
    PathProblem problem,
    CollisionIndex obstacleIndex,
    CollisionIndex keepOut,
    @Nullable ReachRegion nearStart,
    @Nullable ReachRegion nearGoal) {
  public ResolvedProblem(PathProblem problem) {
    this(problem, null, null);
  }

  public ResolvedProblem(
      PathProblem problem, @Nullable ReachRegion nearStart, @Nullable ReachRegion nearGoal) {
    this(
        problem,
        new CollisionIndex(problem.allObstacles(), problem.map(), problem.radius(), false),
        nearStart,
        nearGoal);
  }

  private ResolvedProblem(
      PathProblem problem,
      CollisionIndex index,
      @Nullable ReachRegion nearStart,
      @Nullable ReachRegion nearGoal) {
    this(
        problem,
        index,
        problem.clearance().signum() == 0
            ? index
            : new CollisionIndex(
                problem.allObstacles(),
                problem.map(),
                problem.radius().add(problem.clearance()),
                true),
        nearStart,
        nearGoal);
  }

  /** Returns the problem of going between two other places, among the same obstacles. */
  public ResolvedProblem between(Point from, PathProblem.Goal to) {
    return new ResolvedProblem(
        problem.between(from, to), obstacleIndex, keepOut, nearStart, nearGoal);
  }

  /**
   * Takes the path's own ends as the start and the goal, if they are free and within reach. If the
   * path leaves its room, the rest of the house begins to count.
   */
  public ResolvedProblem fittedTo(List<Point> path) {
    if (problem.surroundings().outOfReach() && !path.stream().allMatch(problem::fits)) {
      PathProblem leaving =
          problem.inHouse(problem.bounds(), List.of(), problem.surroundings().withinReach());
      return new ResolvedProblem(leaving, nearStart, nearGoal).fittedTo(path);
    }
    int last = path.size() - 1;
    Point start = last >= 0 && allows(nearStart, path.get(0), 0) ? path.get(0) : problem.start();
    PathProblem.Goal goal =
        last >= 0 && allows(nearGoal, path.get(last), last)
            ? PathProblem.Goal.exactly(path.get(last))
            : problem.goal();
    return nearStart == null && nearGoal == null ? this : between(start, goal);
  }

  private boolean allows(@Nullable ReachRegion reach, Point point, int time) {
    return reach != null
        && reach.contains(point)
        && problem.fits(point)
        && obstacleIndex.firstContact(TimedSegment.standing(point, time)) == null;
  }
}
