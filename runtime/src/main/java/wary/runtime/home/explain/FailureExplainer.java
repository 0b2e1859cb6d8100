package wary.runtime.home.explain;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.queries.StatePhrases;
import wary.runtime.home.script.MissingObjectExplainer;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;
import wary.runtime.text.Spelling;

/** Explains why a step fails: which precondition does not hold, and how things really are. */
public final class FailureExplainer {
  private FailureExplainer() {}

  public static String explain(Script script, StepFailure failure, HouseState now) {
    Step step = script.steps().get(failure.index());
    if (failure.unmet() != null) {
      return unmet(step, failure.unmet(), now);
    }
    if (failure.missing() != null) {
      return notFound(script.task(), failure.missing(), now);
    }
    return rejected(step, failure.reason(), script.task().target());
  }

  private static String rejected(Step step, FailureReason reason, Target target) {
    ActionTable table = ActionTable.of(target);
    String verb = "[" + step.verb() + "]";
    if (reason == FailureReason.UNSUPPORTED_ACTION) {
      return "the symbolic simulator cannot run " + verb + "; use [LOOKAT]";
    }
    String elsewhere =
        Arrays.stream(Target.values())
            .filter(other -> ActionTable.of(other).rejection(step).isEmpty())
            .findFirst()
            .map(other -> "; target " + other.word() + " accepts this step")
            .orElse("");
    if (reason == FailureReason.WRONG_ARITY) {
      Action action = table.find(step.verb()).orElseThrow();
      String takes = English.count(action.arity(), "object") + ", as in " + action.usage();
      return verb + " takes " + takes + ", but has " + step.objects().size() + elsewhere;
    }
    if (step.verb().equals("READ")) {
      List<String> names =
          ActionTable.readableNames().stream().map(name -> "<" + name + ">").toList();
      return "target " + target.word() + " can only read a " + English.either(names) + elsewhere;
    }
    if (!elsewhere.isEmpty() || reason == FailureReason.ACTION_NOT_IN_TARGET) {
      return verb + " is not an action of target " + target.word() + elsewhere;
    }
    return "there is no action "
        + verb
        + table
            .meantBy(step.verb())
            .map(meant -> "; did you mean [" + meant.name() + "]?")
            .orElseGet(() -> Spelling.didYouMean(step.verb(), table.names(), "[%s]"));
  }

  private static String notFound(Script.Task task, ObjectRef ref, HouseState now) {
    List<Thing> candidates = task.candidates(ref);
    return candidates.isEmpty()
        ? MissingObjectExplainer.explain(now.house(), task.numbering(), ref)
        : ref
            + " has not been walked to or found yet; "
            + Locations.sentence(now, candidates.get(0));
  }

  public static String unmet(Step step, Precondition.Unmet unmet, HouseState now) {
    Precondition precondition = unmet.precondition();
    Thing thing = unmet.thing();
    String verb = "[" + step.verb() + "]";
    String where = Locations.sentence(now, thing);
    String whereCharacterIs = Locations.sentence(now, now.character());
    return switch (precondition.kind()) {
      case NEAR ->
          "the character is not close to %s: %s, and %s".formatted(thing, where, whereCharacterIs);
      case FREE_HAND -> verb + " needs a free hand, but " + StatePhrases.hands(now);
      case HELD -> "the character is not holding " + thing + ": " + where;
      case HOLDING_ANYTHING ->
          verb + " needs something in hand, such as a towel, but " + StatePhrases.hands(now);
      case HOLDING_KNIFE -> verb + " needs a knife in hand, but " + StatePhrases.hands(now);
      case TAKEN -> thing + " was not taken from anywhere, so it cannot be put back: " + where;
      case NOT_TAKEN -> thing + " was already grabbed: " + where;
      case NOT_ENCLOSED ->
          thing
              + " is inside "
              + GraphQueries.closedContainer(now, thing).orElseThrow()
              + ", which is closed";
      case RIGHT_KIND, EDIBLE ->
          "%s needs something that is %s, and %s is not"
              .formatted(verb, precondition.requirement(), thing);
      case IN_STATE -> alreadyDone(verb, thing, Objects.requireNonNull(precondition.state()), now);
      case OPENED ->
          "%s needs %s to be open, but %s"
              .formatted(verb, thing, StatePhrases.state(now, thing, ObjectState.OPEN));
      case NOT_RUNNING -> thing + " cannot be opened while it is on";
      case NOT_UNPLUGGED -> thing + " cannot be switched on while it is unplugged";
      case OTHER_POSTURE, SITTING_OR_LYING ->
          "%s needs the character to be %s, but %s"
              .formatted(verb, precondition.requirement(), StatePhrases.posture(now));
      case FACING -> "the character is not facing " + thing + ": " + where;
      case IN_A_ROOM -> thing + " is in no room";
      case SAME_ROOM ->
          "%s is in another room: %s, and %s".formatted(thing, where, whereCharacterIs);
      case VACANT -> occupied(thing, now);
      case WORN -> "the character is not wearing " + thing + ": " + where;
    };
  }

  private static String alreadyDone(String verb, Thing thing, ObjectState needed, HouseState now) {
    return now.is(thing, needed.opposite())
        ? thing + " is already " + needed.opposite().phrase()
        : "%s needs %s to be %s, but %s"
            .formatted(verb, thing, needed.phrase(), StatePhrases.state(now, thing, needed));
  }

  private static String occupied(Thing seat, HouseState now) {
    List<Thing> occupants = now.sources(Relation.ON, seat);
    return seat
        + " has no place left: it is taken by "
        + English.all(occupants.stream().map(Thing::toString).toList())
        + (occupants.contains(now.character())
            ? " (VirtualHome keeps a place taken after standing up)"
            : "");
  }
}
