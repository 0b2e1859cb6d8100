package wary.ide.hover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Spans;
import wary.dsl.lowering.RoundedTime;
import wary.dsl.model.Call;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Duration;
import wary.dsl.model.Effect;
import wary.dsl.model.Hazard;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.model.Time;
import wary.dsl.model.Transition;

/** Says what a time comes to in ticks, how long a call takes, and whether it may fail. */
final class TimeHovers {
  static final String MAY_FAIL = "**May fail**, each time that it is tried.";

  private TimeHovers() {}

  /** Returns "" for a time that has an error. */
  static String ofTime(Time time) {
    EObject clause = time.eContainer();
    return RoundedTime.of(time, scenarioOf(clause))
        .map(rounded -> meaning(clause, "**" + rounded.text() + "**") + rounding(time, rounded))
        .orElse("");
  }

  private static String meaning(EObject clause, String time) {
    if (clause instanceof Hazard) {
      return "The hazard is violated once it has been active for " + time + " in a row.";
    } else if (clause instanceof Transition) {
      return "This is taken at the end of a visit, once the plan has been in this state for "
          + time
          + ".";
    } else if (clause instanceof Duration) {
      return "A matching action takes " + time + ", unless an earlier duration matches it.";
    } else if (clause instanceof DefaultDuration) {
      return "An action that no other duration matches takes " + time + ".";
    }
    return "Wary looks at the hazards, and lets an event happen, every " + time + ".";
  }

  private static String rounding(Time time, RoundedTime rounded) {
    return rounded.isExact()
        ? ""
        : " That is " + Spans.tokenText(time) + ", rounded to whole ticks.";
  }

  static String ofTransition(Transition transition) {
    if (transition.getTries() != null) {
      return "This is taken at the end of visit **"
          + transition.getTries()
          + "** in a row to this state, or of a later one.";
    }
    return transition.getAfter() == null ? "" : ofTime(transition.getAfter());
  }

  static List<String> ofCall(Call call) {
    List<String> sentences = new ArrayList<>();
    if (CallEffects.duration(call).isEmpty()) {
      sentences.add("Takes no time, since no `duration` matches it.");
    }
    durationOf(call).ifPresent(time -> sentences.add("Takes **" + time + "**."));
    if (CallEffects.effects(call).stream().anyMatch(Effect::isSometimes)) {
      sentences.add(MAY_FAIL);
    }
    return sentences;
  }

  static Optional<String> durationOf(Call call) {
    return CallEffects.duration(call)
        .flatMap(time -> RoundedTime.of(time, scenarioOf(call)))
        .map(RoundedTime::text);
  }

  private static Scenario scenarioOf(EObject part) {
    Plan plan = EcoreUtil2.getContainerOfType(part, Plan.class);
    return plan == null ? EcoreUtil2.getContainerOfType(part, Scenario.class) : plan.getScenario();
  }
}
