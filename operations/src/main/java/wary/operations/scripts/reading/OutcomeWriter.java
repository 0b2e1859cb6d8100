package wary.operations.scripts.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wary.operations.scripts.english.Quantity.Trait;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Counted;
import wary.runtime.home.script.HouseCondition.Is;
import wary.runtime.home.script.HouseCondition.Not;
import wary.runtime.home.script.Selector;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;

/** Words what a command achieved as conditions that are no stricter than the request. */
record OutcomeWriter(Selectors selectors, Referent object, Goal goal) {

  /**
   * Writes the outcome of one command.
   *
   * @param done the things that steps were needed for
   * @param met the candidates that met the goal already
   * @param chose whether this command chose the things, and so could have taken others
   */
  Outcome write(Command command, List<Thing> done, List<Thing> met, boolean chose) {
    Optional<Selector> any = selectors.exactly(object.candidates);
    // With one of several lights, the author should see which was taken.
    boolean anyWillDo =
        any.isPresent()
            && met.isEmpty()
            && !object.isPlural()
            && object.otherThan == null
            && (chose || object.candidates.size() == 1)
            && (!object.isFixed() || object.isTotal());
    Function<Thing, Selector> named = thing -> anyWillDo ? any.get() : selectors.of(thing);
    List<HouseCondition> endState = new ArrayList<>();
    boolean counts =
        goal.test(Selector.WILDCARD)
            .filter(test -> test.subject().equals(Selector.WILDCARD))
            .isPresent();
    if (counts && object.count == Referent.EVERY) {
      selectors
          .covering(object.chosen)
          .forEach(
              things ->
                  endState.add(
                      selectors.things(things).size() == 1
                          ? test(things)
                          : new Counted(Counted.EVERY, test(things), false)));
    } else if (counts
        && any.isPresent()
        && !anyWillDo
        && object.otherThan == null
        && (object.isPlural()
            || object.isTotal()
            || (chose && !object.isFixed() && !done.isEmpty()))) {
      int total = object.isTotal() && chose ? object.count : done.size() + met.size();
      endState.add(total == 1 ? test(any.get()) : new Counted(total, test(any.get()), false));
    } else {
      object.chosen.forEach(thing -> goal.test(named.apply(thing)).ifPresent(endState::add));
    }
    if (counts
        && any.isPresent()
        && object.phrase.quantity().is(Trait.EXACTLY)
        && object.candidates.size() > object.count) {
      endState.add(new Not(new Counted(object.count + 1, test(any.get()), false)));
    }
    if (command.is("SIT|LIE")) {
      endState.add(
          new Is(
              HouseCondition.CHARACTER,
              command.is("SIT") ? ObjectState.SITTING : ObjectState.LYING));
    }
    return new Outcome(
        command,
        endState,
        done.stream().map(thing -> goal.pattern(thing, named.apply(thing))).toList());
  }

  private Atom test(Selector things) {
    return goal.test(things).orElseThrow();
  }
}
