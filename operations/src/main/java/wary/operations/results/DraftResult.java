package wary.operations.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.json.Inline;
import wary.operations.json.Unpublished;
import wary.runtime.work.UserOption;

/**
 * A scenario with the description, facts, effects and rules that a model drafted for it.
 *
 * @param text its declaration, and those of the verbs that the draft added
 * @param photo the file that the scenario names, if any
 * @param option what the user could change to get past a failure
 */
public record DraftResult(
    @Inline Summary summary,
    @Inline ModelUsage usage,
    String text,
    @Nullable String photo,
    List<String> notes,
    @Unpublished @Nullable UserOption option)
    implements Result {}
