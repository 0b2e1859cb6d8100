package wary.operations.scripts.dialogue;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.text.Spelling;

/** Names things for a model: {@code tv}, or {@code plate_123} if the house has several plates. */
final class ThingNames {
  private static final Pattern WITH_ID = Pattern.compile("(.+)_(\\d{1,18})");
  private static final Pattern NODE_IN_WARY = Pattern.compile("<([^<>]+)> \\(\\d+\\.(\\d+)\\)");

  private final House house;
  private final ListMultimap<String, Thing> byClass;

  ThingNames(House house) {
    this.house = house;
    byClass = Multimaps.index(house.things(), Thing::className);
  }

  String of(Thing thing) {
    boolean isAlone = ofClass(thing.className()).size() == 1 || thing.equals(house.character());
    return isAlone ? thing.className() : thing.className() + "_" + thing.id();
  }

  List<Thing> ofClass(String className) {
    return byClass.get(className);
  }

  /** Returns the thing that a name with a number stands for. The number alone is not enough. */
  Optional<Thing> instance(String written) {
    Matcher name = WITH_ID.matcher(ObjectRef.className(written));
    if (!name.matches()) {
      return Optional.empty();
    }
    return house
        .withId(Long.parseLong(name.group(2)))
        .filter(thing -> isSpelt(thing.className(), name.group(1)));
  }

  Optional<String> className(String written) {
    String name = ObjectRef.className(written);
    if (byClass.containsKey(name)) {
      return Optional.of(name);
    }
    return byClass.keySet().stream().filter(known -> isSpelt(known, name)).findFirst();
  }

  /** Returns whether a name has the form of an instance's, with a number that no such thing has. */
  boolean hasWrongNumber(String written) {
    Matcher name = WITH_ID.matcher(ObjectRef.className(written));
    return name.matches() && className(written).isEmpty() && instance(written).isEmpty();
  }

  /** Rewrites each {@code <plate> (1.123)} in a text as {@code plate_123}. */
  String inModelsWords(String text) {
    return NODE_IN_WARY.matcher(text).replaceAll("$1_$2");
  }

  private static boolean isSpelt(String className, String written) {
    return Spelling.normalize(className).equals(Spelling.normalize(written));
  }
}
