package wary.runtime.plans.machine;

/** States something that no run of a safe plan violates. */
public sealed interface Rule {
  String name();

  Formula condition();

  /**
   * The condition must not hold when the run ends, nor for ever.
   *
   * @param within if not 0, it must also not hold in this many consecutive ticks
   */
  record Hazard(String name, Formula condition, long within) implements Rule {}

  /** No matching action may be done while the condition holds. */
  record Never(String name, CallPattern pattern, Formula condition) implements Rule {
    /** Returns a text such as "the rule 'cut' forbids [GRAB] <knife> (1) while child_near". */
    public String explain(String action, Scenario scenario) {
      String when =
          condition.equals(Formula.Constant.TRUE) ? "" : " while " + scenario.spell(condition);
      return "the rule '" + name + "' forbids " + action + when;
    }
  }

  /**
   * The condition must hold in some tick.
   *
   * @param atEnd whether the run must end, and the condition must hold in its last tick
   */
  record Goal(String name, Formula condition, boolean atEnd) implements Rule {}
}
