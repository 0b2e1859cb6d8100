package wary.operations.scripts.dialogue;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.planning.StateVerbs;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.ObjectState;

/** Says what steps are for, as conditions. */
final class StepEffects {
  /** Steps with these verbs are mostly a means, and count only if their effect lasts. */
  private static final Set<String> MEANS = Set.of("GRAB", "OPEN", "CLOSE", "STANDUP");

  private final ScriptNames names;
  private final ActionTable actions;

  StepEffects(Script.Task task, ScriptNames names) {
    this.names = names;
    actions = ActionTable.of(task.target());
  }

  /** Returns conditions that these steps, which are among those of a run, have met by its end. */
  List<HouseCondition> conditions(List<GroundStep> steps, ConditionEvaluator end) {
    Set<HouseCondition> found = new LinkedHashSet<>();
    for (GroundStep step : steps) {
      Optional<HouseCondition> lasting = effect(step).filter(end::holds);
      if (lasting.isPresent()) {
        found.add(lasting.get());
      } else if (!onlyApproaches(step.verb()) && !MEANS.contains(step.verb())) {
        found.add(did(step));
      }
    }
    if (found.isEmpty()) {
      steps.forEach(step -> found.add(did(step)));
    }
    return found.stream().filter(end::holds).toList();
  }

  /** Returns conditions that the steps were done, which leave it open how the house ends. */
  List<HouseCondition> deeds(List<GroundStep> steps) {
    return steps.stream()
        .filter(step -> !onlyApproaches(step.verb()))
        .map(this::did)
        .distinct()
        .toList();
  }

  /** Returns whether a run did what the step does, or ends as if it had. */
  boolean isAchieved(GroundStep step, ConditionEvaluator end) {
    return effect(step).filter(end::holds).isPresent() || end.holds(did(step));
  }

  boolean onlyApproaches(String verb) {
    return actions.find(verb).filter(Action::onlyApproaches).isPresent();
  }

  private HouseCondition did(GroundStep step) {
    List<Selector> objects = step.things().stream().map(names::selector).toList();
    return new HouseCondition.Did(List.of(new StepPattern(List.of(step.verb()), objects)));
  }

  private Optional<HouseCondition> effect(GroundStep step) {
    if (step.things().isEmpty()) {
      return Optional.empty();
    }
    Selector first = names.selector(step.things().get(0));
    Selector last = names.selector(step.things().get(step.things().size() - 1));
    Selector character = HouseCondition.CHARACTER;
    return switch (step.verb()) {
      case "PUTIN" -> related(first, HouseCondition.Relationship.IN, last);
      case "PUTBACK", "PUT" -> related(first, HouseCondition.Relationship.ON, last);
      case "GRAB" -> related(character, HouseCondition.Relationship.HOLDS, first);
      case "SIT", "LIE" -> related(character, HouseCondition.Relationship.ON, first);
      default ->
          Arrays.stream(ObjectState.values())
              .filter(state -> StateVerbs.giving(state).contains(step.verb()))
              .findFirst()
              .map(state -> new HouseCondition.Is(first, state));
    };
  }

  private static Optional<HouseCondition> related(
      Selector subject, HouseCondition.Relationship link, Selector other) {
    return Optional.of(new HouseCondition.Related(subject, link, other));
  }
}
