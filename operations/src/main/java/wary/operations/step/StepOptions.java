package wary.operations.step;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.options.CheckOptions;
import wary.runtime.plans.run.FixedChoices;

/**
 * Says which answer to step through, and what the world does meanwhile.
 *
 * @param answer the answer's name, or null to take the answer at or after the line
 * @param line a line of the document, counted from 1
 * @param counterexample the index of the counterexample to replay, or null for an ordinary run
 * @param fault if not null, it picks the counterexample in place of the index; see {@link
 *     SteppedAnswer.Subject}
 * @param events the events that happen, one a tick; with null, only {@code eventually} events do
 * @param fixed the unknown facts, free conditions and outcomes that the user has chosen
 */
public record StepOptions(
    CheckOptions check,
    @Nullable String answer,
    int line,
    @Nullable Integer counterexample,
    @Nullable String fault,
    @Nullable List<String> events,
    FixedChoices fixed) {}
