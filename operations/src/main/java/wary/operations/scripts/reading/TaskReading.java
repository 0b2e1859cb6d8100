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
 * @param isOrdered whether it says in which order to do things
 * @param isNarrated whether it tells of what someone does, in any part
 * @param toldSteps for a description that goes step by step, conditions that only require those
 *     steps, and so let an example go on after them; otherwise none
 */
public record TaskReading(
    List<HouseCondition> conditions,
    List<GroundStep> steps,
    List<Gap> gaps,
    List<Note> notes,
    boolean isOrdered,
    boolean isNarrated,
    List<HouseCondition> toldSteps) {

  public TaskReading(
      List<HouseCondition> conditions, List<GroundStep> steps, List<Gap> gaps, List<Note> notes) {
    this(conditions, steps, gaps, notes, false, false, List.of());
  }

  public boolean tellsOfSteps() {
    return !toldSteps.isEmpty();
  }

  /** Returns the conditions that forbid something. They hold whatever the gaps turn out to mean. */
  public List<HouseCondition> prohibitions() {
    return conditions.stream().filter(HouseCondition.Not.class::isInstance).toList();
  }
}
