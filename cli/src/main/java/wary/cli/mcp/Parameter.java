package wary.cli.mcp;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;

/** One argument of a tool, with the JSON Schema that the SDK holds each call to. */
record Parameter(String name, Map<String, Object> schema, boolean isRequired) {

  static Parameter text(String name, String description) {
    return of(name, description, Map.of("type", "string"));
  }

  static Parameter choice(String name, List<String> words, String description) {
    return of(name, description, ImmutableMap.of("type", "string", "enum", words));
  }

  static Parameter flag(String name, String description) {
    return of(name, description, Map.of("type", "boolean"));
  }

  static Parameter number(String name, int least, int most, String description) {
    return of(
        name, description, ImmutableMap.of("type", "integer", "minimum", least, "maximum", most));
  }

  static Parameter texts(String name, String description) {
    return list(name, "string", description);
  }

  static Parameter list(String name, String itemType, String description) {
    return of(
        name, description, ImmutableMap.of("type", "array", "items", Map.of("type", itemType)));
  }

  /** An object from names to truth values and whole numbers. */
  static Parameter values(String name, String description) {
    Object value = Map.of("anyOf", List.of(Map.of("type", "boolean"), Map.of("type", "integer")));
    return of(name, description, ImmutableMap.of("type", "object", "additionalProperties", value));
  }

  Parameter required() {
    return new Parameter(name, schema, true);
  }

  private static Parameter of(String name, String description, Map<String, Object> type) {
    return new Parameter(
        name,
        ImmutableMap.<String, Object>builder()
            .putAll(type)
            .put("description", description)
            .buildOrThrow(),
        false);
  }
}
