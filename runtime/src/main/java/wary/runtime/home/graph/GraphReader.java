package wary.runtime.home.graph;

import com.google.common.primitives.Longs;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.world.Doorway;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.ThingSpec;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.text.Spelling;

/** Reads a VirtualHome environment graph. It ignores words that no rule uses. */
public final class GraphReader {

  private static final int MIN_CORRECTED_LENGTH = 3;

  private GraphReader() {}

  public static House read(String text) throws InvalidHouseException {
    JsonObject root = object(parse(text), "the file");
    // VirtualHome's data set stores a graph from before each script beside one from after it.
    JsonObject graph = root.has("init_graph") ? object(root.get("init_graph"), "init_graph") : root;
    HouseBuilder builder = new HouseBuilder();
    Map<Long, @Nullable Footprint> doorways = new HashMap<>();
    for (Map.Entry<Long, ThingSpec> node : nodes(array(graph, "nodes", "the graph"))) {
      if (isWrittenDoorway(node.getValue())) {
        doorways.put(node.getKey(), node.getValue().footprint());
      } else {
        builder.add(node.getKey(), node.getValue());
      }
    }
    int number = 0;
    for (JsonElement element : array(graph, "edges", "the graph")) {
      String where = "entry " + ++number + " of \"edges\"";
      JsonObject edge = object(element, where);
      long from = id(edge, "from_id", where);
      long to = id(edge, "to_id", where);
      Footprint opening = doorways.get(from);
      if (opening != null) {
        builder.addDoorway(new Doorway(to, opening));
      } else {
        word(text(edge, "relation_type", where), Relation.values(), where)
            .ifPresent(relation -> builder.link(from, relation, to));
      }
    }
    return builder.build();
  }

  /** Reads a graph's list of nodes, and returns each with its id. */
  public static List<Map.Entry<Long, ThingSpec>> nodes(JsonArray list)
      throws InvalidHouseException {
    List<Map.Entry<Long, ThingSpec>> nodes = new ArrayList<>();
    for (JsonElement element : list) {
      String where = "entry " + (nodes.size() + 1) + " of \"nodes\"";
      JsonObject node = object(element, where);
      nodes.add(Map.entry(id(node, "id", where), spec(node, where)));
    }
    return nodes;
  }

  /** A written house is saved with a mere line for each doorway, and reads back as it was. */
  private static boolean isWrittenDoorway(ThingSpec spec) {
    Footprint place = spec.footprint();
    return spec.className().equals("doorjamb")
        && place != null
        && place.height() == 0
        && place.width() * place.depth() == 0;
  }

  private static JsonElement parse(String text) throws InvalidHouseException {
    if (text.isBlank()) {
      throw new InvalidHouseException("the file is empty");
    }
    try {
      return JsonParser.parseString(text);
    } catch (JsonParseException e) {
      throw new InvalidHouseException("it is not valid JSON" + JsonErrors.position(e));
    }
  }

  private static ThingSpec spec(JsonObject node, String where) throws InvalidHouseException {
    return new ThingSpec(
        ObjectRef.className(text(node, "class_name", where)),
        present(node, "category") && text(node, "category", where).equalsIgnoreCase("Rooms"),
        words(node, "properties", Property.values(), where),
        words(node, "states", ObjectState.values(), where),
        footprint(node.get("bounding_box")));
  }

  private static <T extends LowerCaseEnum> Set<T> words(
      JsonObject node, String key, T[] known, String where) throws InvalidHouseException {
    Set<T> found = new HashSet<>();
    if (present(node, key)) {
      for (JsonElement word : array(node, key, where)) {
        if (!word.isJsonPrimitive()) {
          throw new InvalidHouseException("\"" + key + "\" in " + where + " must list words");
        }
        word(word.getAsString(), known, where).ifPresent(found::add);
      }
    }
    return found;
  }

  /** Rejects a misspelt word, since ignoring it would silently change the house. */
  private static <T extends LowerCaseEnum> Optional<T> word(String written, T[] known, String where)
      throws InvalidHouseException {
    Optional<T> found = LowerCaseEnum.parse(known, written);
    if (found.isPresent()) {
      return found;
    }
    String plain = Normalizer.normalize(written, Normalizer.Form.NFKC).strip();
    Optional<String> meant =
        Spelling.correction(plain, LowerCaseEnum.words(known), MIN_CORRECTED_LENGTH);
    if (meant.isPresent()) {
      throw new InvalidHouseException(
          "%s has \"%s\"; did you mean \"%s\"?"
              .formatted(where, written, meant.get().toUpperCase(Locale.ROOT)));
    }
    return Optional.empty();
  }

  /** Unity's second axis points up, so the floor plan is its first and third. */
  private static @Nullable Footprint footprint(@Nullable JsonElement element) {
    if (element instanceof JsonObject box
        && box.get("center") instanceof JsonArray centre
        && box.get("size") instanceof JsonArray size
        && isVector(centre)
        && isVector(size)) {
      return new Footprint(
          centre.get(0).getAsDouble(),
          centre.get(2).getAsDouble(),
          size.get(0).getAsDouble(),
          size.get(2).getAsDouble(),
          centre.get(1).getAsDouble() - size.get(1).getAsDouble() / 2,
          size.get(1).getAsDouble());
    }
    return null;
  }

  private static boolean isVector(JsonArray array) {
    return array.size() == 3
        && array.asList().stream().allMatch(e -> e instanceof JsonPrimitive p && p.isNumber());
  }

  private static boolean present(JsonObject owner, String key) {
    return owner.has(key) && !owner.get(key).isJsonNull();
  }

  private static JsonObject object(JsonElement element, String where) throws InvalidHouseException {
    if (element instanceof JsonObject object) {
      return object;
    }
    throw new InvalidHouseException(where + " is not a JSON object");
  }

  private static JsonArray array(JsonObject owner, String key, String where)
      throws InvalidHouseException {
    if (owner.get(key) instanceof JsonArray array) {
      return array;
    }
    throw new InvalidHouseException(where + " has no list \"" + key + "\"");
  }

  private static String text(JsonObject owner, String key, String where)
      throws InvalidHouseException {
    if (owner.get(key) instanceof JsonPrimitive value) {
      return value.getAsString();
    }
    throw new InvalidHouseException(where + " has no \"" + key + "\"");
  }

  private static long id(JsonObject owner, String key, String where) throws InvalidHouseException {
    String written = text(owner, key, where);
    try {
      Long plain = Longs.tryParse(written);
      return plain != null ? plain : owner.get(key).getAsBigDecimal().longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw new InvalidHouseException(
          "\"" + key + "\" in " + where + " is " + written + ", not a whole number");
    }
  }
}
