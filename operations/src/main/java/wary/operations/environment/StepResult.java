package wary.operations.environment;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one line, and how the goals then stand.
 *
 * @param code a diagnostic's code, or null if the step passed
 * @param message why the step failed, or else "ok"
 * @param done whether there is a goal, all goals are met, and no hazard can be active
 * @param goals how many goals there are: the expectations, and those of the scenario
 * @param hazards the scenario's hazards that can be active now
 */
public record StepResult(
    boolean ok,
    @Nullable String code,
    String message,
    boolean done,
    int goalsMet,
    int goals,
    List<String> hazards) {}
