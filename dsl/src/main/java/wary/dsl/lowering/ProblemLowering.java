package wary.dsl.lowering;

import static java.math.BigDecimal.ZERO;

import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.BadPolygon;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.DuplicateClause;
import wary.dsl.diagnostics.GoalUnreachable;
import wary.dsl.diagnostics.MissingClause;
import wary.dsl.diagnostics.NoFloorPlan;
import wary.dsl.diagnostics.OutOfRange;
import wary.dsl.diagnostics.PathFailed;
import wary.dsl.diagnostics.StartBlocked;
import wary.dsl.document.Spans;
import wary.dsl.model.Bounds;
import wary.dsl.model.Destination;
import wary.dsl.model.FloorPlan;
import wary.dsl.model.Mention;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Near;
import wary.dsl.model.Place;
import wary.dsl.model.Problem;
import wary.dsl.model.Robot;
import wary.dsl.model.Start;
import wary.dsl.model.StepBounds;
import wary.dsl.model.Velocity;
import wary.dsl.model.Via;
import wary.dsl.outline.PlanOutlineBuilder;
import wary.runtime.home.world.House;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PolygonChecks;
import wary.runtime.paths.inspect.UnreachabilityProof;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Turns a problem into the geometry's records. */
public final class ProblemLowering {
  private final Problem declaration;
  private final SourceText text;
  private final Cancellation cancellation;
  private final List<Diagnostic> errors = new ArrayList<>();

  private ProblemLowering(Problem declaration, SourceText text, Cancellation cancellation) {
    this.declaration = declaration;
    this.text = text;
    this.cancellation = cancellation;
  }

  /** Lowers a problem. One that is well formed but unsolvable has both a value and an error. */
  public static LoweringResult<ResolvedProblem> lower(
      Problem declaration,
      Supplier<House> house,
      @Nullable OccupancyMap map,
      SourceText text,
      Cancellation cancellation) {
    return new ProblemLowering(declaration, text, cancellation).build(house, map);
  }

  public static Point point(wary.dsl.model.Point written) {
    return Point.of(written.getX(), written.getY());
  }

  private LoweringResult<ResolvedProblem> build(Supplier<House> house, @Nullable OccupancyMap map) {
    Start start = first(Start.class).orElse(null);
    Destination goal = first(Destination.class).orElse(null);
    if (start == null || goal == null) {
      return LoweringResult.failed(
          MissingClause.at(Spans.ofName(declaration), start == null ? "start" : "goal"));
    }
    reportRepeats(Spans.all(goal, Literals.DESTINATION__VELOCITIES), "velocity");
    PathProblem written =
        new PathProblem(
                declaration.getName(),
                PlanOutlineBuilder.description(declaration.getClauses()),
                first(Bounds.class).map(this::bounds).orElse(null),
                pointOrZero(start.getPlace()),
                goal(goal),
                size(first(Robot.class).stream().toList(), Literals.ROBOT__RADIUS, "radius")
                    .orElse(ZERO),
                steps(),
                clauses(wary.dsl.model.Obstacle.class).stream().map(this::obstacle).toList())
            .withClearance(
                size(
                        clauses(wary.dsl.model.Clearance.class),
                        Literals.CLEARANCE__DISTANCE,
                        "clearance")
                    .orElse(ZERO));
    if (!errors.isEmpty()) {
      return LoweringResult.failed(errors);
    }
    Mention room = first(FloorPlan.class).map(FloorPlan::getRoom).orElse(null);
    Place from = start.getPlace();
    Place to = goal.getPlace();
    boolean inAHouse = room != null || declaration.getHouse() != null;
    if (!inAHouse && (from instanceof Near || to instanceof Near)) {
      return LoweringResult.failed(NoFloorPlan.forNear(Spans.of(from instanceof Near ? from : to)));
    }
    ResolvedProblem resolved =
        inAHouse
            ? new RoomLowering(house.get(), errors::add, cancellation)
                .resolve(written, map, Spans.ofName(declaration), room, from, to)
            : new ResolvedProblem(map == null ? written : written.onMap(map));
    return resolved != null && errors.isEmpty()
        ? checkSolvable(resolved, start, goal)
        : LoweringResult.failed(errors);
  }

  private PathProblem.Goal goal(Destination goal) {
    return new PathProblem.Goal(
        pointOrZero(goal.getPlace()),
        size(List.of(goal), Literals.DESTINATION__TOLERANCES, "tolerance").orElse(ZERO),
        goal.getVelocities().isEmpty() ? Point.ZERO : point(goal.getVelocities().get(0)));
  }

  /** Returns the written point, or the origin for a place near a thing or one that is left out. */
  static Point pointOrZero(@Nullable Place place) {
    return place instanceof wary.dsl.model.Point written ? point(written) : Point.ZERO;
  }

