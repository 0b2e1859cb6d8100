package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wary.operations.scripts.english.Quantity.Trait;
import wary.runtime.home.planning.BlockedException;
import wary.runtime.home.planning.Nearby;
import wary.runtime.home.planning.PartialPlan;
import wary.runtime.home.planning.StepPlanner;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Is;
import wary.runtime.home.script.HouseCondition.Not;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Carries out commands in the simulator. It chooses their things, and says what then holds. */
final class CommandRunner {
  private static final int MAX_TIMES = 20;

  private final ConditionEvaluator atStart;
  private final Selectors selectors;
  private final Prohibitions prohibitions;
  private final StepPlanner planner;
  private final DestinationChooser destinations;
  private final Affordances affordances;
  private final List<Command> commands;
  private final List<Outcome> outcomes = new ArrayList<>();

  /** These meet an earlier command, so a later one takes others if it can. */
  private final Set<Thing> spokenFor = new HashSet<>();

  private PartialPlan plan;

  /** The commands are in the order in which they are to be done. */
  CommandRunner(Script.Task task, List<Command> commands, Consumer<String> notes) {
    this.commands = commands;
    atStart = ConditionEvaluator.atStart(task);
    selectors = new Selectors(task);
    affordances = new Affordances(task);
    prohibitions = new Prohibitions(task, selectors, commands);
    planner = new StepPlanner(task.target(), prohibitions);
    destinations = new DestinationChooser(selectors, commands, notes);
    plan = PartialPlan.empty(task.start().state());
  }

  /** VirtualHome's scripts begin by entering the room where the work is, so these do too. */
  List<GroundStep> steps(boolean entersRoom) {
    HouseState start = atStart.state();
    Optional<GroundStep> entering =
        plan.steps().stream()
            .limit(entersRoom ? 1 : 0)
            .filter(step -> step.verb().matches("WALK|FIND") && !step.things().get(0).isRoom())
            .flatMap(step -> Locations.room(start, step.things().get(0)).stream())
            .filter(room -> !Locations.isIn(start, start.character(), room))
            .map(room -> GroundStep.of("WALK", room))
            .findFirst();
    return Stream.concat(entering.stream(), plan.steps().stream()).toList();
  }

  List<HouseCondition> conditions(boolean isOrdered) {
    return Stream.concat(
            Outcome.conditions(outcomes, now(), isOrdered).stream(),
            prohibitions.conditions().stream())
        .toList();
  }

  List<HouseCondition> stepConditions(boolean isOrdered) {
    return Stream.concat(
            Outcome.stepConditions(outcomes, isOrdered).stream(),
            prohibitions.conditions().stream())
        .toList();
  }

  private ConditionEvaluator now() {
    return atStart.at(plan.now(), plan.steps());
  }

  /** Leaves no step behind if the command cannot be done. */
  void run(Command command) throws GapException {
    PartialPlan before = plan;
    int known = outcomes.size();
    int times = command.clause.segment.times();
    try {
      if (times > MAX_TIMES
          || (times > 1
              && (command.is(Command.PUT)
                  || Goal.of(command.action).test(Selector.WILDCARD).isPresent()))) {
        throw GapException.notUnderstood("Wary cannot repeat that " + times + " times");
      }
      for (int time = 0; time < times; time++) {
        runOnce(command);
      }
    } catch (BlockedException | GapException e) {
      plan = before;
      outcomes.subList(known, outcomes.size()).clear();
      throw e instanceof GapException gap
          ? gap
          : GapException.cannotBeDone(String.valueOf(e.getMessage()));
    }
  }

  /** In "sit down and turn on the tv", the character got up only to reach the switch. */
  void resumeSeat() {
    for (Outcome outcome : Lists.reverse(outcomes)) {
      Command command = outcome.command();
      if (command.is("WALK|RUN|STANDUP|" + Command.PUT)) {
        return;
      }
      if (command.is("SIT|LIE") && command.object != null) {
        try {
          plan =
              GraphQueries.isSittingOrLying(plan.now())
                  ? plan
                  : planner.perform(
                      plan, GroundStep.of(command.action, command.object.chosen.get(0)));
        } catch (BlockedException e) {
          // The sitting is then required as a step, and not as the end state.
          return;
        }
        return;
      }
    }
  }

