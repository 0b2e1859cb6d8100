package wary.dsl.validation.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.Spans;
import wary.dsl.lowering.HouseResolver;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.MapLowering;
import wary.dsl.lowering.ProblemLowering;
import wary.dsl.model.MapFile;
import wary.dsl.model.Model;
import wary.dsl.model.Problem;
import wary.dsl.model.Via;
import wary.dsl.validation.names.DuplicateValidator;
import wary.dsl.validation.names.ReferenceValidator;
import wary.runtime.home.world.House;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.text.SourceText;
import wary.runtime.work.Cancellation;

/** Checks each problem that a document declares or names, once. */
public final class ProblemResolver {
  private final DocumentSet documents;
  private final HouseResolver houses;
  private final Cancellation cancellation;
  private final Map<Problem, LoweringResult<ResolvedProblem>> checked = new HashMap<>();

  public ProblemResolver(DocumentSet documents, HouseResolver houses, Cancellation cancellation) {
    this.houses = houses;
    this.documents = documents;
    this.cancellation = cancellation;
  }

  /** Resolves a problem. The spans of its errors are in the problem's own file. */
  public LoweringResult<ResolvedProblem> resolve(Problem declaration) {
    return checked.computeIfAbsent(declaration, this::check);
  }

  private LoweringResult<ResolvedProblem> check(Problem declaration) {
    SourceText text = documents.documentOf(declaration).source();
    List<Diagnostic> errors = new ArrayList<>();
    DuplicateValidator.checkMembers(declaration, text, errors::add);
    if (EcoreUtil2.typeSelect(declaration.getClauses(), wary.dsl.model.Obstacle.class).stream()
            .mapToInt(obstacle -> obstacle.getVertices().size() + viaPlaces(obstacle))
            .sum()
        > LimitExceeded.MAX_POINTS) {
      errors.add(LimitExceeded.points(Spans.ofName(declaration)));
    }
    if (declaration.getHouse() != null && declaration.getHouse().eIsProxy()) {
      new ReferenceValidator(documents, (Model) declaration.eContainer())
          .check(declaration, any -> {})
          .ifPresent(errors::add);
    } else if (declaration.getHouse() != null) {
      errors.addAll(houses.resolveFor(declaration, declaration.getHouse()).errors());
    }
    Optional<LoweringResult<OccupancyMap>> map =
        EcoreUtil2.typeSelect(declaration.getClauses(), MapFile.class).stream()
            .findFirst()
            .map(clause -> MapLowering.lower(clause, documents));
    map.ifPresent(read -> errors.addAll(read.errors()));
    if (!errors.isEmpty()) {
      return LoweringResult.failed(errors);
    }
    Supplier<House> house =
        () -> houses.resolveFor(declaration, declaration.getHouse()).value().orElseThrow();
    return ProblemLowering.lower(
        declaration, house, map.flatMap(LoweringResult::value).orElse(null), text, cancellation);
  }

  private static int viaPlaces(wary.dsl.model.Obstacle obstacle) {
    return EcoreUtil2.typeSelect(obstacle.getMotions(), Via.class).stream()
        .mapToInt(via -> via.getPlaces().size())
        .sum();
  }
}
