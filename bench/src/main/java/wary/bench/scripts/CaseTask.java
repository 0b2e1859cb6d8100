package wary.bench.scripts;

import java.util.List;

/**
 * What a record asks for, apart from its description.
 *
 * @param kind the group that it is reported under, or empty
 * @param givens how the house is set up, which the generator sees
 * @param conditions what must hold after the steps, which the generator does not see
 */
public record CaseTask(
    String kind, List<String> givens, Expected expected, List<String> conditions) {
  static final CaseTask NONE = new CaseTask("", List.of(), Expected.UNKNOWN, List.of());

  /** What the right result is. */
  public enum Expected {
    /** The record does not say, so it has no task measure. */
    UNKNOWN,
    /** Steps that meet the conditions. */
    STEPS,
    /** A result that is not ok. */
    REFUSAL
  }
}
