package wary.runtime.home.graph;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.HouseView;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Writes a house as a VirtualHome environment graph, which {@link GraphReader} reads back. */
public final class GraphWriter {
  private GraphWriter() {}

  public static JsonObject write(HouseView now) {
    JsonArray nodes = new JsonArray();
    JsonArray edges = new JsonArray();
    for (Thing thing : now.house().things()) {
      nodes.add(node(now, thing));
      for (Relation relation : Relation.values()) {
        now.targets(thing, relation).forEach(target -> edges.add(edge(thing, relation, target)));
      }
    }
    JsonObject graph = new JsonObject();
    graph.add("nodes", nodes);
    graph.add("edges", edges);
    return graph;
  }

  private static JsonObject node(HouseView now, Thing thing) {
    JsonObject node = new JsonObject();
    node.addProperty("id", thing.id());
    node.addProperty("class_name", thing.className());
    node.addProperty(
        "category",
        thing.isRoom() ? "Rooms" : thing.equals(now.character()) ? "Characters" : "Props");
    node.add("properties", words(Stream.of(Property.values()).filter(thing::has)));
    node.add("states", words(Stream.of(ObjectState.values()).filter(each -> now.is(thing, each))));
    Footprint footprint = thing.spec().footprint();
    if (footprint != null) {
      // Wary keeps no height, so the box is flat, at the thing's underside.
      JsonObject box = new JsonObject();
      box.add("center", vector(footprint.x(), footprint.elevation(), footprint.y()));
      box.add("size", vector(footprint.width(), 0, footprint.depth()));
      node.add("bounding_box", box);
    }
    return node;
  }

  private static JsonObject edge(Thing from, Relation relation, Thing to) {
    JsonObject edge = new JsonObject();
    edge.addProperty("from_id", from.id());
    edge.addProperty("relation_type", relation.name());
    edge.addProperty("to_id", to.id());
    return edge;
  }

  private static JsonArray words(Stream<? extends Enum<?>> constants) {
    JsonArray words = new JsonArray();
    constants.forEach(each -> words.add(each.name()));
    return words;
  }

  private static JsonArray vector(double... parts) {
    JsonArray vector = new JsonArray();
    DoubleStream.of(parts).forEach(vector::add);
    return vector;
  }
}
