package wary.ide.assist;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Spans;
import wary.dsl.lowering.Formulas;
import wary.dsl.model.Call;
import wary.dsl.model.CallPattern;
import wary.dsl.model.Effect;
import wary.dsl.model.Never;
import wary.dsl.model.Pattern;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.scoping.Includes;

/** The clauses of its scenario that a plan's action matches, whatever errors the plan has. */
final class CallEffects {
  private CallEffects() {}

  static List<Effect> effects(Call call) {
    return clauses(call, Effect.class)
        .filter(effect -> matches(effect.getPattern(), call))
        .toList();
  }

  static List<Never> nevers(Call call) {
    return clauses(call, Never.class).filter(never -> matches(never.getPattern(), call)).toList();
  }

  /** Such as "not wet, when tap_shut". */
  static String outcome(Effect effect) {
    return effect.getSets().stream().map(Spans::tokens).collect(Collectors.joining(", "))
        + (effect.getGuard() == null ? "" : ", when " + Spans.tokens(effect.getGuard()));
  }

  private static <T> Stream<T> clauses(Call call, Class<T> type) {
    Scenario scenario = EcoreUtil2.getContainerOfType(call, Plan.class).getScenario();
    return Includes.clauses(scenario, type).stream();
  }

  private static boolean matches(Pattern pattern, Call call) {
    return pattern instanceof CallPattern calls
        && Formulas.isLinked(calls)
        && Formulas.isLinked(call)
        && Formulas.pattern(calls).matches(Formulas.call(call));
  }
}
