package wary.cli.mcp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a tool answers.
 *
 * @param data a result record, which is sent as its public JSON
 * @param texts what the agent should read besides
 * @param failed whether the tool could not do its work; a plan with errors is no such failure
 */
record ToolReply(@Nullable Object data, List<String> texts, boolean failed) {

  static ToolReply of(Object data) {
    return new ToolReply(data, List.of(), false);
  }

  static ToolReply failure(String message) {
    return new ToolReply(null, List.of(message), true);
  }
}
