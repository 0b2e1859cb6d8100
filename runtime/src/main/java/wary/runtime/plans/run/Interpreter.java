package wary.runtime.plans.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.machine.Visit;
import wary.runtime.work.Cancellation;

/** Runs a plan tick by tick. It is the reference for what a tick means. */
public final class Interpreter {
  private final StateMachine machine;
  private final Scenario scenario;
  private final World world;
  private final Map<Call, ActionConsequences> consequences = new HashMap<>();
  private final IdentityHashMap<Rule.Hazard, Long> activeFor = new IdentityHashMap<>();
  private final Map<Integer, Visit> visits = new HashMap<>();
  private final List<Rule.Goal> unmet;
  private final List<Tick> ticks = new ArrayList<>();
  private final Valuation start;
  private int attemptCount;

  /** This counts the present visit's ticks that are over. */
  private long tickOfVisit;

  /* These count the visits and ticks that are over since the plan came from another state. */
  private long triesInState;
  private long ticksInState;

  public Interpreter(StateMachine machine, World world) {
    this.machine = machine;
    this.world = world;
    scenario = machine.scenario();
    unmet = new ArrayList<>(scenario.rules(Rule.Goal.class));
    start = scenario.initialValuation(world::initially);
  }

  /** Runs until a final state, or for at most this many ticks. */
  public static Run run(
      StateMachine machine, World world, int maxTicks, Cancellation cancellation) {
    Interpreter interpreter = new Interpreter(machine, world);
    for (int tick = 0; tick < maxTicks && !interpreter.ended(); tick++) {
      cancellation.check();
      interpreter.act();
      interpreter.move();
    }
    return interpreter.run(0);
  }

  public boolean ended() {
    return !ticks.isEmpty() && last().endsVisit() && machine.states().get(last().state()).stops();
  }

  public Run run(int loopFrom) {
    return new Run(machine, start, List.copyOf(ticks), loopFrom);
  }

  /** Runs the first half of a tick: it does the actions, and then checks hazards and goals. */
  public Tick act() {
    Tick.Move arrival = ticks.isEmpty() ? null : requireNonNull(last().move());
    int index = arrival == null ? machine.initial() : arrival.target();
    Valuation facts = arrival == null ? start : arrival.facts();
    StateMachine.State state = machine.states().get(index);
    Visit visit = visits.computeIfAbsent(index, any -> new Visit(state.actions(), scenario));
    Visit.Segment segment = visit.segments().get(visit.segmentAt(tickOfVisit));
    List<Tick.Act> acts = new ArrayList<>();
    Set<Rule> violated = new LinkedHashSet<>();
    for (int action = segment.firstAction(tickOfVisit);
        action < segment.endAction(tickOfVisit);
        action++) {
      boolean finishes = action != segment.timed() || segment.isLast(tickOfVisit);
      Tick.Act act = perform(action, state.actions().get(action), finishes, facts);
      acts.add(act);
      violated.addAll(act.violated());
      facts = act.after();
    }
    boolean endsVisit = tickOfVisit + 1 == visit.length();
    List<Rule.Hazard> active = checkRules(facts, endsVisit && state.isFinal(), violated);
    ticks.add(
        new Tick(
            ticks.size() + 1,
            index,
            tickOfVisit == 0,
            endsVisit,
            acts,
            facts,
            active,
            List.copyOf(violated),
            null));
    return last();
  }

  private Tick.Act perform(int action, Call call, boolean finishes, Valuation before) {
    ActionConsequences matched = consequences.computeIfAbsent(call, scenario::consequences);
    Map<Attempt, Boolean> attempts = new LinkedHashMap<>();
    IntPredicate succeeds =
        position -> {
          Scenario.Effect effect = matched.effects().get(position);
          Attempt attempt =
              new Attempt(++attemptCount, ticks.size() + 1, action, position, call, effect);
          return attempts.computeIfAbsent(attempt, world::succeeds);
        };
    Valuation after = finishes ? matched.after(before, succeeds) : before;
    return new Tick.Act(action, call, finishes, before, after, attempts, matched.violated(before));
  }

  /** Runs the second half of a tick: an event and, after a visit's last tick, a transition. */
  public Tick move() {
    Tick tick = last();
    if (ended()) {
      return tick;
    }
    Scenario.Event event =
        world.event(
            tick.number(),
            scenario.events().stream().filter(each -> each.guard().holds(tick.facts())).toList());
    Valuation facts = event == null ? tick.facts() : event.after(tick.facts());
    StateMachine.State state = machine.states().get(tick.state());
    ticksInState++;
    triesInState += tick.endsVisit() && state.is(StateSlice.Kind.LAST) ? 1 : 0;
    tickOfVisit = tick.endsVisit() ? 0 : tickOfVisit + 1;

    Map<String, Boolean> read = new LinkedHashMap<>();
    List<StateMachine.Transition> transitions = state.transitions();
    int taken = tick.endsVisit() ? firstToHold(transitions, facts, read) : transitions.size();
    int target = taken < transitions.size() ? transitions.get(taken).target() : tick.state();
    if (machine.owner(target) != machine.owner(tick.state())) {
      ticksInState = 0;
      triesInState = 0;
    }
    ticks.set(ticks.size() - 1, tick.followedBy(new Tick.Move(event, facts, read, taken, target)));
    return last();
  }

  private int firstToHold(
      List<StateMachine.Transition> transitions, Valuation facts, Map<String, Boolean> read) {
    IntPredicate readings =
        index -> {
          StateMachine.Reading reading = machine.readings().get(index);
          Formula sensor = reading.sensor();
          return read.computeIfAbsent(
              reading.name(),
              name -> sensor == null ? world.reading(ticks.size(), reading) : sensor.holds(facts));
        };
    Predicate<Formula.Timeout> timeouts =
        timeout -> (timeout.countsTries() ? triesInState : ticksInState) >= timeout.count();
    return (int)
        transitions.stream()
            .takeWhile(transition -> !transition.guard().holds(facts, readings, timeouts))
            .count();
  }

  private List<Rule.Hazard> checkRules(Valuation facts, boolean ending, Set<Rule> violated) {
    List<Rule.Hazard> active = new ArrayList<>();
    for (Rule.Hazard hazard : scenario.rules(Rule.Hazard.class)) {
      if (hazard.condition().holds(facts)) {
        active.add(hazard);
        if (activeFor.merge(hazard, 1L, Long::sum) == hazard.within() || ending) {
          violated.add(hazard);
        }
      } else {
        activeFor.remove(hazard);
      }
    }
    unmet.removeIf(goal -> (ending || !goal.atEnd()) && goal.condition().holds(facts));
    if (ending) {
      violated.addAll(unmet);
    }
    return active;
  }

  private Tick last() {
    return ticks.get(ticks.size() - 1);
  }
}
