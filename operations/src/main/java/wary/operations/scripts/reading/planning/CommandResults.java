package wary.operations.scripts.reading.planning;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;

/** Gives the steps and the conditions that came of carrying out a description's commands. */
public final class CommandResults {
  private final PlanDraft plan;
  private final List<Outcome> outcomes;
  private final List<HouseCondition> prohibitions;

  CommandResults(PlanDraft plan, List<Outcome> outcomes, List<HouseCondition> prohibitions) {
    this.plan = plan;
    this.outcomes = outcomes;
    this.prohibitions = prohibitions;
  }

  public List<GroundStep> steps() {
    return plan.steps();
  }

  /** VirtualHome's scripts begin by entering the room where the work is, so these do too. */
  public List<GroundStep> stepsFromTheDoor() {
    HouseState start = plan.start();
    Stream<GroundStep> entering =
        steps().stream()
            .limit(1)
            .filter(step -> step.verb().matches("WALK|FIND") && !step.things().get(0).isRoom())
            .flatMap(step -> Locations.room(start, step.things().get(0)).stream())
            .filter(room -> !Locations.isIn(start, start.character(), room))
            .map(room -> GroundStep.of("WALK", room));
    return Stream.concat(entering, steps().stream()).toList();
  }

  /** Keeps the end states that last, and requires the other commands' steps, in their order. */
  public List<HouseCondition> conditions(boolean isOrdered) {
    ConditionEvaluator atEnd = plan.evaluator();
    Set<HouseCondition> conditions = new LinkedHashSet<>();
    List<StepPattern> sequence = new ArrayList<>();
    boolean needsSteps = false;
    for (Outcome outcome : outcomes) {
      List<HouseCondition> endState = outcome.endState();
      if (endState != null && (endState.isEmpty() || !endState.stream().allMatch(atEnd::holds))) {
        needsSteps = true;
        sequence.addAll(outcome.actions());
        continue;
      }
      if (endState != null) {
        conditions.addAll(endState);
      }
      if (isOrdered && !outcome.actions().isEmpty()) {
        sequence.add(outcome.actions().get(0));
      }
    }
    // One step alone states no order.
    if (sequence.size() > (needsSteps ? 0 : 1)) {
      conditions.add(new Did(sequence));
    }
    return withProhibitions(conditions.stream());
  }

  /** Requires each command's own step, and leaves open how the character gets about. */
  public List<HouseCondition> stepConditions(boolean isOrdered) {
    List<Outcome> acts =
        outcomes.stream()
            .filter(outcome -> !outcome.command().is("WALK|RUN|FIND|TURNTO|STANDUP"))
            .toList();
    List<Outcome> told = acts.isEmpty() ? outcomes : acts;
    List<StepPattern> steps =
        told.stream().flatMap(outcome -> outcome.actions().stream()).distinct().toList();
    Stream<List<StepPattern>> sequences =
        isOrdered && !steps.isEmpty() ? Stream.of(steps) : steps.stream().map(List::of);
    Stream<HouseCondition> alreadySo =
        told.stream()
            .filter(outcome -> outcome.actions().isEmpty())
            .flatMap(outcome -> Stream.ofNullable(outcome.endState()))
            .flatMap(List::stream);
    return withProhibitions(Stream.concat(sequences.map(Did::new), alreadySo).distinct());
  }

  private List<HouseCondition> withProhibitions(Stream<HouseCondition> asked) {
    return Stream.concat(asked, prohibitions.stream()).toList();
  }
}
