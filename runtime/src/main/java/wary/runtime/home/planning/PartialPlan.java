package wary.runtime.home.planning;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** Holds the steps so far, and the state of the house after them. */
public record PartialPlan(HouseState now, List<GroundStep> steps) {
  public static PartialPlan empty(HouseState start) {
    return new PartialPlan(start, List.of());
  }

  PartialPlan then(GroundStep step, HouseState after) {
    List<GroundStep> longer = new ArrayList<>(steps.size() + 1);
    longer.addAll(steps);
    longer.add(step);
    return new PartialPlan(after, longer);
  }

  boolean mentions(Thing thing) {
    return steps.stream().anyMatch(step -> step.things().contains(thing));
  }

  /** Returns the steps that this plan has beyond an earlier stage of it. */
  public List<GroundStep> stepsSince(PartialPlan earlier) {
    return steps.subList(earlier.steps.size(), steps.size());
  }
}
