package wary.dsl.validation.scenario;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.ClauseNeverApplies;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.Spans;
import wary.dsl.lowering.FormulaLowering;
import wary.dsl.model.Duration;
import wary.dsl.model.Scenario;
import wary.runtime.plans.machine.CallPattern;

/** Finds the durations of calls that an earlier one in the same scenario always matches first. */
public final class DurationOrderValidator {
  private DurationOrderValidator() {}

  public static List<Diagnostic> warnings(Scenario declaration) {
    ListMultimap<String, CallPattern> earlier = ArrayListMultimap.create();
    List<Diagnostic> warnings = new ArrayList<>();
    for (Duration duration : EcoreUtil2.typeSelect(declaration.getClauses(), Duration.class)) {
      if (duration.getPattern() instanceof wary.dsl.model.CallPattern written) {
        CallPattern pattern = FormulaLowering.pattern(written);
        earlier.get(pattern.verbs().get(0)).stream()
            .filter(other -> pattern.calls().stream().allMatch(other::matches))
            .findFirst()
            .ifPresent(
                other ->
                    warnings.add(ClauseNeverApplies.shadowed(Spans.of(written), pattern, other)));
        pattern.verbs().forEach(verb -> earlier.put(verb, pattern));
      }
    }
    return warnings;
  }
}
