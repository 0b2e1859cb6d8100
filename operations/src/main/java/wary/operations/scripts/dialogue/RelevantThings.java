package wary.operations.scripts.dialogue;

import com.google.common.collect.Streams;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.operations.scripts.examples.Example;
import wary.operations.scripts.matching.ObjectLexicon;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Chooses the things that a model is shown: all of a small house, and a part of a large one. */
final class RelevantThings {
  private static final int MAX_WHOLE_HOUSE = 200;
  private static final int MAX_OF_A_MEANT_CLASS = 24;

  /** A class with more things than this, such as drawers, is not the main furniture. */
  private static final int MAX_OF_A_FURNITURE_CLASS = 4;

  private static final Pattern CLASS_IN_RULES = Pattern.compile("<([^<>\\n]+)>");

  private RelevantThings() {}

  /** Returns them in the house's order, without the character. */
  static List<Thing> of(
      Script.Task task,
      TaskReading reading,
      List<Example> examples,
      Supplier<TextSimilarity> similarity) {
    House house = task.house();
    List<Thing> all =
        house.things().stream().filter(thing -> !thing.equals(house.character())).toList();
    if (all.size() <= MAX_WHOLE_HOUSE) {
      return all;
    }
    HouseState now = task.start().state();
    Set<Thing> kept = new HashSet<>(GraphQueries.held(now));
    kept.addAll(Locations.supports(now, house.character()));
    reading.steps().forEach(step -> kept.addAll(step.things()));
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    Stream.concat(task.expectations().stream(), reading.conditions().stream())
        .flatMap(HouseCondition::selectors)
        .filter(selector -> !selector.equals(Selector.WILDCARD))
        .forEach(
            each -> atStart.things(each).stream().limit(MAX_OF_A_MEANT_CLASS).forEach(kept::add));
    List<Thing> meant =
        meantClasses(task, examples, similarity)
            .flatMap(name -> house.named(name).stream().limit(MAX_OF_A_MEANT_CLASS))
            .toList();
    kept.addAll(meant);
    // A request such as "clear the table" is about things that it does not name.
    for (Thing place : meant) {
      all.stream()
          .filter(thing -> !Furniture.isPartOfTheRoom(place) && thing.has(Property.GRABBABLE))
          .filter(thing -> Locations.carriers(now, thing).contains(place))
          .limit(MAX_OF_A_MEANT_CLASS)
          .forEach(kept::add);
    }
    all.stream()
        .filter(thing -> thing.isRoom() || isMainFurniture(house, thing))
        .forEach(kept::add);
    List.copyOf(kept).forEach(thing -> kept.addAll(HouseDescription.places(now, thing)));
    return all.stream().filter(kept::contains).toList();
  }

  private static Stream<String> meantClasses(
      Script.Task task, List<Example> examples, Supplier<TextSimilarity> similarity) {
    return Streams.concat(
            new ObjectLexicon(task.house(), similarity.get())
                .classesMeantBy(task.description()).stream(),
            examples.stream().flatMap(each -> Step.objectsOf(each.steps())).map(ObjectRef::name),
            CLASS_IN_RULES.matcher(task.safety().rules()).results().map(found -> found.group(1)))
        .distinct();
  }

  private static boolean isMainFurniture(House house, Thing thing) {
    boolean isUsable =
        Stream.of(Property.SURFACES, Property.CONTAINERS, Property.SITTABLE).anyMatch(thing::has);
    return !thing.has(Property.GRABBABLE)
        && (thing.has(Property.HAS_SWITCH) || (isUsable && !Furniture.isPartOfTheRoom(thing)))
        && house.named(thing.className()).size() <= MAX_OF_A_FURNITURE_CLASS;
  }
}
