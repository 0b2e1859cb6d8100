package wary.ide.hover;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Spans;
import wary.dsl.lowering.FormulaLowering;
import wary.dsl.model.Call;
import wary.dsl.model.CallPattern;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Duration;
import wary.dsl.model.Effect;
import wary.dsl.model.Never;
import wary.dsl.model.Pattern;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.model.Time;
import wary.dsl.scoping.ScenarioIncludes;

/** Finds the scenario's clauses that match a plan's call, even if the plan has errors. */
public final class CallEffects {
  private CallEffects() {}

  static List<Effect> effects(Call call) {
    return clauses(call, Effect.class)
        .filter(effect -> matches(effect.getPattern(), call))
        .toList();
  }

  static List<Never> nevers(Call call) {
    return clauses(call, Never.class).filter(never -> matches(never.getPattern(), call)).toList();
  }

  /** Returns the time that the scenario gives a call. With none, the call takes no time. */
  static Optional<Time> duration(Call call) {
    return clauses(call, Duration.class)
        .filter(each -> matches(each.getPattern(), call))
        .map(Duration::getTime)
        .findFirst()
        .or(() -> clauses(call, DefaultDuration.class).map(DefaultDuration::getTime).findFirst());
  }

  /** Describes an effect, for example as "not wet, when tap_shut" or "held, sometimes". */
  public static String outcome(Effect effect) {
    return effect.getSets().stream().map(Spans::tokenText).collect(Collectors.joining(", "))
        + (effect.getGuard() == null ? "" : ", when " + Spans.tokenText(effect.getGuard()))
        + (effect.isSometimes() ? ", sometimes" : "");
  }

  private static <T> Stream<T> clauses(Call call, Class<T> type) {
    Scenario scenario = EcoreUtil2.getContainerOfType(call, Plan.class).getScenario();
    return ScenarioIncludes.clauses(scenario, type).stream();
  }

  private static boolean matches(Pattern pattern, Call call) {
    return pattern instanceof CallPattern calls
        && FormulaLowering.isLinked(calls)
        && FormulaLowering.isLinked(call)
        && FormulaLowering.pattern(calls).matches(FormulaLowering.call(call));
  }
}
