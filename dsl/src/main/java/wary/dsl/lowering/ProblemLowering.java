package wary.dsl.lowering;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.BadPolygon;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.DuplicateClause;
import wary.dsl.diagnostics.GoalUnreachable;
import wary.dsl.diagnostics.MissingClause;
import wary.dsl.diagnostics.NoFloorPlan;
import wary.dsl.diagnostics.OutOfRange;
import wary.dsl.diagnostics.PathFault;
import wary.dsl.diagnostics.StartBlocked;
import wary.dsl.document.Spans;
import wary.dsl.model.Bounds;
import wary.dsl.model.Destination;
import wary.dsl.model.FloorPlan;
import wary.dsl.model.ModelPackage;
import wary.dsl.model.Near;
import wary.dsl.model.Robot;
import wary.dsl.model.Start;
import wary.dsl.model.StepBounds;
import wary.dsl.source.Outlines;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.runtime.home.world.House;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.Polygons;
import wary.runtime.paths.inspect.Separation;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.Problem;
import wary.runtime.work.Cancellation;

/** Turns a problem into the geometry's records. */
public final class ProblemLowering {
  private final wary.dsl.model.Problem declaration;
  private final SourceText text;
  private final Cancellation cancellation;
  private final List<Diagnostic> errors = new ArrayList<>();

  private ProblemLowering(
      wary.dsl.model.Problem declaration, SourceText text, Cancellation cancellation) {
    this.declaration = declaration;
    this.text = text;
    this.cancellation = cancellation;
  }

  /** A problem that is well formed and cannot be solved has both a value and an error. */
  public static Lowered<Course> lower(
      wary.dsl.model.Problem declaration,
      Supplier<House> house,
      SourceText text,
      Cancellation cancellation) {
    return new ProblemLowering(declaration, text, cancellation).build(house);
  }

  public static Point point(wary.dsl.model.Point written) {
    return Point.of(written.getX(), written.getY());
  }

  private Lowered<Course> build(Supplier<House> house) {
    Start start = first(Start.class).orElse(null);
    Destination goal = first(Destination.class).orElse(null);
    if (start == null || goal == null) {
      return Lowered.failed(
          List.of(MissingClause.at(Spans.name(declaration), start == null ? "start" : "goal")));
    }
    once(goal, ModelPackage.Literals.DESTINATION__VELOCITIES, "velocity");
    Problem drawn =
        new Problem(
            declaration.getName(),
            Outlines.description(declaration.getClauses()),
            first(Bounds.class).map(this::bounds).orElse(null),
            start.getPlace() instanceof wary.dsl.model.Point from ? point(from) : Point.ZERO,
            new Problem.Goal(
                goal.getPlace() instanceof wary.dsl.model.Point to ? point(to) : Point.ZERO,
                size(List.of(goal), ModelPackage.Literals.DESTINATION__TOLERANCES, "tolerance")
                    .orElse(BigDecimal.ZERO),
                goal.getVelocities().stream()
                    .findFirst()
                    .map(ProblemLowering::point)
                    .orElse(Point.ZERO)),
            size(
                    first(Robot.class).stream().toList(),
                    ModelPackage.Literals.ROBOT__RADIUS,
                    "radius")
                .orElse(BigDecimal.ZERO),
            steps(),
            clauses(wary.dsl.model.Obstacle.class).stream().map(this::obstacle).toList());
    if (declaration.getHouse() != null && first(FloorPlan.class).isEmpty()) {
      errors.add(NoFloorPlan.noRoom(Spans.name(declaration)));
    }
    if (!errors.isEmpty()) {
      return Lowered.failed(errors);
    }
    boolean housed =
        first(FloorPlan.class).isPresent()
            || start.getPlace() instanceof Near
            || goal.getPlace() instanceof Near;
    Optional<Course> course =
        housed
            ? new RoomLowering(house.get(), errors::add)
                .course(
                    drawn,
                    first(FloorPlan.class).map(FloorPlan::getRoom),
                    start.getPlace(),
                    goal.getPlace(),
                    cancellation)
            : Optional.of(new Course(drawn));
    return errors.isEmpty() ? judged(course.orElseThrow(), start, goal) : Lowered.failed(errors);
  }

