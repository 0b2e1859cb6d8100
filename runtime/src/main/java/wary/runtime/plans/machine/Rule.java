package wary.runtime.plans.machine;

/** What no run of a safe plan violates. */
public sealed interface Rule {
  String name();

  Formula condition();

  /**
   * Must not hold when the run ends.
   *
   * @param within nor in this many ticks in a row; 0 for nor for ever
   */
  record Hazard(String name, Formula condition, long within) implements Rule {}

  /** No matching action may be done while the condition holds. */
  record Never(String name, CallPattern pattern, Formula condition) implements Rule {}

  /** Must hold in some tick. */
  record Goal(String name, Formula condition) implements Rule {}
}
