package wary.dsl.lowering;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Optional;
import java.util.function.Supplier;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.FreeSpaceGrid;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.work.Cancellation;

/**
 * Finds where the robot stands to reach things in one problem. An editor asks the same after each
 * key, and the grid takes longer than the rest of a check, so the latest answers are kept.
 */
final class FreePoints {
  private record Question(PathProblem problem, ReachRegion reach) {}

  private static final Cache<Question, Point> ANSWERS =
      CacheBuilder.newBuilder().maximumSize(256).build();

  private final PathProblem problem;
  private final Supplier<FreeSpaceGrid> grid;

  FreePoints(PathProblem problem, Cancellation cancellation) {
    this.problem = problem;
    grid = Suppliers.memoize(() -> new FreeSpaceGrid(problem, cancellation));
  }

  Optional<Point> within(ReachRegion reach) {
    Question question = new Question(problem, reach);
    // The cache's own loading would hand one check's cancellation to another that waits for it.
    Optional<Point> found = Optional.ofNullable(ANSWERS.getIfPresent(question));
    if (found.isEmpty()) {
      found = grid.get().within(reach);
      found.ifPresent(point -> ANSWERS.put(question, point));
    }
    return found;
  }
}
