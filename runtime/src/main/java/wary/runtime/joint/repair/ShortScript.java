package wary.runtime.joint.repair;

import java.util.List;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Step;

/**
 * Holds a script that the repair wrote for a plan to run.
 *
 * @param givens what must be so in the house for the script to run on its own
 */
public record ShortScript(String name, List<HouseCondition> givens, List<Step> steps) {}
