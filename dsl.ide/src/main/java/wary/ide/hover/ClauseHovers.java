package wary.ide.hover;

import java.util.Locale;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import wary.dsl.document.Spans;
import wary.dsl.model.Assignment;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Duration;
import wary.dsl.model.Effect;
import wary.dsl.model.Event;
import wary.dsl.model.Fact;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.StepPattern;
import wary.dsl.model.TickLength;
import wary.dsl.model.VariableUse;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Target;

/** Explains a scenario's clause, where the pointer is on one of its keywords or marks. */
final class ClauseHovers {
  private ClauseHovers() {}

  /** Returns "" if there is nothing to add to what the clause says. */
  static String of(EObject clause) {
    if (clause instanceof TickLength tick) {
      return TimeHovers.ofTime(tick.getTime());
    } else if (clause instanceof Duration duration) {
      return TimeHovers.ofTime(duration.getTime());
    } else if (clause instanceof DefaultDuration duration) {
      return TimeHovers.ofTime(duration.getTime());
    } else if (clause instanceof Hazard hazard) {
      return hazard.getWithin() == null
          ? "The hazard is violated by a run that ends with it active, or in which it stays active for ever."
          : TimeHovers.ofTime(hazard.getWithin());
    } else if (clause instanceof Goal goal) {
      return goal.isAtEnd()
          ? "The goal must hold in the run's **last tick**. A run that never ends violates it."
          : "The goal must hold in **some tick** of each run. With `at end`, it must hold in the last.";
    } else if (clause instanceof Effect effect && effect.isSometimes()) {
      return "This effect **may fail**, each time that it applies, and it may fail for ever. What it sets happens whole or not at all.";
    } else if (clause instanceof Event event && event.isEventually()) {
      return "This event happens **in the end**, if it stays possible. It has no deadline.";
    }
    return clause instanceof Fact fact ? ofRange(fact) : "";
  }

  static String ofRange(Fact fact) {
    if (fact.getRange() == null) {
      return "";
    }
    String start =
        fact.getInitial().equals("unknown") ? "at any of those values" : "at " + fact.getInitial();
    return "A whole number "
        + Spans.tokenText(fact.getRange())
        + ", which starts "
        + start
        + ". A change stops at either bound.";
  }

  static String ofComparison(VariableUse use) {
    return use.getComparator() != null && use.getVariable() instanceof Fact fact
        ? ofNumber(use, fact)
        : "";
  }

  static String ofAssignment(Assignment assignment) {
    return assignment.getOperator() == null ? "" : ofNumber(assignment, assignment.getFact());
  }

  private static String ofNumber(EObject part, Fact fact) {
    return fact.getRange() == null
        ? ""
        : Markdown.code(Spans.tokenText(part)) + "\n\n" + ofRange(fact);
  }

  static String ofPattern(StepPattern pattern) {
    return pattern.getVerbs().stream()
        .map(verb -> verb.replaceAll("[\\[\\]]", "").toUpperCase(Locale.ROOT))
        .flatMap(
            verb ->
                ActionTable.of(Target.SYMBOLIC)
                    .find(verb)
                    .or(() -> ActionTable.ofAnyTarget().find(verb))
                    .stream())
        .map(StepHovers::documentation)
        .collect(Collectors.joining("\n\n"));
  }
}
