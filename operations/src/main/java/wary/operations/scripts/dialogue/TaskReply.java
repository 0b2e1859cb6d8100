package wary.operations.scripts.dialogue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.llm.model.Note;
import wary.operations.scripts.reading.Gap;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;

/**
 * What a model answered.
 *
 * @param conditions null if it wrote steps alone
 * @param impossible the parts of the description that it says cannot be done
 * @param notes the guesses that were made in reading its steps, and the steps that were left out
 */
record TaskReply(
    @Nullable List<HouseCondition> conditions,
    List<GroundStep> steps,
    List<Gap> impossible,
    List<Note> notes) {}
