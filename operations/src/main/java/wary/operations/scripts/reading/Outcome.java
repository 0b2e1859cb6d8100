package wary.operations.scripts.reading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;

/**
 * What shows that a command was carried out.
 *
 * @param endState conditions that hold right after it; none for an action that leaves no trace, and
 *     null for one that only serves a later command
 * @param actions the steps that did it, for when a later command undoes its end state
 */
record Outcome(
    Command command, @Nullable List<HouseCondition> endState, List<StepPattern> actions) {
  /** Requires each command's own step, and leaves open how the character gets about. */
  static List<HouseCondition> stepConditions(List<Outcome> outcomes, boolean isOrdered) {
    List<Outcome> acts =
        outcomes.stream()
            .filter(outcome -> !outcome.command.is("WALK|RUN|FIND|TURNTO|STANDUP"))
            .toList();
    List<Outcome> told = acts.isEmpty() ? outcomes : acts;
    List<StepPattern> steps =
        told.stream().flatMap(outcome -> outcome.actions.stream()).distinct().toList();
    Stream<List<StepPattern>> sequences =
        isOrdered && !steps.isEmpty() ? Stream.of(steps) : steps.stream().map(List::of);
    Stream<HouseCondition> alreadySo =
        told.stream()
            .filter(outcome -> outcome.actions.isEmpty())
            .flatMap(outcome -> Stream.ofNullable(outcome.endState))
            .flatMap(List::stream);
    return Stream.concat(sequences.map(Did::new), alreadySo).distinct().toList();
  }

  Outcome asAMeans() {
    return new Outcome(command, null, actions);
  }

  /** Keeps the end states that last, and requires the other commands' steps, in their order. */
  static List<HouseCondition> conditions(
      List<Outcome> outcomes, ConditionEvaluator atEnd, boolean isOrdered) {
    Set<HouseCondition> conditions = new LinkedHashSet<>();
    List<StepPattern> sequence = new ArrayList<>();
    boolean needed = false;
    for (Outcome outcome : outcomes) {
      List<HouseCondition> endState = outcome.endState;
      boolean lasts =
          endState == null || (!endState.isEmpty() && endState.stream().allMatch(atEnd::holds));
      if (lasts && endState != null) {
        conditions.addAll(endState);
      }
      needed |= !lasts;
      outcome.actions.stream()
          .limit(lasts ? (isOrdered ? 1 : 0) : Long.MAX_VALUE)
          .forEach(sequence::add);
    }
    if (sequence.size() > (needed ? 0 : 1)) {
      conditions.add(new Did(sequence));
    }
    return List.copyOf(conditions);
  }
}