  private void runOnce(Command command) throws BlockedException, GapException {
    Referent object = command.object;
    if (object == null) {
      boolean needless = command.is("STANDUP") && !GraphQueries.isSittingOrLying(plan.now());
      plan = needless ? plan : planner.perform(plan, GroundStep.of(command.action));
      List<HouseCondition> standing =
          List.of(
              new Not(new Is(HouseCondition.CHARACTER, ObjectState.SITTING)),
              new Not(new Is(HouseCondition.CHARACTER, ObjectState.LYING)));
      outcomes.add(
          new Outcome(
              command,
              command.is("STANDUP") ? standing : List.of(),
              needless ? List.of() : List.of(StepPattern.of(command.action))));
    } else if (command.is(Command.PUT)) {
      put(command, object);
    } else if (command.is("GRAB|FIND") && delivery(command).isPresent()) {
      fetchAhead(command, object, delivery(command).get());
    } else if (command.is("GRAB") && object.count > 2) {
      throw GapException.cannotBeDone("the character has two hands");
    } else if (command.is("POUR")) {
      Thing into = destinations.choose(requireNonNull(command.place), plan.now()).get(0);
      reach(command, object, Goal.pouring(into, selectors.of(into)));
    } else if (command.is("WALK|RUN|FIND")) {
      reach(command, object, Goal.walking(command.action, object.isRoom()));
      if (later(command)
          .anyMatch(next -> object.equals(next.object) || object.equals(next.place))) {
        outcomes.add(outcomes.remove(outcomes.size() - 1).asAMeans());
      }
      boolean sitsFirst =
          later(command)
              .limit(1)
              .anyMatch(next -> next.is("SIT|LIE|WALK") && !object.equals(next.object));
      if (sitsFirst
          && !object.isPlural()
          && later(command).anyMatch(next -> next.is("READ|DRINK") && object.equals(next.object))) {
        // A book that is found, and then read on the sofa, is taken along.
        plan = holding(plan, object.chosen.get(0));
      }
    } else {
      if (command.is("WATCH") && object.can(affordances.of("SWITCHON"))) {
        reach(command, object, Goal.of("SWITCHON"));
      }
      undoIfNarrated(command, object);
      reach(command, object, Goal.of(command.action));
    }
  }

  /**
   * "I find the switch and turn it on" tells of that very step, so a light that is on goes off
   * first.
   */
  private void undoIfNarrated(Command command, Referent object) throws BlockedException {
    Goal goal = Goal.of(command.action);
    boolean tells =
        command.clause.isNarrated
            || commands.stream()
                .anyMatch(
                    other ->
                        other.is("WALK|FIND")
                            && other.object != null
                            && (other.object.isRoom()
                                || other.object.can(object.candidates::contains)));
    List<Thing> things = object.chosen.isEmpty() ? candidates(object, goal) : object.chosen;
    if (tells
        && command.is("SWITCHON")
        && !things.isEmpty()
        && things.stream().allMatch(thing -> meets(goal, thing))
        && plan.steps().stream()
            .noneMatch(
                step -> step.verb().equals("SWITCHON") && things.contains(step.things().get(0)))) {
      plan = planner.perform(plan, GroundStep.of("SWITCHOFF", things.get(0)));
    }
  }

  private void put(Command command, Referent object) throws BlockedException, GapException {
    List<Goal> goals = destinations.goals(command, plan.now());
    for (Goal goal : goals) {
      if (goals.size() > 1) {
        object.chosen.clear();
      }
      reach(command, object, goal);
    }
    boolean moreToLoad =
        later(command)
            .limit(1)
            .anyMatch(next -> next.startsPlace && Objects.equals(next.place, command.place));
    if (command.startsPlace && !moreToLoad) {
      reach(command, requireNonNull(command.place), Goal.of("SWITCHON"));
    }
  }