  private LoweringResult<ResolvedProblem> checkSolvable(
      ResolvedProblem resolved, Start start, Destination goal) {
    PathProblem problem = resolved.problem();
    TimedSegment standing = TimedSegment.standing(problem.start(), 0);
    Contact contact = resolved.obstacleIndex().firstContact(standing);
    if (contact != null) {
      errors.add(StartBlocked.at(Spans.of(start), contact));
    } else if (!problem.fits(problem.start())) {
      errors.add(PathFailed.startOutside(Spans.of(start), problem));
    } else if (resolved.keepOut().firstContact(standing) != null) {
      Clearance nearest = Clearance.of(resolved.obstacleIndex(), standing).orElseThrow();
      errors.add(PathFailed.startTooClose(Spans.of(start), problem, nearest));
    } else {
      UnreachabilityProof.find(resolved, cancellation)
          .ifPresent(
              proof ->
                  errors.add(
                      GoalUnreachable.at(Spans.of(goal), proof + DoorwayAdvice.of(problem))));
    }
    return new LoweringResult<>(Optional.of(resolved), errors);
  }

  private PathProblem.Bounds bounds(Bounds clause) {
    PathProblem.Bounds bounds =
        new PathProblem.Bounds(point(clause.getLower()), point(clause.getUpper()));
    if (bounds.isEmpty()) {
      errors.add(
          OutOfRange.at(
              Spans.of(clause),
              "the bounds",
              "the corner with the least x and y, and then that with the greatest"));
    }
    return bounds;
  }

  private PathProblem.StepLimits steps() {
    List<StepBounds> clauses = clauses(StepBounds.class);
    BigDecimal min = size(clauses, Literals.STEP_BOUNDS__MINIMUMS, "step min").orElse(ZERO);
    BigDecimal max = size(clauses, Literals.STEP_BOUNDS__MAXIMUMS, "step max").orElse(null);
    if (max != null && (max.signum() == 0 || (max.signum() > 0 && max.compareTo(min) < 0))) {
      Span last = Spans.of(clauses.get(clauses.size() - 1));
      errors.add(OutOfRange.at(last, "'step max'", "above 0, and no less than 'step min'"));
    }
    return new PathProblem.StepLimits(min, max);
  }

  private Obstacle obstacle(wary.dsl.model.Obstacle clause) {
    for (wary.dsl.model.Motion again : Iterables.skip(clause.getMotions(), 1)) {
      errors.add(DuplicateClause.motion(Spans.of(again), clause.getName()));
    }
    return shape(clause).withMotion(motion(clause));
  }

  private static Motion motion(wary.dsl.model.Obstacle clause) {
    wary.dsl.model.Motion written =
        clause.getMotions().isEmpty() ? null : clause.getMotions().get(0);
    wary.dsl.model.Point first =
        clause.getVertices().isEmpty() ? clause.getCentre() : clause.getVertices().get(0);
    if (written instanceof Via via && first != null) {
      return Motion.via(
          point(first), via.getPlaces().stream().map(ProblemLowering::point).toList());
    }
    return written instanceof Velocity velocity
        ? Motion.steady(point(velocity.getPoint()))
        : Motion.NONE;
  }

  private Obstacle shape(wary.dsl.model.Obstacle clause) {
    if (clause.getCentre() != null) {
      return new Obstacle(
          clause.getName(),
          List.of(point(clause.getCentre())),
          size(List.of(clause), Literals.OBSTACLE__RADIUS, "radius").orElseThrow(),
          Motion.NONE);
    }
    List<Point> vertices = clause.getVertices().stream().map(ProblemLowering::point).toList();
    Obstacle polygon = Obstacle.polygon(clause.getName(), vertices, Point.ZERO);
    Span name = Spans.ofName(clause);
    PolygonChecks.whyNotSimple(polygon, cancellation)
        .ifPresent(flaw -> errors.add(BadPolygon.at(name, clause.getName(), flaw)));
    return polygon;
  }

  /** Reads a number, and reports it if it is negative or the clauses give it twice. */
  private Optional<BigDecimal> size(
      List<? extends EObject> clauses, EStructuralFeature feature, String keyword) {
    List<Span> spans =
        clauses.stream().flatMap(clause -> Spans.all(clause, feature).stream()).toList();
    reportRepeats(spans, keyword);
    if (spans.isEmpty()) {
      return Optional.empty();
    }
    BigDecimal number = new BigDecimal(spans.get(0).textIn(text.text()));
    if (number.signum() < 0) {
      errors.add(OutOfRange.at(spans.get(0), "'" + keyword + "'", "0 or more"));
    }
    return Optional.of(number);
  }

  private void reportRepeats(List<Span> spans, String keyword) {
    for (Span again : Iterables.skip(spans, 1)) {
      errors.add(DuplicateClause.at(again, keyword, text.line(spans.get(0).start()) + 1));
    }
  }

  private <T> List<T> clauses(Class<T> type) {
    return EcoreUtil2.typeSelect(declaration.getClauses(), type);
  }

  private <T> Optional<T> first(Class<T> type) {
    return clauses(type).stream().findFirst();
  }
}
