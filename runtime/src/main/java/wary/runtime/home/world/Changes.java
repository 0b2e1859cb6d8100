package wary.runtime.home.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** What differs between two states of one house, sorted by id and name. */
public record Changes(
    List<ThingState> statesAdded,
    List<ThingState> statesRemoved,
    List<Edge> edgesAdded,
    List<Edge> edgesRemoved) {
  /** A state of one thing. */
  public record ThingState(Thing thing, State state) {}

  private static final Comparator<ThingState> STATE_ORDER =
      Comparator.<ThingState>comparingLong(s -> s.thing().id())
          .thenComparing(s -> s.state().name());
  private static final Comparator<Edge> EDGE_ORDER =
      Comparator.<Edge>comparingLong(e -> e.from().id())
          .thenComparing(e -> e.relation().name())
          .thenComparingLong(e -> e.to().id());

  public static Changes between(HouseState before, HouseState after) {
    Changes changes =
        new Changes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Arrays.stream(before.flips).filter(f -> !after.flipped(f)).forEach(f -> changes.file(f, after));
    Arrays.stream(after.flips).filter(f -> !before.flipped(f)).forEach(f -> changes.file(f, after));
    return new Changes(
        changes.statesAdded.stream().sorted(STATE_ORDER).toList(),
        changes.statesRemoved.stream().sorted(STATE_ORDER).toList(),
        changes.edgesAdded.stream().sorted(EDGE_ORDER).toList(),
        changes.edgesRemoved.stream().sorted(EDGE_ORDER).toList());
  }

  private void file(long flip, HouseState after) {
    Thing thing = after.house.at(Flip.thing(flip));
    if (Flip.kind(flip) == Flip.STATE) {
      State state = Flip.stateOf(flip);
      (after.is(thing, state) ? statesAdded : statesRemoved).add(new ThingState(thing, state));
    } else if (Flip.kind(flip) < Flip.STATE) {
      Edge edge = new Edge(thing, Flip.relationOf(flip), after.house.at(Flip.value(flip)));
      (after.has(thing, edge.relation(), edge.to()) ? edgesAdded : edgesRemoved).add(edge);
    }
  }
}
