package wary.dsl.lowering;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Optional;
import java.util.function.Supplier;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.FreeSpaceGrid;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;

/**
 * Remembers where the robot stands to reach a thing. An editor asks the same after each key, and
 * building the grid takes as long as the rest of a check.
 */
final class FreePoints {
  private record Question(PathProblem problem, ReachRegion reach) {}

  private static final Cache<Question, Point> ANSWERS =
      CacheBuilder.newBuilder().maximumSize(32).build();

  private FreePoints() {}

  /** Asks for the problem's grid only if the answer is not known. */
  static Optional<Point> within(
      ReachRegion reach, PathProblem problem, Supplier<FreeSpaceGrid> grid) {
    Question question = new Question(problem, reach);
    // The cache's own loading would hand one check's cancellation to another that waits for it.
    Optional<Point> found =
        Optional.ofNullable(ANSWERS.getIfPresent(question)).or(() -> grid.get().within(reach));
    found.ifPresent(point -> ANSWERS.put(question, point));
    return found;
  }
}
