package wary.cli.mcp;

import com.google.common.collect.ImmutableMap;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A tool: what an agent is told of it, and what it does. */
record ToolDefinition(
    String name,
    String title,
    String description,
    Effect effect,
    List<Parameter> parameters,
    Function<ToolCall, ToolReply> handler) {

  /** What a call can change. Clients go by this when they decide whether to ask the user. */
  enum Effect {
    NONE,
    /** It changes only an environment in the server's memory. */
    MEMORY,
    /** It replaces a file if the call says so. */
    FILES,
    /** It may also send the task to the model that the user named. */
    FILES_AND_MODEL
  }

  Tool published() {
    Map<String, Object> properties = new LinkedHashMap<>();
    parameters.forEach(each -> properties.put(each.name(), each.schema()));
    // An argument that is not known is refused, since ignoring it would check something else.
    Map<String, Object> schema =
        ImmutableMap.of(
            "type",
            "object",
            "properties",
            properties,
            "required",
            parameters.stream().filter(Parameter::isRequired).map(Parameter::name).toList(),
            "additionalProperties",
            false);
    return Tool.builder(name, schema)
        .title(title)
        .description(description.strip())
        .annotations(
            ToolAnnotations.builder()
                .title(title)
                .readOnlyHint(effect == Effect.NONE)
                .destructiveHint(effect == Effect.FILES || effect == Effect.FILES_AND_MODEL)
                .idempotentHint(effect == Effect.NONE)
                .openWorldHint(effect == Effect.FILES_AND_MODEL)
                .build())
        .build();
  }
}
