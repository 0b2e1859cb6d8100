package wary.runtime.home.simulator;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.MissingObjectExplainer;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Finds the things that a selector names. The answer is the same at every point of a run. */
public final class SelectorResolver {
  private final Script.Task task;
  private final Map<ObjectRef, Thing> binding;
  private final boolean countsNumbers;
  private final Map<Selector, List<Thing>> resolved = new ConcurrentHashMap<>();

  /**
   * Resolves the names of one run.
   *
   * @param countsNumbers whether a number that no step bound means the n-th such thing, or any
   */
  SelectorResolver(Script.Task task, Map<ObjectRef, Thing> binding, boolean countsNumbers) {
    this.task = task;
    this.binding = binding;
    this.countsNumbers = countsNumbers;
  }

  public List<Thing> things(Selector selector) {
    List<Thing> known = resolved.get(selector);
    if (known == null) {
      known = resolve(selector);
      resolved.put(selector, known);
    }
    return known;
  }

  /** In a pattern, a bare {@code _} stands for any object, and not only for what can be grabbed. */
  public boolean matches(StepPattern pattern, GroundStep step) {
    if (pattern.objects().size() > step.things().size()) {
      return false;
    }
    for (int at = 0; at < pattern.objects().size(); at++) {
      Selector wanted = pattern.objects().get(at);
      if (!wanted.equals(Selector.WILDCARD) && !things(wanted).contains(step.things().get(at))) {
        return false;
      }
    }
    String performed = ActionTable.of(task.target()).performed(step.byClass()).verb();
    return pattern.verbs().stream()
        .anyMatch(
            verb ->
                ActionTable.areSameAction(verb, step.verb())
                    || ActionTable.areSameAction(verb, performed));
  }

  /** Says why a selector names nothing. */
  public String explainMissing(Selector selector) {
    Selector place = selector.place();
    if (!selector.isOfAnyClass() && named(selector.ref()).isEmpty()) {
      return MissingObjectExplainer.explain(task.house(), task.numbering(), selector.ref());
    }
    if (place != null && things(place).isEmpty()) {
      return explainMissing(place);
    }
    String subject =
        selector.isOfAnyClass() ? "nothing that can be grabbed" : "no " + selector.ref();
    return subject + (place == null ? " is in this house" : " starts in or on " + place);
  }

  /** Returns whether the selector gives an id that no node has. */
  boolean hasUnknownId(Selector selector) {
    return selector
        .refs()
        .anyMatch(ref -> ref.fixedId(task.numbering()) != ObjectRef.NONE && named(ref).isEmpty());
  }

  private List<Thing> resolve(Selector selector) {
    HouseState start = task.start().state();
    List<Thing> ofClass =
        selector.isOfAnyClass()
            ? task.house().things().stream().filter(each -> each.has(Property.GRABBABLE)).toList()
            : named(selector.ref());
    if (selector.place() == null) {
      return ofClass;
    }
    List<Thing> places = things(selector.place());
    return ofClass.stream()
        .filter(thing -> places.stream().anyMatch(place -> Locations.isInOrOn(start, thing, place)))
        .toList();
  }

  /**
   * With no number, a name means any such object. With a number that no step bound, it means the
   * n-th such object, as in a given.
   */
  private List<Thing> named(ObjectRef ref) {
    if (ref.equals(HouseCondition.CHARACTER.ref())) {
      return List.of(task.house().character());
    }
    List<Thing> described = task.start().conditionCandidates(ref, task.numbering());
    if (ref.fixedId(task.numbering()) != ObjectRef.NONE || task.start().pinned().containsKey(ref)) {
      return described;
    }
    Thing bound = binding.get(ref);
    if (bound != null) {
      return List.of(bound);
    }
    if (ref.isNumbered() && countsNumbers) {
      boolean exists = ref.number() >= 1 && ref.number() <= described.size();
      return exists ? List.of(described.get((int) ref.number() - 1)) : List.of();
    }
    Stream<Thing> usedUnderThatName =
        binding.entrySet().stream()
            .filter(entry -> entry.getKey().name().equals(ref.name()))
            .map(Map.Entry::getValue);
    return Stream.concat(usedUnderThatName, described.stream()).distinct().toList();
  }
}
