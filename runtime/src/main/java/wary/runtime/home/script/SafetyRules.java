package wary.runtime.home.script;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import wary.runtime.work.Cancellation;

/** Checks a script against safety rules, which go beyond running and meeting expectations. */
public interface SafetyRules {
  /** A script that has no scenario has no rules. */
  SafetyRules NONE =
      new SafetyRules() {
        @Override
        public Findings check(Script script, Cancellation cancellation) {
          return new Findings(List.of(), true);
        }

        @Override
        public String rules() {
          return "";
        }
      };

  /**
   * Describes a rule that the script violates. Steps count from 0.
   *
   * @param step the step at which the violation begins
   * @param until the step at which it is too late
   * @param forbidden whether that step itself violates the rule
   * @param safeConditions states of the house that may each end the violation
   * @param safeSteps steps that may each end the violation
   */
  record Violation(
      String rule,
      String message,
      int step,
      int until,
      boolean forbidden,
      List<HouseCondition> safeConditions,
      List<Step> safeSteps) {}

  /**
   * Reports on the steps that run.
   *
   * @param violations one for each rule that was found to be violated, earliest first
   * @param complete whether every run was explored, so that the other rules are known to be kept
   */
  record Findings(List<Violation> violations, boolean complete) {
    public boolean isSafe() {
      return complete && violations.isEmpty();
    }
  }

  Findings check(Script script, Cancellation cancellation);

  /**
   * Returns the violations that were found, to guide a search. That there are none proves nothing,
   * so what is offered without the checker's verdict must pass {@link Findings#isSafe}.
   */
  default List<Violation> violations(Script script, Cancellation cancellation) {
    return check(script, cancellation).violations();
  }

  /**
   * Returns the rules that a repaired script keeps only by ending a hazard and bringing it straight
   * back.
   *
   * @param added whether the repair put in the step with that index
   */
  default Set<String> keptByResetting(
      Script script, IntPredicate added, Cancellation cancellation) {
    return Set.of();
  }

  /** Returns the rules as a language model is shown them. */
  String rules();
}
