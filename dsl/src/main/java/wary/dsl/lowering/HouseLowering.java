package wary.dsl.lowering;

import static java.lang.Double.parseDouble;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.HouseUnreadable;
import wary.dsl.document.Spans;
import wary.dsl.model.At;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Item;
import wary.dsl.model.Mention;
import wary.dsl.model.Neighbours;
import wary.dsl.model.Point;
import wary.dsl.model.Properties;
import wary.dsl.model.Room;
import wary.dsl.model.Size;
import wary.dsl.model.StartIn;
import wary.dsl.model.States;
import wary.dsl.model.Trait;
import wary.dsl.model.Word;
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
import wary.runtime.text.Span;
import wary.runtime.text.Spelling;

/** Builds a house from a written body. */
final class HouseLowering {
  private static final long CHARACTER_ID = 1;

  /** Holds a room or object as written, with the id it got and the id of its room. */
  private record Placed(long id, String className, long room, List<Trait> traits) {}

  private final Function<String, Set<Property>> defaultProperties;
  private final WordReader words = new WordReader();
  private final HouseBuilder builder = new HouseBuilder();
  private final Map<Long, Placed> placed = new LinkedHashMap<>();
  private final Map<String, List<Placed>> byClass = new HashMap<>();
  private final Map<Long, @Nullable Footprint> footprints = new HashMap<>();
  private long lastId = CHARACTER_ID;

  private HouseLowering(Function<String, Set<Property>> defaultProperties) {
    this.defaultProperties = defaultProperties;
  }

  static LoweringResult<House> lower(
      HouseDeclaration declaration, Function<String, Set<Property>> defaultProperties) {
    HouseLowering lowering = new HouseLowering(defaultProperties);
    try {
      House house = lowering.build(declaration);
      return LoweringResult.unlessErrors(house, lowering.words.errors());
    } catch (InvalidHouseException e) {
      // An earlier error is usually the cause of this one, so only that is reported.
      if (lowering.words.errors().isEmpty()) {
        lowering.fail(Spans.ofName(declaration), String.valueOf(e.getMessage()));
      }
      return LoweringResult.failed(lowering.words.errors());
    }
  }

  private House build(HouseDeclaration declaration) throws InvalidHouseException {
    for (Room room : EcoreUtil2.typeSelect(declaration.getClauses(), Room.class)) {
      long id = add(room.getObject(), room.getTraits(), ObjectRef.NONE);
      addItems(room.getItems(), id, id, id);
      for (wary.dsl.model.Doorway doorway : room.getDoorways()) {
        DoorwayLowering.opening(doorway, footprints.get(id), words::report)
            .ifPresent(opening -> builder.addDoorway(new Doorway(id, opening)));
      }
    }
    placed.values().forEach(this::linkNeighbours);
    StartIn start = first(declaration.getClauses(), StartIn.class).orElse(null);
    if (start != null) {
      placeCharacter(start);
    }
    return builder.build();
  }

  private void placeCharacter(StartIn start) throws InvalidHouseException {
    Placed room = find(start.getRoom(), ObjectRef.NONE).orElse(null);
    if (room != null && room.id() != room.room()) {
      fail(Spans.of(start.getRoom()), "the " + room.className() + " is not a room");
    } else if (room != null) {
      builder.addCharacter(CHARACTER_ID, room.id());
    }
  }

  /** As in VirtualHome's graphs, each object is inside its room as well as its container. */
  private void addItems(List<Item> items, long parent, long container, long room)
      throws InvalidHouseException {
    for (Item item : items) {
      boolean on = "on".equals(item.getRelation());
      if (parent == room && on) {
        fail(Spans.of(item.getObject()), "nothing is on a room; leave out 'on'");
      } else if (parent != room && item.getRelation() == null) {
        fail(Spans.of(item.getObject()), "say whether this is 'in' or 'on' the object around it");
      }
      long id = add(item.getObject(), item.getTraits(), room);
      builder.link(id, Relation.INSIDE, room);
      builder.link(id, Relation.INSIDE, on ? container : parent);
      if (on) {
        builder.link(id, Relation.ON, parent);
      }
      addItems(item.getItems(), id, on ? container : parent, room);
    }
  }

