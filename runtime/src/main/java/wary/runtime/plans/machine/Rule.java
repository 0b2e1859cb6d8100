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
  record Never(String name, CallPattern pattern, Formula condition) implements Rule {}

  /**
   * The condition must hold in some tick.
   *
   * @param atEnd whether the run must end, and the condition must hold in its last tick
   */
  record Goal(String name, Formula condition, boolean atEnd) implements Rule {}
}
