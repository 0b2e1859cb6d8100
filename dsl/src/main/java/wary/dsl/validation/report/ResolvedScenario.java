package wary.dsl.validation.report;

import java.util.List;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.plans.machine.Scenario;

/**
 * Holds a scenario without errors, as one file sees it.
 *
 * @param house the name of its house, which is the built-in one if it names none
 * @param text its declaration, with those that it includes and the scripts that a plan for it can
 *     run
 * @param verbs all that the file can use
 * @param scripts the names of those scripts; none unless the scenario has to do with a house
 * @param paths the paths that a plan for it can follow
 * @param preamble as much of the file as a plan for it needs
 */
public record ResolvedScenario(
    GroundedScenario grounded,
    String house,
    String text,
    List<String> verbs,
    List<String> scripts,
    List<KnownPath> paths,
    String preamble) {
  /**
   * Describes a path to whoever writes a plan.
   *
   * @param purpose its name and what it is for
   * @param route how long it takes, and where it leads
   */
  public record KnownPath(String name, String purpose, String route) {}

  public Scenario scenario() {
    return grounded.scenario();
  }
}
