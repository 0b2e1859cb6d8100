package wary.runtime.home.graph;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Writes a house at one moment as a VirtualHome environment graph. */
public final class StateGraphWriter {
  private StateGraphWriter() {}

  /**
   * Returns the graph's nodes and edges.
   *
   * @param original the JSON that the house was read from, or null. Its nodes keep the fields that
   *     Wary does not read
   */
  public static JsonObject write(HouseState now, @Nullable String original) {
    Map<Long, JsonObject> written = original == null ? Map.of() : nodesOf(original);
    JsonArray nodes = new JsonArray();
    JsonArray edges = new JsonArray();
    for (Thing thing : now.house().things()) {
      JsonObject node = written.containsKey(thing.id()) ? written.get(thing.id()) : node(thing);
      node.add(
          "states", words(Stream.of(ObjectState.values()).filter(each -> now.is(thing, each))));
      nodes.add(node);
      for (Relation relation : Relation.values()) {
        for (Thing target : now.targets(thing, relation)) {
          JsonObject edge = new JsonObject();
          edge.addProperty("from_id", thing.id());
          edge.addProperty("relation_type", relation.name());
          edge.addProperty("to_id", target.id());
          edges.add(edge);
        }
      }
    }
    JsonObject graph = new JsonObject();
    graph.add("nodes", nodes);
    graph.add("edges", edges);
    return graph;
  }

  private static Map<Long, JsonObject> nodesOf(String original) {
    JsonObject root = JsonParser.parseString(original).getAsJsonObject();
    JsonObject graph = root.has("init_graph") ? root.getAsJsonObject("init_graph") : root;
    return graph.getAsJsonArray("nodes").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .collect(
            Collectors.toMap(node -> node.get("id").getAsBigDecimal().longValue(), node -> node));
  }

  private static JsonObject node(Thing thing) {
    boolean isCharacter = thing.className().equals(HouseBuilder.CHARACTER);
    JsonObject node = new JsonObject();
    node.addProperty("id", thing.id());
    node.addProperty("class_name", thing.className());
    node.addProperty("category", thing.isRoom() ? "Rooms" : isCharacter ? "Characters" : "Props");
    node.add("properties", words(Stream.of(Property.values()).filter(thing::has)));
    Footprint place = thing.spec().footprint();
    if (place != null) {
      JsonObject box = new JsonObject();
      box.add("center", vector(place.x(), place.elevation(), place.y()));
      box.add("size", vector(place.width(), 0, place.depth()));
      node.add("bounding_box", box);
    }
    return node;
  }

  private static JsonArray vector(double... parts) {
    JsonArray vector = new JsonArray();
    Arrays.stream(parts).forEach(vector::add);
    return vector;
  }

  private static JsonArray words(Stream<? extends Enum<?>> constants) {
    JsonArray words = new JsonArray();
    constants.forEach(constant -> words.add(constant.name()));
    return words;
  }
}