  /** Adds a thing and returns its id. Without a number, it takes the id after the last one. */
  private long add(Mention mention, List<Trait> traits, long room) throws InvalidHouseException {
    ObjectRef ref = words.ref(mention);
    long id = ref.isNumbered() ? ref.number() : lastId + 1;
    lastId = id;
    if (ref.name().equals(HouseBuilder.CHARACTER)) {
      fail(Spans.of(mention), "every house has its character already; place it with 'start in'");
    } else if (placed.containsKey(id)) {
      String taken = "node " + id + ", which is already the " + placed.get(id).className();
      fail(Spans.of(mention), "this would be " + taken + "; give it another number");
    } else if (ref.isDotted() || id == CHARACTER_ID) {
      fail(
          Spans.of(mention),
          "the number in a house is the node's id: a whole number other than 1, which is the character's");
    } else {
      Placed thing = new Placed(id, ref.name(), room == ObjectRef.NONE ? id : room, traits);
      placed.put(id, thing);
      byClass.computeIfAbsent(ref.name(), name -> new ArrayList<>()).add(thing);
      ThingSpec spec = spec(ref.name(), traits, room == ObjectRef.NONE);
      builder.add(id, spec);
      footprints.put(id, spec.footprint());
    }
    return id;
  }

  private ThingSpec spec(String className, List<Trait> traits, boolean room) {
    Set<ObjectState> states = new HashSet<>();
    for (States list : EcoreUtil2.typeSelect(traits, States.class)) {
      for (Word word : list.getWords()) {
        ObjectState state = words.parse(word, "state", ObjectState.values()).orElse(null);
        if (state != null && states.add(state) && states.contains(state.opposite())) {
          fail(
              Spans.of(word),
              "nothing is both " + state.word() + " and " + state.opposite().word());
        }
      }
    }
    List<Properties> stated = EcoreUtil2.typeSelect(traits, Properties.class);
    Set<Property> properties =
        stated.stream()
            .flatMap(list -> list.getWords().stream())
            .filter(word -> !word.getText().equals("nothing"))
            .flatMap(word -> words.parse(word, "property", Property.values()).stream())
            .collect(Collectors.toSet());
    if (room) {
      return new ThingSpec(className, true, properties, states, footprint(traits));
    }
    properties = stated.isEmpty() ? defaultProperties.apply(className) : properties;
    return ThingSpec.object(className, properties, states, footprint(traits));
  }

  private @Nullable Footprint footprint(List<Trait> traits) {
    Point at = first(traits, At.class).map(At::getPoint).orElse(null);
    Point size = first(traits, Size.class).map(Size::getPoint).orElse(null);
    double width = size == null ? 0 : parseDouble(size.getX());
    double depth = size == null ? 0 : parseDouble(size.getY());
    if (size != null && (at == null || width < 0 || depth < 0)) {
      fail(Spans.of(size), "a size needs 'at' for its centre, and cannot be negative");
    }
    return at == null
        ? null
        : new Footprint(parseDouble(at.getX()), parseDouble(at.getY()), width, depth);
  }

  private static <T> Optional<T> first(List<?> parts, Class<T> type) {
    return EcoreUtil2.typeSelect(parts, type).stream().findFirst();
  }

  private void linkNeighbours(Placed thing) {
    for (Neighbours list : EcoreUtil2.typeSelect(thing.traits(), Neighbours.class)) {
      for (Mention mention : list.getObjects()) {
        Placed other = find(mention, thing.room()).orElse(null);
        if (other != null && list.getRelation().equals("near")) {
          builder.link(thing.id(), Relation.CLOSE, other.id());
          builder.link(other.id(), Relation.CLOSE, thing.id());
        } else if (other != null) {
          builder.link(thing.id(), Relation.FACING, other.id());
        }
      }
    }
  }

  /** Finds a thing by id, or else the first of its class in this room, or else in the house. */
  private Optional<Placed> find(Mention mention, long room) {
    ObjectRef ref = words.ref(mention);
    List<Placed> namesakes =
        byClass.getOrDefault(ref.name(), List.of()).stream()
            .filter(thing -> !ref.isNumbered() || thing.id() == ref.number())
            .toList();
    if (namesakes.isEmpty() && ref.isNumbered()) {
      fail(Spans.of(mention), "it has no " + ref + "; the number in a house is the node's id");
    } else if (namesakes.isEmpty()) {
      String hint = Spelling.didYouMean(ref.name(), byClass.keySet(), "<%s>");
      fail(Spans.of(mention), "it has no " + ref + hint);
    }
    return namesakes.stream()
        .filter(thing -> thing.room() == room)
        .findFirst()
        .or(() -> namesakes.stream().findFirst());
  }

  private void fail(Span span, String cause) {
    words.report(HouseUnreadable.written(span, cause));
  }
}
