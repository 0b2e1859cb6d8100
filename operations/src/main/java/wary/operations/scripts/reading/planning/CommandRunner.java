package wary.operations.scripts.reading.planning;

import static java.util.Objects.requireNonNull;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.commands.GapListener;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.planning.BlockedException;
import wary.runtime.home.planning.PartialPlan;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Is;
import wary.runtime.home.script.HouseCondition.Not;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;
import wary.runtime.work.Cancellation;

/** Carries out commands in the simulator, and says what then holds. */
public final class CommandRunner {
  private static final int MAX_TIMES = 20;
  private static final List<HouseCondition> STANDING =
      List.of(
          new Not(new Is(HouseCondition.CHARACTER, ObjectState.SITTING)),
          new Not(new Is(HouseCondition.CHARACTER, ObjectState.LYING)));

  private final List<Command> commands;
  private final Selectors selectors;
  private final Affordances affordances;
  private final Prohibitions prohibitions;
  private final PlanDraft plan;
  private final DestinationChooser destinations;
  private final ThingChooser things;
  private final GoalPlanner goals;
  private final List<Outcome> outcomes = new ArrayList<>();

  /** The commands are in the order in which they are to be done. */
  public CommandRunner(Script.Task task, List<Command> commands, Consumer<String> notes) {
    this.commands = commands;
    selectors = new Selectors(task);
    affordances = new Affordances(task);
    prohibitions = new Prohibitions(task, selectors, commands);
    plan = new PlanDraft(task, prohibitions);
    destinations = new DestinationChooser(selectors, commands, notes);
    things = new ThingChooser(plan, prohibitions, commands);
    goals = new GoalPlanner(plan, things, destinations, selectors);
  }

  /** A command that cannot be done is reported, and leaves no step behind. */
  public CommandResults run(GapListener gaps, Cancellation cancellation) {
    for (Command command : commands.stream().filter(each -> !each.isForbidden()).toList()) {
      cancellation.check();
      PartialPlan before = plan.current();
      int known = outcomes.size();
      try {
        repeat(command);
      } catch (GapException e) {
        plan.resetTo(before);
        outcomes.subList(known, outcomes.size()).clear();
        gaps.report(command.clause(), e);
      }
    }
    resumeSeat();
    return new CommandResults(plan, outcomes, prohibitions.conditions());
  }

  private void repeat(Command command) throws GapException {
    int times = command.clause().segment().times();
    boolean leavesATrace =
        command.is(PUT) || Goal.of(command.action()).test(Selector.WILDCARD).isPresent();
    if (times > (leavesATrace ? 1 : MAX_TIMES)) {
      throw GapException.notUnderstood("Wary cannot repeat that " + times + " times");
    }
    try {
      for (int time = 0; time < times; time++) {
        runOnce(command);
      }
    } catch (BlockedException e) {
      throw GapException.cannotBeDone(String.valueOf(e.getMessage()));
    }
  }

  private void runOnce(Command command) throws BlockedException, GapException {
    Referent object = command.object();
    Optional<Command> delivery = command.is("GRAB|FIND") ? delivery(command) : Optional.empty();
    if (object == null) {
      runIntransitive(command);
    } else if (command.is(PUT)) {
      put(command, object);
    } else if (delivery.isPresent()) {
      fetchAhead(command, object, delivery.get());
    } else if (command.is("GRAB") && object.count() > 2) {
      throw GapException.cannotBeDone("the character has two hands");
    } else if (command.is("POUR")) {
      Thing into = destinations.choose(requireNonNull(command.place()), plan.now()).get(0);
      reach(command, object, Goal.pouring(into, selectors.of(into)));
    } else if (command.is("WALK|RUN|FIND")) {
      walk(command, object);
    } else {
      act(command, object);
    }
  }

  private void reach(Command command, Referent object, Goal goal) throws BlockedException {
    outcomes.add(goals.reach(command, object, goal));
  }

  private Stream<Command> later(Command command) {
    return commands.stream()
        .skip(commands.indexOf(command) + 1L)
        .filter(each -> !each.isForbidden());
  }

  private boolean nextIs(Command command, Predicate<Command> test) {
    return later(command).limit(1).anyMatch(test);
  }

  private void runIntransitive(Command command) throws BlockedException {
    boolean standsUp = command.is("STANDUP");
    if (standsUp && !GraphQueries.isSittingOrLying(plan.now())) {
      outcomes.add(new Outcome(command, STANDING, List.of()));
      return;
    }
    plan.perform(GroundStep.of(command.action()));
    outcomes.add(
        new Outcome(
            command, standsUp ? STANDING : List.of(), List.of(StepPattern.of(command.action()))));
  }

  private void put(Command command, Referent object) throws BlockedException, GapException {
    List<Goal> places = destinations.goals(command, plan.now());
    for (Goal goal : places) {
      if (places.size() > 1) {
        // "A plate on every table" takes other plates for each.
        object.chosen().clear();
      }
      reach(command, object, goal);
    }
    boolean moreToLoad =
        nextIs(
            command, next -> next.startsPlace() && Objects.equals(next.place(), command.place()));
    if (command.startsPlace() && !moreToLoad) {
      reach(command, requireNonNull(command.place()), Goal.of("SWITCHON"));
    }
  }

