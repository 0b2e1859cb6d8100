package wary.operations.json;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes records as the public JSON. */
public final class Json {
  /** The version of the JSON's format, which every object that a command prints begins with. */
  public static final int VERSION = 1;

  private static final Gson GSON =
      new GsonBuilder()
          .serializeNulls()
          .disableHtmlEscaping()
          .registerTypeAdapterFactory(new Inliner())
          .setExclusionStrategies(new UnpublishedFilter())
          .registerTypeAdapter(
              BigDecimal.class,
              (JsonSerializer<BigDecimal>) (number, type, context) -> withoutExponent(number))
          .create();

  private Json() {}

  public static JsonElement tree(@Nullable Object value) {
    return GSON.toJsonTree(value);
  }

  public static String text(Object value) {
    return GSON.toJson(value);
  }

  /** Returns the format's version, followed by the fields of a record or map. */
  public static JsonObject versioned(Object fields) {
    JsonObject json = new JsonObject();
    json.addProperty("version", VERSION);
    tree(fields).getAsJsonObject().asMap().forEach(json::add);
    return json;
  }

  private static JsonElement withoutExponent(BigDecimal number) {
    return JsonParser.parseString(number.stripTrailingZeros().toPlainString());
  }

  /** Flattens the {@link Inline} components of a record. */
  private static final class Inliner implements TypeAdapterFactory {
    /** Holds what reflection says of a component, since asking again for each value is slow. */
    private record Part(String name, Method accessor, Type type, boolean inline) {
      static Part of(RecordComponent component) {
        SerializedName renamed = component.getAccessor().getAnnotation(SerializedName.class);
        return new Part(
            renamed == null ? component.getName() : renamed.value(),
            component.getAccessor(),
            component.getGenericType(),
            component.isAnnotationPresent(Inline.class));
      }
    }

    private static final ClassValue<List<Part>> PARTS =
        new ClassValue<>() {
          @Override
          protected List<Part> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                .filter(component -> !component.isAnnotationPresent(Unpublished.class))
                .map(Part::of)
                .toList();
          }
        };

    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
      Class<?> raw = type.getRawType();
      if (!raw.isRecord() || PARTS.get(raw).stream().noneMatch(Part::inline)) {
        return null;
      }
      return new TypeAdapter<T>() {
        @Override
        public void write(JsonWriter out, T value) throws IOException {
          out.beginObject();
          writeFields(out, value);
          out.endObject();
        }

        @Override
        public T read(JsonReader in) {
          throw new UnsupportedOperationException("results are only written");
        }
      }.nullSafe();
    }

    private static void writeFields(JsonWriter out, Object value) throws IOException {
      for (Part field : PARTS.get(value.getClass())) {
        Object content;
        try {
          content = field.accessor().invoke(value);
        } catch (ReflectiveOperationException e) {
          throw new LinkageError("cannot read " + field.accessor(), e);
        }
        if (!field.inline()) {
          out.name(field.name());
          GSON.toJson(content, field.type(), out);
        } else if (content != null) {
          writeFields(out, content);
        }
      }
    }
  }

  private static final class UnpublishedFilter implements ExclusionStrategy {
    @Override
    public boolean shouldSkipField(FieldAttributes field) {
      return field.getAnnotation(Unpublished.class) != null;
    }

    @Override
    public boolean shouldSkipClass(Class<?> type) {
      return false;
    }
  }
}
