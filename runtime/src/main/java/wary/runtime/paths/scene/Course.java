package wary.runtime.paths.scene;

/** A problem with its obstacles prepared. */
public record Course(Problem problem, Field field) {
  public Course(Problem problem) {
    this(problem, new Field(problem.obstacles(), problem.radius()));
  }
}
