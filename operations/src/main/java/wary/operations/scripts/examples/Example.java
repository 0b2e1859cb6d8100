package wary.operations.scripts.examples;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Step;

/**
 * A worked script. Its objects are numbered as instances, whatever house it was written for.
 *
 * @param expectations the {@code expect} conditions of a Wary script; other formats have none
 */
public record Example(String description, List<Step> steps, List<HouseCondition> expectations) {
  public Example {
    List<ObjectRef> seen =
        steps.stream().flatMap(step -> step.objects().stream()).distinct().toList();
    Multiset<String> counts = HashMultiset.create();
    Map<ObjectRef, ObjectRef> instances =
        Maps.toMap(seen, ref -> ObjectRef.numbered(ref.name(), counts.add(ref.name(), 1) + 1));
    steps = steps.stream().map(step -> step.withObjects(instances::get)).toList();
    ConditionRenumberer renumberer = new ConditionRenumberer(instances);
    expectations = expectations.stream().map(condition -> condition.accept(renumberer)).toList();
  }

  public Example(String description, List<Step> steps) {
    this(description, steps, List.of());
  }

  /** Returns a key that ignores a description's case and punctuation. */
  static String key(String description) {
    return description.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]+", " ").strip();
  }

  /** Stored runs hash this text, so it must not change for an example without conditions. */
  String text() {
    List<String> conditions = expectations.stream().map(ConditionWriter::write).toList();
    return ("Example[description=" + description + ", steps=" + steps)
        + (conditions.isEmpty() ? "]" : ", expectations=" + conditions + "]");
  }
}