  private Stream<Command> later(Command command) {
    return commands.stream().skip(commands.indexOf(command) + 1L).filter(each -> !each.forbidden);
  }

  private Optional<Command> delivery(Command fetch) {
    return later(fetch)
        .filter(each -> each.is(Command.PUT) && Objects.equals(each.object, fetch.object))
        .findFirst();
  }

  /**
   * Takes what a later command will put somewhere, as far as the hands allow. That command states
   * the condition.
   */
  private void fetchAhead(Command command, Referent object, Command delivery)
      throws BlockedException, GapException {
    Goal goal = destinations.goals(delivery, plan.now()).get(0);
    List<Thing> wanted =
        object.chosen.isEmpty()
            ? candidates(object, goal).stream().filter(thing -> !meets(goal, thing)).toList()
            : object.chosen;
    for (Thing thing :
        wanted.stream()
            .limit(object.chosen.isEmpty() ? missing(object, goal) : wanted.size())
            .toList()) {
      if (command.is("FIND")
          ? wanted.get(0).equals(thing)
          : GraphQueries.freeHand(plan.now()).isPresent()
              && !GraphQueries.holds(plan.now(), thing)) {
        plan = planner.perform(plan, GroundStep.of(command.action, thing));
        Selector named = selectors.exactly(object.candidates).orElseGet(() -> selectors.of(thing));
        outcomes.add(new Outcome(command, null, List.of(StepPattern.of(command.action, named))));
      }
    }
  }

  private boolean meets(Goal goal, Thing thing) {
    return goal.test(Selector.node(thing, 1)).filter(now()::holds).isPresent();
  }

  /** Returns the things that the referent may still come to mean, the best first. */
  private List<Thing> candidates(Referent object, Goal goal) {
    Referent other = object.otherThan;
    List<Thing> excluded =
        other == null
            ? List.of()
            : other.chosen.isEmpty() && other.candidates.size() < object.candidates.size()
                ? other.candidates
                : other.chosen;
    List<String> classes =
        object.phrase.noun() == null || object.phrase.noun().isCategory()
            ? List.of()
            : object.candidates.stream().map(Thing::className).distinct().toList();
    return object.candidates.stream()
        .filter(
            thing ->
                !excluded.contains(thing)
                    && !prohibitions.excepts(plan, goal.step(thing))
                    && goal.step(thing).things().lastIndexOf(thing) == 0)
        .sorted(
            Comparator.<Thing, Boolean>comparing(thing -> !GraphQueries.holds(plan.now(), thing))
                .thenComparing(spokenFor::contains)
                .thenComparing(thing -> classes.indexOf(thing.className()))
                .thenComparing(
                    thing ->
                        Furniture.isPartOfTheRoom(thing)
                            || (classes.isEmpty()
                                && goal.step(thing).verb().matches("SIT|LIE")
                                && !thing
                                    .className()
                                    .matches(
                                        goal.step(thing).verb().equals("SIT")
                                            ? "sofa|couch|chair"
                                            : "bed")))
                .thenComparing(thing -> !isWithinReachOfNext(thing, goal))
                .thenComparing(Nearby.first(plan.now())))
        .toList();
  }

  /** For "sit down and type", the seat to take is the one at the keyboard. */
  private boolean isWithinReachOfNext(Thing seat, Goal goal) {
    return goal.step(seat).verb().equals("SIT")
        && commands.stream()
            .filter(each -> each.is("TYPE|SWITCHON|WATCH"))
            .flatMap(each -> Stream.ofNullable(each.object))
            .anyMatch(
                used ->
                    used.can(
                        thing ->
                            plan.now().has(seat, Relation.CLOSE, thing)
                                || plan.now().has(seat, Relation.FACING, thing)));
  }

