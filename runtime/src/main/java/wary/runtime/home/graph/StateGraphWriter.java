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
import wary.runtime.home.world.Doorway;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.House;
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
          edges.add(edge(thing.id(), relation, target.id()));
        }
      }
    }
    JsonObject graph = new JsonObject();
    graph.add("nodes", nodes);
    graph.add("edges", edges);
    return graph;
  }

  /** Adds a door jamb for each written doorway, with ids above those of all the things. */
  public static JsonObject withDoorJambs(JsonObject graph, House house) {
    long id = house.things().stream().mapToLong(Thing::id).max().orElseThrow();
    for (Doorway doorway : house.doorways()) {
      JsonObject node = node(++id, "doorjamb", "Doors", Stream.empty(), doorway.opening());
      node.add("states", new JsonArray());
      graph.getAsJsonArray("nodes").add(node);
      graph.getAsJsonArray("edges").add(edge(id, Relation.INSIDE, doorway.room()));
    }
    return graph;
  }

  private static JsonObject edge(long from, Relation relation, long to) {
    JsonObject edge = new JsonObject();
    edge.addProperty("from_id", from);
    edge.addProperty("relation_type", relation.name());
    edge.addProperty("to_id", to);
    return edge;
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
    String category = thing.isRoom() ? "Rooms" : isCharacter ? "Characters" : "Props";
    return node(
        thing.id(),
        thing.className(),
        category,
        Stream.of(Property.values()).filter(thing::has),
        thing.spec().footprint());
  }

  private static JsonObject node(
      long id,
      String className,
      String category,
      Stream<Property> properties,
      @Nullable Footprint place) {
    JsonObject node = new JsonObject();
    node.addProperty("id", id);
    node.addProperty("class_name", className);
    node.addProperty("category", category);
    node.add("properties", words(properties));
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
