package wary.operations.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.json.Inline;

/**
 * A scenario with the description, facts, effects and rules that a model drafted for it.
 *
 * @param text its declaration, and those of the verbs that the draft added
 * @param photo the file that the scenario names, if any
 */
public record DraftResult(
    @Inline Summary summary,
    @Inline ModelUsage usage,
    String text,
    @Nullable String photo,
    List<String> notes)
    implements Result {}
