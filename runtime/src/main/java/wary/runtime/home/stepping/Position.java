package wary.runtime.home.stepping;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.ClassAliases;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/**
 * Holds all that the next step of a run depends on. Unlike a whole script's search, a run that is
 * stepped cannot go back, so a name keeps the first thing for which its step passed.
 *
 * @param here the house, with the things that names stand for so far
 * @param numbering null to read a number as an id wherever it is that of such a thing
 */
public record Position(StartState here, @Nullable Numbering numbering) {
  private static final ActionTable ACTIONS = ActionTable.of(Target.SYMBOLIC);

  /** Says what came of a step. */
  public sealed interface Attempt {}

  /** The step passed, with its names standing for these things. */
  public record Passed(Position next, List<Thing> things) implements Attempt {}

  /** The step failed, for a reason that the message gives in words. */
  public record Failed(FailureReason reason, String message) implements Attempt {}

  public HouseState state() {
    return here.state();
  }

  public Attempt take(Step step) {
    Position named = naming(step);
    Script script = named.script(step);
    ScriptOutcome outcome = Simulator.run(script);
    ObjectRef fresh = named.freshName(step);
    if (fresh != null
        && outcome.executable()
        && named.isTaken(fresh, outcome.binding().get(fresh))) {
      // A whole script's search gives <plate> (2) another plate as soon as a later step needs it.
      for (Thing other : script.task().candidates(fresh)) {
        if (!named.isTaken(fresh, other)
            && named.pinning(fresh, other).take(step) instanceof Passed passed) {
          return passed;
        }
      }
    }
    StepFailure failure = outcome.failure();
    if (failure != null) {
      return new Failed(failure.reason(), FailureExplainer.explain(script, failure, state()));
    }
    List<Thing> things = outcome.things(script, step);
    StartState next = new StartState(outcome.last(), here.pinned(), here.found());
    for (int at = 0; at < things.size(); at++) {
      ObjectRef ref = step.objects().get(at);
      if (ref.isDotted()) {
        ObjectRef instance = ObjectRef.numbered(ref.name(), ref.number());
        boolean decides =
            !next.pinned().containsKey(instance)
                && ClassAliases.standsFor(ref.name(), things.get(at));
        next = decides ? next.pinning(instance, things.get(at), false) : next;
      } else if (ref.equals(fresh)
          || (here.pinned().containsKey(ref) && !here.found().contains(ref))) {
        next = next.pinning(ref, things.get(at), true);
      }
    }
    return new Passed(new Position(next, numbering), things);
  }

  /** Returns the script of that one step, which starts here. */
  public Script script(Step step) {
    return new Script(naming(step).task(), List.of(step));
  }

  public Script.Task task() {
    return Script.Task.of(here, Objects.requireNonNullElse(numbering, Numbering.INSTANCES));
  }

  /** Returns this position with each new name of the step given the thing that a walk would. */
  public Position settling(Step step) {
    Position settled = naming(step);
    for (ObjectRef ref : step.objects()) {
      if (settled.isOpen(ref) && settled.take(Step.of("WALK", ref)) instanceof Passed walked) {
        settled = settled.pinning(ref, walked.things().get(0));
      }
    }
    return settled;
  }

  /** Returns this position with the step's ids, if any, standing for their things. */
  public Position naming(Step step) {
    if (numbering != null) {
      return this;
    }
    StartState named = here;
    for (ObjectRef ref : step.objects()) {
      Thing node = isOpen(ref) ? state().house().withId(ref.number()).orElse(null) : null;
      if (node != null && ClassAliases.standsFor(ref.name(), node)) {
        named = named.pinning(ref, node, true);
      }
    }
    return new Position(named, null);
  }

  private boolean isOpen(ObjectRef ref) {
    return numbering != Numbering.IDS && !ref.isDotted() && !here.pinned().containsKey(ref);
  }

  /** Returns the name that the step itself binds, unless it stands for a thing already. */
  private @Nullable ObjectRef freshName(Step step) {
    int at = ACTIONS.find(step.verb()).map(Action::boundPosition).orElse(-1);
    return at >= 0 && at < step.objects().size() && isOpen(step.objects().get(at))
        ? step.objects().get(at)
        : null;
  }

  private boolean isTaken(ObjectRef ref, @Nullable Thing thing) {
    return here.pinned().entrySet().stream()
        .anyMatch(
            other -> other.getValue().equals(thing) && other.getKey().name().equals(ref.name()));
  }

  private Position pinning(ObjectRef ref, Thing thing) {
    return new Position(here.pinning(ref, thing, false), numbering);
  }
}