  private Optional<Command> delivery(Command fetch) {
    return later(fetch)
        .filter(each -> each.is(PUT) && Objects.equals(each.object(), fetch.object()))
        .findFirst();
  }

  /**
   * Takes what a later command will put somewhere, as far as the hands allow. That command states
   * the condition.
   */
  private void fetchAhead(Command command, Referent object, Command delivery)
      throws BlockedException, GapException {
    List<Thing> wanted = toFetch(object, destinations.goals(delivery, plan.now()).get(0));
    for (Thing thing : wanted) {
      boolean canTakeIt =
          GraphQueries.freeHand(plan.now()).isPresent() && !GraphQueries.holds(plan.now(), thing);
      if (command.is("FIND") ? wanted.get(0).equals(thing) : canTakeIt) {
        plan.perform(GroundStep.of(command.action(), thing));
        Selector named =
            selectors.exactly(object.candidates()).orElseGet(() -> selectors.of(thing));
        outcomes.add(new Outcome(command, null, List.of(StepPattern.of(command.action(), named))));
      }
    }
  }

  private List<Thing> toFetch(Referent object, Goal goal) {
    List<Thing> candidates = things.candidates(object, goal);
    if (!object.chosen().isEmpty()) {
      return candidates;
    }
    List<Thing> unmet = candidates.stream().filter(thing -> !plan.meets(goal, thing)).toList();
    int missing = ThingChooser.missing(object, candidates.size(), candidates.size() - unmet.size());
    return unmet.stream().limit(missing).toList();
  }

  private void walk(Command command, Referent object) throws BlockedException {
    Outcome outcome = goals.reach(command, object, Goal.walking(command.action(), object.isRoom()));
    boolean isUsedLater =
        later(command)
            .anyMatch(next -> object.equals(next.object()) || object.equals(next.place()));
    outcomes.add(isUsedLater ? outcome.asAMeans() : outcome);

    // A book that is found, and then read on the sofa, is taken along.
    boolean movesOn =
        nextIs(command, next -> next.is("SIT|LIE|WALK") && !object.equals(next.object()));
    boolean isNeededInHand =
        later(command).anyMatch(next -> next.is("READ|DRINK") && object.equals(next.object()));
    if (movesOn && isNeededInHand && !object.isPlural()) {
      plan.hold(object.chosen().get(0));
    }
  }

  private void act(Command command, Referent object) throws BlockedException {
    if (command.is("WATCH") && object.can(affordances.of("SWITCHON"))) {
      reach(command, object, Goal.of("SWITCHON"));
    } else if (command.is("SWITCHON") && isToldAsAStep(command, object)) {
      switchOffIfOn(object);
    } else if (command.is("SIT|LIE")) {
      switchOnWhatIsWatchedNext(command);
    }
    reach(command, object, Goal.of(command.action()));
  }

  /** In "sit down and watch tv", this saves getting up again for the switch. */
  private void switchOnWhatIsWatchedNext(Command sitting) throws BlockedException {
    Optional<Referent> watched =
        later(sitting).findFirst().filter(next -> next.is("WATCH")).map(Command::object);
    if (watched.isEmpty() || !watched.get().can(affordances.of("SWITCHON"))) {
      return;
    }
    Goal on = Goal.of("SWITCHON");
    List<Thing> screens = things.candidates(watched.get(), on);
    if (!screens.isEmpty() && screens.stream().noneMatch(screen -> plan.meets(on, screen))) {
      plan.perform(on.step(screens.get(0)));
    }
  }

  /**
   * "I find the switch and turn it on" tells of that very step, so a light that is on goes off
   * first.
   */
  private boolean isToldAsAStep(Command command, Referent object) {
    return command.clause().isNarrated()
        || commands.stream()
            .filter(other -> other.is("WALK|FIND"))
            .flatMap(other -> Stream.ofNullable(other.object()))
            .anyMatch(visited -> visited.isRoom() || visited.overlaps(object));
  }

  private void switchOffIfOn(Referent object) throws BlockedException {
    Goal on = Goal.of("SWITCHON");
    List<Thing> candidates = things.candidates(object, on);
    boolean allAreOn =
        !candidates.isEmpty() && candidates.stream().allMatch(thing -> plan.meets(on, thing));
    boolean wasSwitchedOn =
        plan.steps().stream()
            .anyMatch(
                step ->
                    step.verb().equals("SWITCHON") && candidates.contains(step.things().get(0)));
    if (allAreOn && !wasSwitchedOn) {
      plan.perform(GroundStep.of("SWITCHOFF", candidates.get(0)));
    }
  }

  /** In "sit down and turn on the tv", the character got up only to reach the switch. */
  private void resumeSeat() {
    Optional<Command> sitting =
        Lists.reverse(outcomes).stream()
            .map(Outcome::command)
            .takeWhile(command -> !command.is("WALK|RUN|STANDUP|" + PUT))
            .filter(command -> command.is("SIT|LIE") && command.object() != null)
            .findFirst();
    if (sitting.isEmpty() || GraphQueries.isSittingOrLying(plan.now())) {
      return;
    }
    Command command = sitting.get();
    try {
      plan.perform(
          GroundStep.of(command.action(), requireNonNull(command.object()).chosen().get(0)));
    } catch (BlockedException e) {
      // The sitting is then required as a step, and not as the end state.
      return;
    }
  }
}
