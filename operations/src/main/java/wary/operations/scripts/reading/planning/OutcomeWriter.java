package wary.operations.scripts.reading.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Counted;
import wary.runtime.home.script.HouseCondition.Is;
import wary.runtime.home.script.HouseCondition.Not;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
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
    Optional<Selector> any = selectors.exactly(object.candidates());
    boolean anyWillDo = any.isPresent() && met.isEmpty() && isInterchangeable(chose);
    Function<Thing, Selector> named = thing -> anyWillDo ? any.get() : selectors.of(thing);

    List<HouseCondition> endState = new ArrayList<>();
    if (isCountable() && object.count() == Referent.EVERY) {
      selectors.covering(object.chosen()).forEach(things -> endState.add(testOfAll(things)));
    } else if (any.isPresent() && !anyWillDo && asksForANumber(chose && !done.isEmpty())) {
      int total = object.isTotal() && chose ? object.count() : done.size() + met.size();
      endState.add(total == 1 ? test(any.get()) : new Counted(total, test(any.get()), false));
    } else {
      object.chosen().forEach(thing -> goal.test(named.apply(thing)).ifPresent(endState::add));
    }
    if (any.isPresent() && forbidsOneMore()) {
      endState.add(new Not(new Counted(object.count() + 1, test(any.get()), false)));
    }
    if (command.is("SIT|LIE")) {
      ObjectState posture = command.is("SIT") ? ObjectState.SITTING : ObjectState.LYING;
      endState.add(new Is(HouseCondition.CHARACTER, posture));
    }
    List<StepPattern> actions =
        done.stream().map(thing -> goal.pattern(thing, named.apply(thing))).toList();
    return new Outcome(command, endState, actions);
  }

  /** Any mug will do, but with one of several lights, the author should see which was taken. */
  private boolean isInterchangeable(boolean chose) {
    return !object.isPlural()
        && object.otherThan() == null
        && (chose || object.candidates().size() == 1)
        && (!object.isFixed() || object.isTotal());
  }

  /** A condition can count its subject, and the subject of "holds" is the character. */
  private boolean isCountable() {
    return goal.test(Selector.WILDCARD)
        .filter(test -> test.subject().equals(Selector.WILDCARD))
        .isPresent();
  }

  private boolean asksForANumber(boolean addedSome) {
    return isCountable()
        && object.otherThan() == null
        && (object.isPlural() || object.isTotal() || (addedSome && !object.isFixed()));
  }

  private boolean forbidsOneMore() {
    return isCountable()
        && object.phrase().quantity().is(Trait.EXACTLY)
        && object.candidates().size() > object.count();
  }

  private HouseCondition testOfAll(Selector things) {
    return selectors.things(things).size() == 1
        ? test(things)
        : new Counted(Counted.EVERY, test(things), false);
  }

  private Atom test(Selector things) {
    return goal.test(things).orElseThrow();
  }
}
