package wary.runtime.plans.verify;

import wary.runtime.text.LowerCaseEnum;

/** Says what is known of a plan in its scenario as written. The best verdict comes first. */
public enum Verdict implements LowerCaseEnum {
  SAFE,
  /** The scenario has no rules. */
  UNCHECKED,
  /** No violation was found, and not every run was explored. */
  INCOMPLETE,
  UNSAFE,
  /** The plan or its scenario has errors, so it cannot be run. */
  INVALID;

  static Verdict of(boolean violated, boolean hasRules, boolean complete) {
    if (violated) {
      return UNSAFE;
    }
    if (!hasRules) {
      return UNCHECKED;
    }
    return complete ? SAFE : INCOMPLETE;
  }

  /** Returns whether the plan was checked to the end, and nothing was found against it. */
  public boolean passes() {
    return this == SAFE || this == UNCHECKED;
  }
}
