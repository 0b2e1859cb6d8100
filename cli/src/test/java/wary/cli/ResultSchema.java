package wary.cli;

import com.google.common.collect.ImmutableMap;
import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.json.Inline;
import wary.operations.json.Unpublished;
import wary.operations.results.ResultSet;

/** Derives the JSON Schema of the command's output from the result records. */
final class ResultSchema {
  private static final Map<Class<?>, String> SCALARS =
      Map.of(
          String.class,
          "string",
          boolean.class,
          "boolean",
          Boolean.class,
          "boolean",
          int.class,
          "integer",
          Integer.class,
          "integer",
          long.class,
          "integer",
          Long.class,
          "integer",
          double.class,
          "number",
          Double.class,
          "number",
          BigDecimal.class,
          "number");

  private final Map<String, Object> definitions = new TreeMap<>();

  private ResultSchema() {}

  static String text() {
    ResultSchema derived = new ResultSchema();
    Object root = derived.reference(ResultSet.class);
    Map<String, Object> schema =
        ImmutableMap.of(
            "$schema", "https://json-schema.org/draft/2020-12/schema",
            "title",
                "What wary check, run, verify, fix, generate, judge, draft, export, score and house print as JSON",
            "description", "A later release may add fields.",
            "allOf", List.of(root),
            "$defs", derived.definitions);
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(schema)
        + "\n";
  }

  private Object reference(Class<?> type) {
    String name = type.getName().replaceFirst(".*\\.", "").replace('$', '.');
    if (!definitions.containsKey(name)) {
      definitions.put(name, type.isSealed() ? choice(type) : record(type));
    }
    return Map.of("$ref", "#/$defs/" + name);
  }

  private Object choice(Class<?> type) {
    return Map.of("anyOf", Stream.of(type.getPermittedSubclasses()).map(this::reference).toList());
  }

  private Object record(Class<?> type) {
    Map<String, Object> properties = new LinkedHashMap<>();
    List<Object> inlined = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      if (component.isAnnotationPresent(Unpublished.class)) {
        continue;
      }
      AnnotatedType declared = component.getAnnotatedType();
      if (!component.isAnnotationPresent(Inline.class)) {
        properties.put(jsonName(component), value(declared));
      } else if (declared.isAnnotationPresent(Nullable.class)) {
        inlined.add(
            Map.of("anyOf", List.of(reference(component.getType()), absent(component.getType()))));
      } else {
        inlined.add(reference(component.getType()));
      }
    }
    Map<String, Object> schema = new LinkedHashMap<>(Map.of("type", "object"));
    if (!inlined.isEmpty()) {
      schema.put("allOf", inlined);
    }
    schema.put("properties", properties);
    schema.put("required", List.copyOf(properties.keySet()));
    return schema;
  }

  /**
   * An optional group of fields is left out as a whole, so its first field tells if it is there.
   */
  private static Object absent(Class<?> type) {
    return Map.of("propertyNames", Map.of("not", Map.of("enum", firstFields(type))));
  }

  private static List<String> firstFields(Class<?> type) {
    if (type.isSealed()) {
      return Stream.of(type.getPermittedSubclasses())
          .flatMap(each -> firstFields(each).stream())
          .toList();
    }
    RecordComponent first = type.getRecordComponents()[0];
    return first.isAnnotationPresent(Inline.class)
        ? firstFields(first.getType())
        : List.of(jsonName(first));
  }

  private Object value(AnnotatedType type) {
    Object schema = nonNull(type);
    return type.isAnnotationPresent(Nullable.class)
        ? Map.of("anyOf", List.of(schema, Map.of("type", "null")))
        : schema;
  }

  private Object nonNull(AnnotatedType type) {
    if (type instanceof AnnotatedParameterizedType generic) {
      AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
      return arguments.length == 1
          ? ImmutableMap.of("type", "array", "items", value(arguments[0]))
          : ImmutableMap.of("type", "object", "additionalProperties", value(arguments[1]));
    }
    Class<?> plain = (Class<?>) type.getType();
    if (plain == Object.class) {
      return Map.of("type", List.of("boolean", "integer", "string"));
    }
    return SCALARS.containsKey(plain) ? Map.of("type", SCALARS.get(plain)) : reference(plain);
  }

  private static String jsonName(RecordComponent component) {
    SerializedName renamed = component.getAccessor().getAnnotation(SerializedName.class);
    return renamed == null ? component.getName() : renamed.value();
  }
}
