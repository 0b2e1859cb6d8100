package wary.operations;

import com.google.common.io.Files;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.document.Builtins;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.lowering.Apartment;
import wary.dsl.lowering.HouseResolver;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.operations.options.HouseOptions;
import wary.operations.results.HouseResult;
import wary.operations.results.Result.Summary;
import wary.operations.results.UnreadFile;
import wary.runtime.floorplan.FloorPlan;
import wary.runtime.floorplan.Walls;
import wary.runtime.home.graph.GraphReader;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.text.English;
import wary.runtime.text.Span;

/** Lists what is in a house. */
final class HouseOperation {
  private static final String NOT_FOUND = "object-not-found";

  private HouseOperation() {}

  static Response<HouseResult> listApartment(HouseOptions options) {
    String name = Builtins.apartment().getName();
    return alone(SourceDocument.ofText(name, ""), contents(name, name, Apartment.house(), options));
  }

  static Response<HouseResult> list(Checker checker, SourceDocument input, HouseOptions options) {
    return input.isGraph()
        ? alone(input, listGraph(input, options))
        : listDeclared(checker, input, options);
  }

  private static Response<HouseResult> alone(SourceDocument input, HouseResult result) {
    return Response.of(Response.unchanged(input).report(), List.of(result));
  }

  private static HouseResult listGraph(SourceDocument input, HouseOptions options) {
    String name = Files.getNameWithoutExtension(input.name());
    try {
      return contents(input.name(), name, GraphReader.read(input.text()), options);
    } catch (InvalidHouseException e) {
      return refused(input.name(), name, UnreadFile.UNREADABLE, String.valueOf(e.getMessage()));
    }
  }

  /** Gives a result for each house that a document declares, or one that says there is none. */
  private static Response<HouseResult> listDeclared(
      Checker checker, SourceDocument input, HouseOptions options) {
    ParsedDocument parsed = ParsedDocument.of(input, checker.files());
    HouseResolver resolver = new HouseResolver(parsed.documents(), checker.graphs());
    // No declaration has an empty name, so this finds only the errors of the file as a whole.
    Set<Diagnostic> diagnostics = new LinkedHashSet<>(checker.only("").check(input).diagnostics());
    // A house that does not parse may be the one that was meant.
    Optional<Diagnostic> syntax =
        diagnostics.stream().filter(each -> each.code().equals(SyntaxError.CODE)).findFirst();
    List<HouseResult> results = new ArrayList<>();
    for (HouseDeclaration declared : parsed.all(HouseDeclaration.class)) {
      String name = declared.getName();
      if (syntax.isPresent() || (options.only() != null && !options.only().equals(name))) {
        continue;
      }
      Span span = Spans.of(declared);
      List<Diagnostic> own =
          checker.only(name).check(input).diagnostics().stream()
              .filter(each -> span.contains(each.span()))
              .toList();
      diagnostics.addAll(own);
      Optional<Diagnostic> error = own.stream().filter(Diagnostic::isError).findFirst();
      results.add(
          error.isPresent()
              ? refused(input.name(), name, error.get().code().name(), error.get().message())
              : contents(
                  input.name(), name, resolver.resolve(declared).value().orElseThrow(), options));
    }
    if (results.isEmpty()) {
      String name = options.only() == null ? input.name() : options.only();
      String none = "it declares no house" + (options.only() == null ? "" : " named " + name);
      results.add(
          refused(
              input.name(),
              name,
              syntax.isPresent() ? SyntaxError.CODE.name() : UnreadFile.UNREADABLE,
              syntax.map(Diagnostic::message).orElse(none)));
    }
    return Response.of(
        new Report(input, List.copyOf(diagnostics), List.of(), Set.of(), Set.of()), results);
  }

  private static HouseResult contents(String file, String name, House house, HouseOptions options) {
    if (options.only() != null && !options.only().equals(name)) {
      return refused(file, name, UnreadFile.UNREADABLE, "it has no house named " + options.only());
    }
    List<Thing> rooms = house.things().stream().filter(Thing::isRoom).toList();
    String room = options.room() == null ? null : className(options.room());
    List<String> wanted = options.things().stream().map(HouseOperation::className).toList();
    Optional<String> unknown =
        English.firstUnknown(
                Stream.ofNullable(room).toList(),
                rooms.stream().map(Thing::className).distinct().toList(),
                "room")
            .or(() -> firstMissing(house, wanted));
    if (unknown.isPresent()) {
      return refused(file, name, NOT_FOUND, unknown.get());
    }
    List<Thing> named = wanted.stream().flatMap(each -> house.named(each).stream()).toList();
    List<HouseResult.Item> things =
        house.things().stream()
            .filter(thing -> !thing.isRoom() && (wanted.isEmpty() || named.contains(thing)))
            .map(thing -> item(house.initialState(), thing))
            .filter(item -> room == null || room.equals(item.room()))
            .toList();
    String message =
        English.count(things.size(), "thing") + (room == null ? "" : " in the " + room);
    return new HouseResult(
        new Summary(file, name, "house", true, null, message),
        new HouseResult.Contents(
            rooms.stream().map(each -> new HouseResult.Room(each.id(), each.className())).toList(),
            things,
            new FloorPlan(house.initialState())
                .walls().openings().stream()
                    .filter(
                        each ->
                            wanted.isEmpty()
                                && each.rooms().stream()
                                    .anyMatch(
                                        side -> room == null || room.equals(side.className())))
                    .map(HouseOperation::doorway)
                    .toList(),
            house));
  }

  private static HouseResult.Doorway doorway(Walls.Opening opening) {
    Point middle = opening.gap().middle();
    return new HouseResult.Doorway(
        List.of(plain(middle.x()), plain(middle.y())),
        plain(opening.width()),
        opening.rooms().stream().map(Thing::id).toList());
  }

  private static BigDecimal plain(BigDecimal number) {
    return new BigDecimal(Point.spell(number));
  }

  private static HouseResult refused(String file, String name, String reason, String message) {
    return new HouseResult(new Summary(file, name, "house", false, reason, message), null);
  }

  private static Optional<String> firstMissing(House house, List<String> names) {
    List<String> missing = names.stream().filter(each -> house.named(each).isEmpty()).toList();
    return English.firstUnknown(missing, house.classNames().stream().sorted().toList(), "thing");
  }

  /** Takes a name with or without the angle brackets that a step puts around it. */
  private static String className(String written) {
    return ObjectRef.className(written.replaceAll("[<>]", ""));
  }

  private static HouseResult.Item item(HouseState now, Thing thing) {
    Optional<Thing> room = Locations.room(now, thing);
    return new HouseResult.Item(
        thing.id(),
        thing.className(),
        room.map(Thing::className).orElse(null),
        room.map(Thing::id).orElse(null),
        place(now, thing),
        Stream.of(ObjectState.values())
            .filter(state -> now.is(thing, state))
            .map(ObjectState::word)
            .toList(),
        Stream.of(Property.values()).filter(thing::has).map(Property::word).toList());
  }

  private static HouseResult.@Nullable Place place(HouseState now, Thing thing) {
    Edge edge = GraphQueries.firstEdge(now, thing, Relation.INSIDE, Relation.ON).orElse(null);
    return edge == null
        ? null
        : new HouseResult.Place(
            edge.relation() == Relation.ON ? "on" : "in", edge.to().id(), edge.to().className());
  }
}
