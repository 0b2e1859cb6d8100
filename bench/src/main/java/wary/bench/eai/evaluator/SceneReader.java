package wary.bench.eai.evaluator;

import com.google.common.collect.Sets;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import wary.runtime.home.graph.GraphReader;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.ThingSpec;

/**
 * Reads a file that has a graph from before the gold program and one from after it. The benchmark
 * has 250 MB of these, nearly all edges, so the edges are streamed and never become JSON trees.
 */
final class SceneReader {
  private record Link(long from, Relation relation, long to) {
    /** A record's own hash gives many pairs of small ids the same value. */
    @Override
    public int hashCode() {
      return Long.hashCode(from * 1_000_003 + to) ^ relation.hashCode();
    }
  }

  private record Graph(List<Map.Entry<Long, ThingSpec>> nodes, Set<Link> links) {}

  private SceneReader() {}

  static Scene read(byte[] bytes) throws InvalidHouseException {
    Map<String, Graph> graphs = new HashMap<>();
    try (JsonReader json =
        new JsonReader(new StringReader(new String(bytes, StandardCharsets.UTF_8)))) {
      json.beginObject();
      while (json.hasNext()) {
        graphs.put(json.nextName(), graph(json));
      }
    } catch (IOException
        | JsonParseException
        | IllegalStateException
        | IllegalArgumentException e) {
      throw new InvalidHouseException("it is damaged, or is not a pair of VirtualHome graphs");
    }
    Graph before = graphs.get("init_graph");
    Graph after = graphs.get("final_graph");
    if (before == null || after == null) {
      throw new InvalidHouseException("it lacks \"init_graph\" or \"final_graph\"");
    }
    House house = house(before);
    return new Scene(
        house,
        changedStates(house, after),
        edges(house, Sets.difference(before.links, after.links)),
        edges(house, Sets.difference(after.links, before.links)));
  }

  private static Graph graph(JsonReader json) throws IOException, InvalidHouseException {
    Graph graph = new Graph(new ArrayList<>(), new HashSet<>());
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "nodes" ->
            graph.nodes.addAll(GraphReader.nodes(JsonParser.parseReader(json).getAsJsonArray()));
        case "edges" -> {
          json.beginArray();
          while (json.hasNext()) {
            graph.links.add(link(json));
          }
          json.endArray();
        }
        default -> json.skipValue();
      }
    }
    json.endObject();
    return graph;
  }

  private static Link link(JsonReader json) throws IOException {
    long from = -1;
    long to = -1;
    String relation = "";
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "from_id" -> from = json.nextLong();
        case "to_id" -> to = json.nextLong();
        case "relation_type" -> relation = json.nextString();
        default -> json.skipValue();
      }
    }
    json.endObject();
    return new Link(from, Relation.valueOf(relation), to);
  }

  private static House house(Graph graph) throws InvalidHouseException {
    HouseBuilder builder = new HouseBuilder();
    for (Map.Entry<Long, ThingSpec> node : graph.nodes) {
      builder.add(node.getKey(), node.getValue());
    }
    graph.links.forEach(link -> builder.link(link.from, link.relation, link.to));
    return builder.build();
  }

  private static Map<Thing, Set<ObjectState>> changedStates(House house, Graph after)
      throws InvalidHouseException {
    Map<Thing, Set<ObjectState>> changed = new TreeMap<>(Comparator.comparingLong(Thing::id));
    for (Map.Entry<Long, ThingSpec> node : after.nodes) {
      Thing thing = thing(house, node.getKey());
      if (!thing.spec().states().equals(node.getValue().states())) {
        changed.put(thing, node.getValue().states());
      }
    }
    return changed;
  }

  private static List<Edge> edges(House house, Set<Link> links) throws InvalidHouseException {
    List<Edge> edges = new ArrayList<>();
    for (Link link : links) {
      edges.add(new Edge(thing(house, link.from), link.relation, thing(house, link.to)));
    }
    edges.sort(
        Comparator.<Edge>comparingLong(edge -> edge.from().id())
            .thenComparing(Edge::relation)
            .thenComparingLong(edge -> edge.to().id()));
    return edges;
  }

  static Thing thing(House house, long id) throws InvalidHouseException {
    return house
        .withId(id)
        .orElseThrow(() -> new InvalidHouseException("the first graph has no node " + id));
  }
}
