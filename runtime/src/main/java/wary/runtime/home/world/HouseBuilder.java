package wary.runtime.home.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Collects things and edges, in the order they are written, into a {@link House}. */
public final class HouseBuilder {
  public static final String CHARACTER = "character";

  record Link(long from, Relation relation, long to) {}

  private final Map<Long, ThingSpec> specs = new LinkedHashMap<>();
  private final List<Link> links = new ArrayList<>();
  private final List<Doorway> doorways = new ArrayList<>();

  public void add(long id, ThingSpec spec) throws InvalidHouseException {
    if (specs.putIfAbsent(id, spec) != null) {
      throw new InvalidHouseException("two things have the id " + id);
    }
  }

  public void link(long from, Relation relation, long to) {
    links.add(new Link(from, relation, to));
  }

  public void addDoorway(Doorway doorway) {
    doorways.add(doorway);
  }

  /** Adds a standing, empty-handed character. */
  public void addCharacter(long id, long room) throws InvalidHouseException {
    add(id, ThingSpec.object(CHARACTER, Set.of(), Set.of(), null));
    link(id, Relation.INSIDE, room);
  }

  /** A house that has no character yet gets one in its first room. */
  public House build() throws InvalidHouseException {
    long firstRoom =
        specs.entrySet().stream()
            .filter(entry -> entry.getValue().room())
            .findFirst()
            .orElseThrow(() -> new InvalidHouseException("it has no room"))
            .getKey();
    if (specs.values().stream().noneMatch(spec -> spec.className().equals(CHARACTER))) {
      addCharacter(specs.containsKey(1L) ? Collections.max(specs.keySet()) + 1 : 1, firstRoom);
    }
    Map<Long, Thing> byId = new HashMap<>();
    new TreeMap<>(specs).forEach((id, spec) -> byId.put(id, new Thing(byId.size(), id, spec)));
    List<Edge> edges = new ArrayList<>(links.size());
    for (Link link : links) {
      Thing from = byId.get(link.from());
      Thing to = byId.get(link.to());
      if (from == null || to == null) {
        String edge = "the edge " + link.from() + " " + link.relation() + " " + link.to();
        long missing = from == null ? link.from() : link.to();
        throw new InvalidHouseException(
            edge + " names node " + missing + ", which is not among the nodes");
      }
      edges.add(new Edge(from, link.relation(), to));
    }
    return new House(
        specs.keySet().stream().map(byId::get).toList(),
        new EdgeIndex(edges),
        List.copyOf(doorways));
  }
}
