package wary.operations.scripts.reading;

import java.util.List;
import wary.llm.model.Note;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;

/**
 * What a description asks for in one house.
 *
 * @param steps steps that carry out the parts that were understood, in the order that was asked
 * @param gaps the parts that no condition stands for
 * @param notes the guesses that the author should know of, such as a corrected spelling
 */
public record TaskReading(
    List<HouseCondition> conditions, List<GroundStep> steps, List<Gap> gaps, List<Note> notes) {

  /** Returns the conditions that forbid something. They hold whatever the gaps turn out to mean. */
  public List<HouseCondition> prohibitions() {
    return conditions.stream().filter(HouseCondition.Not.class::isInstance).toList();
  }
}
