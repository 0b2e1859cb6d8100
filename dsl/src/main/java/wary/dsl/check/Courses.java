package wary.dsl.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.document.Documents;
import wary.dsl.document.Spans;
import wary.dsl.lowering.Houses;
import wary.dsl.lowering.Lowered;
import wary.dsl.lowering.ProblemLowering;
import wary.dsl.model.Model;
import wary.dsl.model.Problem;
import wary.dsl.text.SourceText;
import wary.runtime.paths.scene.Course;
import wary.runtime.work.Cancellation;

/** Checks each problem that a document declares or names, once. */
final class Courses {
  private final Documents documents;
  private final Houses houses;
  private final Cancellation cancellation;
  private final Map<Problem, Lowered<Course>> checked = new HashMap<>();

  Courses(Documents documents, Houses houses, Cancellation cancellation) {
    this.houses = houses;
    this.documents = documents;
    this.cancellation = cancellation;
  }

  /** The errors have their places in the problem's own file. */
  Lowered<Course> of(Problem declaration) {
    return checked.computeIfAbsent(declaration, this::check);
  }

  private Lowered<Course> check(Problem declaration) {
    SourceText text = documents.inputOf(declaration).source();
    List<Diagnostic> errors = new ArrayList<>();
    Repeats.within(declaration, text, errors::add);
    if (EcoreUtil2.typeSelect(declaration.getClauses(), wary.dsl.model.Obstacle.class).stream()
            .mapToInt(obstacle -> obstacle.getVertices().size())
            .sum()
        > LimitExceeded.MOST_POINTS) {
      errors.add(LimitExceeded.points(Spans.name(declaration)));
    }
    if (declaration.getHouse() != null && declaration.getHouse().eIsProxy()) {
      new Links(documents, (Model) declaration.eContainer())
          .check(declaration, any -> {})
          .ifPresent(errors::add);
    } else if (declaration.getHouse() != null) {
      errors.addAll(houses.named(declaration, declaration.getHouse()).errors());
    }
    return errors.isEmpty()
        ? ProblemLowering.lower(
            declaration,
            () -> houses.named(declaration, declaration.getHouse()).value().orElseThrow(),
            text,
            cancellation)
        : Lowered.failed(errors);
  }
}
