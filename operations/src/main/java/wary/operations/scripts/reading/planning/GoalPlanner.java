package wary.operations.scripts.reading.planning;

import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.planning.BlockedException;
import wary.runtime.home.planning.Nearby;
import wary.runtime.home.planning.PartialPlan;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Plans the steps that bring a referent's things to one goal. */
final class GoalPlanner {
  private final PlanDraft plan;
  private final ThingChooser things;
  private final DestinationChooser destinations;
  private final Selectors selectors;

  GoalPlanner(
      PlanDraft plan, ThingChooser things, DestinationChooser destinations, Selectors selectors) {
    this.plan = plan;
    this.things = things;
    this.destinations = destinations;
    this.selectors = selectors;
  }

  /** Also chooses the things, if no earlier command has. */
  Outcome reach(Command command, Referent object, Goal goal) throws BlockedException {
    boolean chooses = object.chosen().isEmpty();
    List<Thing> candidates = things.candidates(object, goal);
    if (candidates.isEmpty()) {
      throw tooFew(object, candidates);
    }
    // A walk is taken even if the character is there already.
    List<Thing> met =
        command.is("WALK|RUN|FIND")
            ? List.of()
            : candidates.stream().filter(thing -> plan.meets(goal, thing)).toList();
    int missing = ThingChooser.missing(object, candidates.size(), met.size());
    List<Thing> unmet = candidates.stream().filter(thing -> !met.contains(thing)).toList();
    List<Thing> done = performOnSome(command, goal, unmet, missing);
    if (done.size() < missing) {
      throw tooFew(object, candidates);
    }
    if (chooses) {
      object.chosen().addAll(done);
      int wanted =
          object.count() == Referent.EVERY ? met.size() : Math.max(0, object.count() - done.size());
      met.stream().limit(wanted).forEach(object.chosen()::add);
    }
    if (command.is(PUT)) {
      things.reserve(object.chosen());
    }
    return new OutcomeWriter(selectors, object, goal).write(command, done, met, chooses);
  }

  private static BlockedException tooFew(Referent object, List<Thing> allowed) {
    return new BlockedException(
        allowed.size() < object.candidates().size()
            ? "another part of the description rules it out"
            : "there are too few things for \"" + object.phrase().words() + '"');
  }

  /** Passes over a thing that is blocked, and fails for it only if the others are too few. */
  private List<Thing> performOnSome(Command command, Goal goal, List<Thing> candidates, int wanted)
      throws BlockedException {
    List<Thing> done = new ArrayList<>();
    List<BlockedException> failures = new ArrayList<>();
    for (Thing thing : candidates) {
      if (done.size() >= wanted) {
        break;
      }
      PartialPlan before = plan.current();
      try {
        prepare(command, thing);
        plan.perform(goal.step(thing));
        done.add(thing);
      } catch (BlockedException e) {
        plan.resetTo(before);
        failures.add(e);
      }
    }
    if (done.size() < wanted && !failures.isEmpty()) {
      throw failures.get(0);
    }
    return done;
  }

  /** Takes the tool and the thing in hand, and goes to where the action is to be done. */
  private void prepare(Command command, Thing thing) throws BlockedException {
    Referent site = command.is(PUT + "|POUR") ? null : command.place();
    if (command.tool() != null) {
      plan.hold(Collections.min(command.tool().candidates(), Nearby.first(plan.now())));
    }
    if ((site != null || command.is("EAT")) && thing.has(Property.GRABBABLE)) {
      plan.hold(thing);
    }
    approach(command, thing);
    if (site != null) {
      Thing place = destinations.choose(site, plan.now()).get(0);
      if (!Locations.supports(plan.now(), plan.now().character()).contains(place)) {
        plan.perform(GroundStep.of(place.has(Property.SITTABLE) ? "SIT" : "WALK", place));
      }
    }
  }

  /** A character on its feet walks up to what it looks at. A seated one finds what is in reach. */
  private void approach(Command command, Thing thing) throws BlockedException {
    boolean isSeated = GraphQueries.isSittingOrLying(plan.now());
    boolean isNear = GraphQueries.isNear(plan.now(), thing);
    if (command.is("TURNTO|LOOKAT|POINTAT") && !isSeated && !isNear) {
      plan.perform(GroundStep.of("WALK", thing));
    } else if (command.is("TYPE|SWITCHON|SWITCHOFF") && isSeated && isNear && isUntouched(thing)) {
      plan.perform(GroundStep.of("FIND", thing));
    }
  }

  private boolean isUntouched(Thing thing) {
    return plan.steps().stream().noneMatch(step -> step.things().contains(thing));
  }
}
