package wary.operations.options;

import org.jspecify.annotations.Nullable;
import wary.llm.session.ModelSession;

/** How a scenario is drafted. Without a model, each result is {@code model-needed}. */
public record DraftOptions(CheckOptions check, @Nullable ModelSession model) {}