  private Lowered<Course> judged(Course course, Start start, Destination goal) {
    Problem problem = course.problem();
    Contact contact = course.field().firstContact(Move.standing(problem.start(), 0));
    if (contact != null) {
      errors.add(StartBlocked.at(Spans.of(start), contact));
    } else if (!problem.fits(problem.start())) {
      errors.add(PathFault.startOutside(Spans.of(start), problem));
    } else {
      Separation.proof(course, cancellation)
          .ifPresent(proof -> errors.add(GoalUnreachable.at(Spans.of(goal), proof)));
    }
    return new Lowered<>(Optional.of(course), errors);
  }

  private Problem.Bounds bounds(Bounds clause) {
    Problem.Bounds bounds = new Problem.Bounds(point(clause.getLower()), point(clause.getUpper()));
    if (bounds.isEmpty()) {
      errors.add(
          OutOfRange.at(
              Spans.of(clause),
              "the bounds",
              "the corner with the least x and y, and then that with the greatest"));
    }
    return bounds;
  }

  private Problem.Steps steps() {
    List<StepBounds> clauses = clauses(StepBounds.class);
    Problem.Steps steps =
        new Problem.Steps(
            size(clauses, ModelPackage.Literals.STEP_BOUNDS__MINIMUMS, "step min")
                .orElse(BigDecimal.ZERO),
            size(clauses, ModelPackage.Literals.STEP_BOUNDS__MAXIMUMS, "step max").orElse(null));
    BigDecimal most = steps.most();
    if (most != null
        && (most.signum() == 0 || (most.signum() > 0 && most.compareTo(steps.least()) < 0))) {
      errors.add(
          OutOfRange.at(
              Spans.of(clauses.get(clauses.size() - 1)),
              "'step max'",
              "above 0, and no less than 'step min'"));
    }
    return steps;
  }

  private Obstacle obstacle(wary.dsl.model.Obstacle clause) {
    Point velocity = clause.getVelocity() == null ? Point.ZERO : point(clause.getVelocity());
    if (clause.getCentre() != null) {
      return new Obstacle(
          clause.getName(),
          List.of(point(clause.getCentre())),
          size(List.of(clause), ModelPackage.Literals.OBSTACLE__RADIUS, "radius").orElseThrow(),
          velocity);
    }
    Obstacle polygon =
        Obstacle.polygon(
            clause.getName(),
            clause.getVertices().stream().map(ProblemLowering::point).toList(),
            velocity);
    Polygons.flaw(polygon, cancellation)
        .ifPresent(
            flaw ->
                errors.add(
                    BadPolygon.at(
                        Spans.of(clause, ModelPackage.Literals.OBSTACLE__NAME),
                        clause.getName(),
                        flaw)));
    return polygon;
  }

  /** A number that is given once at most among some clauses, and is not negative. */
  private Optional<BigDecimal> size(
      List<? extends EObject> clauses, EStructuralFeature feature, String keyword) {
    List<Span> spans =
        clauses.stream().flatMap(clause -> Spans.all(clause, feature).stream()).toList();
    reportRepeats(spans, keyword);
    Optional<BigDecimal> number =
        spans.stream().findFirst().map(span -> new BigDecimal(span.of(text.text())));
    number
        .filter(value -> value.signum() < 0)
        .ifPresent(
            value -> errors.add(OutOfRange.at(spans.get(0), "'" + keyword + "'", "0 or more")));
    return number;
  }

  private void once(EObject clause, EStructuralFeature feature, String keyword) {
    reportRepeats(Spans.all(clause, feature), keyword);
  }

  private void reportRepeats(List<Span> spans, String keyword) {
    spans.stream()
        .skip(1)
        .forEach(
            again ->
                errors.add(
                    DuplicateClause.at(again, keyword, text.line(spans.get(0).start()) + 1)));
  }

  private <T> List<T> clauses(Class<T> type) {
    return EcoreUtil2.typeSelect(declaration.getClauses(), type);
  }

  private <T> Optional<T> first(Class<T> type) {
    return clauses(type).stream().findFirst();
  }
}
