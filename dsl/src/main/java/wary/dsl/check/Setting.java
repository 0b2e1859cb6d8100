package wary.dsl.check;

import java.util.List;
import wary.runtime.plans.machine.Scenario;

/**
 * A scenario without errors, as one file sees it.
 *
 * @param text its declaration
 * @param verbs all that the file can use
 * @param preamble as much of the file as a plan for it needs
 */
public record Setting(Scenario scenario, String text, List<String> verbs, String preamble) {}
