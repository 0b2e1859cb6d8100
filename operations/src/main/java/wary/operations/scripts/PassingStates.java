package wary.operations.scripts;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.llm.model.Note;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.planning.StepNamer;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StepPattern;
import wary.runtime.work.Cancellation;

/**
 * Lets a state pass if a scenario's rules do not let it last. "Switch on the stove, then sit on the
 * sofa" asks for two steps in order, and a rule may have the stove switched off between them.
 */
final class PassingStates {
  private PassingStates() {}

  /**
   * Returns the reading without the states that must pass. The steps that set them stay required.
   */
  static TaskReading allow(
      Script.Task task,
      TaskReading reading,
      ScriptRepairer.Options options,
      Cancellation cancellation) {
    if (task.safety().rules().isEmpty() || !reading.isOrdered()) {
      return reading;
    }
    Predicate<List<HouseCondition>> canBeMet =
        conditions -> {
          Script.Task whole =
              task.withExpectations(
                  Stream.concat(task.expectations().stream(), conditions.stream()).toList());
          Script draft = new Script(whole, StepNamer.name(whole, reading.steps()));
          ScriptRepair repair = ScriptRepairer.repair(draft, options, cancellation);
          return repair.searchFailure() == null
              && task.safety().violations(draft.withSteps(repair.steps()), cancellation).isEmpty();
        };
    List<HouseCondition> passing =
        new ArrayList<>(
            reading.conditions().stream().filter(each -> isSetOnTheWay(each, reading)).toList());
    if (passing.isEmpty()
        || canBeMet.test(reading.conditions())
        || !canBeMet.test(without(reading, passing))) {
      return reading;
    }
    for (HouseCondition condition : List.copyOf(passing)) {
      passing.remove(condition);
      if (!canBeMet.test(without(reading, passing))) {
        passing.add(condition);
      }
    }
    Stream<Note> notes =
        passing.stream()
            .map(
                each ->
                    Note.info(
                        "'"
                            + ConditionWriter.write(each)
                            + "' holds only for a while, since the scenario's rules do not let it last"));
    return new TaskReading(
        without(reading, passing),
        reading.steps(),
        reading.gaps(),
        Stream.concat(reading.notes().stream(), notes).toList(),
        true,
        reading.isNarrated(),
        reading.toldSteps());
  }

  /** The last step's result is what the description is for, so that never passes. */
  private static boolean isSetOnTheWay(HouseCondition condition, TaskReading reading) {
    if (!(condition instanceof HouseCondition.Is state)) {
      return false;
    }
    Predicate<StepPattern> sets = step -> step.objects().equals(List.of(state.subject()));
    return reading.conditions().stream()
        .anyMatch(
            each ->
                each instanceof HouseCondition.Did order
                    && order.patterns().stream().anyMatch(sets)
                    && !sets.test(Iterables.getLast(order.patterns())));
  }

  private static List<HouseCondition> without(TaskReading reading, List<HouseCondition> passing) {
    return reading.conditions().stream().filter(each -> !passing.contains(each)).toList();
  }
}
