package wary.cli.mcp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.operations.Operations;
import wary.runtime.files.UnreadableException;
import wary.runtime.work.Cancellation;

/**
 * One call of a tool. Its arguments have passed the tool's schema.
 *
 * @param folders asks the client for its roots, the first time that they are needed
 */
record ToolCall(
    Map<String, Object> arguments,
    Supplier<Workspace> folders,
    Operations shared,
    Cancellation cancellation) {

  Workspace workspace() {
    return folders.get();
  }

  /** Returns operations that stay in the workspace, and stop if the call is cancelled. */
  Operations operations() {
    return shared.with(workspace().files(), cancellation);
  }

  /** Returns the one document that is given as a text or by a path, or null if there is none. */
  @Nullable SourceDocument document(Parameter text, Parameter path) {
    UsageException.require(!has(text) || !has(path), "give `text` or `path`, not both");
    String name = text(path);
    if (name == null) {
      return has(text) ? workspace().hold(text(text, "")).input() : null;
    }
    try {
      return workspace().load(name).input();
    } catch (UnreadableException e) {
      throw new UsageException("cannot read " + name + ": " + e.getMessage());
    }
  }

  boolean has(Parameter parameter) {
    return arguments.containsKey(parameter.name());
  }

  @Nullable String text(Parameter parameter) {
    return (String) arguments.get(parameter.name());
  }

  String text(Parameter parameter, String otherwise) {
    return (String) arguments.getOrDefault(parameter.name(), otherwise);
  }

  boolean flag(Parameter parameter) {
    return Boolean.TRUE.equals(arguments.get(parameter.name()));
  }

  int number(Parameter parameter, int otherwise) {
    return ((Number) arguments.getOrDefault(parameter.name(), otherwise)).intValue();
  }

  List<String> texts(Parameter parameter) {
    return arguments.get(parameter.name()) instanceof List<?> items
        ? items.stream().map(String::valueOf).toList()
        : List.of();
  }

  Map<String, String> values(Parameter parameter) {
    Map<String, String> values = new LinkedHashMap<>();
    if (arguments.get(parameter.name()) instanceof Map<?, ?> given) {
      given.forEach((name, value) -> values.put(String.valueOf(name), String.valueOf(value)));
    }
    return values;
  }
}