  /** Returns how many more things must come to meet the goal. */
  private int missing(Referent object, Goal goal) {
    List<Thing> candidates = candidates(object, goal);
    int met = (int) candidates.stream().filter(thing -> meets(goal, thing)).count();
    if (object.count == Referent.EVERY) {
      return candidates.size() - met;
    }
    boolean singleIsThere =
        object.count == 1
            && !object.phrase.quantity().is(Trait.MORE)
            && met == candidates.size()
            && met > 0;
    return object.isTotal() ? Math.max(0, object.count - met) : singleIsThere ? 0 : object.count;
  }

  /** Brings the referent's things to the goal, and chooses them if no earlier command has. */
  private void reach(Command command, Referent object, Goal goal) throws BlockedException {
    boolean fresh = object.chosen.isEmpty();
    List<Thing> candidates = fresh ? candidates(object, goal) : List.copyOf(object.chosen);
    boolean moves = command.is("WALK|RUN|FIND");
    List<Thing> met = candidates.stream().filter(thing -> !moves && meets(goal, thing)).toList();
    int missing =
        fresh && !moves
            ? missing(object, goal)
            : fresh && object.count != Referent.EVERY
                ? object.count
                : candidates.size() - met.size();
    List<Thing> done = new ArrayList<>();
    BlockedException blocked = null;
    for (Thing thing : candidates) {
      if (done.size() < missing && !met.contains(thing)) {
        try {
          plan = planner.perform(prepared(command, thing), goal.step(thing));
          done.add(thing);
        } catch (BlockedException e) {
          blocked = blocked == null ? e : blocked;
        }
      }
    }
    if (done.size() < missing || candidates.isEmpty()) {
      boolean forbidden = candidates.size() < object.candidates.size();
      throw blocked != null
          ? blocked
          : new BlockedException(
              forbidden
                  ? "another part of the description rules it out"
                  : "there are too few things for \"" + object.phrase.words() + '"');
    }
    if (fresh) {
      object.chosen.addAll(done);
      met.stream()
          .limit(
              object.count == Referent.EVERY ? met.size() : Math.max(0, object.count - done.size()))
          .forEach(object.chosen::add);
    }
    if (command.is(Command.PUT)) {
      spokenFor.addAll(object.chosen);
    }
    outcomes.add(new OutcomeWriter(selectors, object, goal).write(command, done, met, fresh));
  }

  /** Takes the tool and the thing in hand, and goes to where the action is to be done. */
  private PartialPlan prepared(Command command, Thing thing) throws BlockedException {
    PartialPlan ready = plan;
    Referent site = command.is(Command.PUT + "|POUR") ? null : command.place;
    if (command.tool != null) {
      ready = holding(ready, Collections.min(command.tool.candidates, Nearby.first(ready.now())));
    }
    if ((site != null || command.is("EAT")) && thing.has(Property.GRABBABLE)) {
      ready = holding(ready, thing);
    }
    if (command.is("TURNTO|LOOKAT|POINTAT")
        && !GraphQueries.isNear(ready.now(), thing)
        && !GraphQueries.isSittingOrLying(ready.now())) {
      ready = planner.perform(ready, GroundStep.of("WALK", thing));
    }
    if (command.is("TYPE|SWITCHON|SWITCHOFF")
        && GraphQueries.isSittingOrLying(ready.now())
        && GraphQueries.isNear(ready.now(), thing)
        && ready.steps().stream().noneMatch(step -> step.things().contains(thing))) {
      ready = planner.perform(ready, GroundStep.of("FIND", thing));
    }
    if (site != null) {
      Thing place = destinations.choose(site, ready.now()).get(0);
      boolean seated = Locations.supports(ready.now(), ready.now().character()).contains(place);
      ready =
          seated
              ? ready
              : planner.perform(
                  ready, GroundStep.of(place.has(Property.SITTABLE) ? "SIT" : "WALK", place));
    }
    return ready;
  }

  private PartialPlan holding(PartialPlan before, Thing thing) throws BlockedException {
    return GraphQueries.holds(before.now(), thing)
        ? before
        : planner.perform(before, GroundStep.of("GRAB", thing));
  }
}
