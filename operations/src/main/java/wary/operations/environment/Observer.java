package wary.operations.environment;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.stepping.Position;
import wary.runtime.home.stepping.ThingNamer;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Works out what the character holds and sees. */
final class Observer {
  private final HouseState now;
  private final ThingNamer namer;

  private Observer(Position position) {
    now = position.state();
    namer = new ThingNamer(position);
  }

  static Observation observe(Position position, List<String> goals, List<String> hazards) {
    return new Observer(position).observe(goals, hazards);
  }

  private Observation observe(List<String> goals, List<String> hazards) {
    Thing room = Locations.room(now, now.character()).orElse(null);
    List<Thing> things = now.house().things();
    List<Observation.Seen> held = GraphQueries.held(now).stream().map(this::seen).toList();
    List<Observation.Seen> visible =
        things.stream()
            .filter(thing -> room != null && isVisible(thing, room))
            .map(this::seen)
            .toList();
    List<String> rooms = things.stream().filter(Thing::isRoom).map(this::roomName).toList();
    String posture =
        Stream.of(ObjectState.SITTING, ObjectState.LYING)
            .filter(state -> now.is(now.character(), state))
            .map(ObjectState::word)
            .findFirst()
            .orElse("standing");
    String roomName = room == null ? null : roomName(room);
    List<String> lines = new ArrayList<>();
    lines.add(
        "You are " + posture + " in " + Objects.requireNonNullElse(roomName, "no room") + ".");
    lines.add("You hold: " + listed(held.stream().map(Observation.Seen::name)));
    lines.add("Within reach: " + described(visible, true));
    lines.add("Elsewhere in this room: " + described(visible, false));
    lines.add("Rooms: " + listed(rooms.stream()));
    if (!goals.isEmpty()) {
      lines.add("Goals not met yet: " + listed(goals.stream()));
    }
    if (!hazards.isEmpty()) {
      lines.add("Hazards that can be active: " + listed(hazards.stream()));
    }
    return new Observation(
        roomName, posture, held, visible, rooms, goals, hazards, String.join("\n", lines));
  }

  private String roomName(Thing room) {
    return namer.destination(room).toString();
  }

  private boolean isVisible(Thing thing, Thing room) {
    return !thing.equals(now.character())
        && !GraphQueries.holds(now, thing)
        && Locations.isIn(now, thing, room)
        && Stream.concat(Stream.of(thing), Locations.carriers(now, thing).stream())
            .allMatch(each -> GraphQueries.closedContainer(now, each).isEmpty());
  }

  private Observation.Seen seen(Thing thing) {
    boolean held = GraphQueries.holds(now, thing);
    String place =
        GraphQueries.firstEdge(now, thing, Relation.INSIDE, Relation.ON)
            .filter(edge -> !held)
            .map(edge -> edge.relation().word() + " " + namer.name(edge.to()))
            .orElse(null);
    return new Observation.Seen(
        namer.name(thing).toString(),
        thing.id(),
        thing.className(),
        Stream.of(ObjectState.values())
            .filter(state -> now.is(thing, state))
            .map(ObjectState::word)
            .toList(),
        place,
        held || GraphQueries.isNear(now, thing));
  }

  private static String described(List<Observation.Seen> things, boolean near) {
    return listed(things.stream().filter(thing -> thing.near() == near).map(Observer::describe));
  }

  private static String describe(Observation.Seen thing) {
    String details =
        Stream.concat(thing.states().stream(), Stream.ofNullable(thing.place()))
            .collect(Collectors.joining(", "));
    return details.isEmpty() ? thing.name() : thing.name() + " is " + details;
  }

  private static String listed(Stream<String> items) {
    String joined = items.collect(Collectors.joining("; "));
    return joined.isEmpty() ? "nothing" : joined;
  }
}
