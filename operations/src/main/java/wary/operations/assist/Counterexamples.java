package wary.operations.assist;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.Never;
import wary.dsl.model.PlanState;
import wary.dsl.model.ScenarioClause;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.VerifiedMachine;
import wary.dsl.validation.report.VerifiedMachine.Counterexample;
import wary.runtime.plans.run.Run;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * The runs in which a plan goes wrong, and which of them its picture shows.
 *
 * @param titles one for each, in the order by which the debugger also numbers them
 */
public record Counterexamples(List<String> titles, int shown) {
  private static final String SCRIPT_FAILS = "a script fails";

  /**
   * Returns null if the plan has none. Unless one is asked for, it shows that of the rule at the
   * cursor, or else the one whose error is nearest: under the cursor, on its line, or in its state.
   */
  static @Nullable Counterexamples of(
      CheckedPlan plan, int asked, int offset, ParsedDocument document) {
    List<Counterexample> all = allOf(plan);
    if (all.isEmpty()) {
      return null;
    }
    // The runs in which a script fails come first, and then one for each violated rule.
    int failures = all.size() - plan.violations().size();
    List<String> titles = new ArrayList<>();
    for (int index = 1; index <= failures; index++) {
      titles.add(failures == 1 ? SCRIPT_FAILS : SCRIPT_FAILS + " (" + index + ")");
    }
    plan.violations().forEach(violation -> titles.add("violates " + violation.rule().name()));
    if (asked >= 0 && asked < all.size()) {
      return new Counterexamples(titles, asked);
    }
    int shown = titles.indexOf("violates " + ruleAt(offset, document));
    SourceText text = document.text();
    Span state = document.at(offset, PlanState.class).map(Spans::of).orElse(Span.at(offset));
    for (Span around : List.of(Span.at(offset), text.lineSpan(text.line(offset)), state)) {
      shown =
          shown >= 0
              ? shown
              : Iterables.indexOf(all, each -> each.diagnostic().span().touches(around));
    }
    return new Counterexamples(titles, shown >= 0 ? shown : failures % all.size());
  }

  /** Returns the name of the rule at the offset, or the empty text. */
  static String ruleAt(int offset, ParsedDocument document) {
    SourceText text = document.text();
    Span line = text.lineSpan(text.line(offset));
    // A cursor in a line's indent counts as being in its first clause.
    int indent =
        line.textIn(text.text()).length() - line.textIn(text.text()).stripLeading().length();
    return document
        .at(Math.max(offset, line.start() + indent), ScenarioClause.class)
        .filter(each -> each instanceof Hazard || each instanceof Never || each instanceof Goal)
        .map(rule -> String.valueOf(rule.eGet(rule.eClass().getEStructuralFeature("name"))))
        .orElse("");
  }

  static boolean violates(Answer answer, String rule) {
    return answer instanceof CheckedPlan plan
        && plan.violations().stream().anyMatch(violation -> violation.rule().name().equals(rule));
  }

  Run runIn(CheckedPlan plan) {
    return allOf(plan).get(shown).run();
  }

  private static List<Counterexample> allOf(CheckedPlan plan) {
    return plan.verified().map(VerifiedMachine::counterexamples).orElse(List.of());
  }
}
