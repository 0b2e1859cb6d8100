package wary.operations.step;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.lowering.SourceMap;
import wary.dsl.runs.PlanRun;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.VerifiedMachine;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.HouseState;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.ProductMachine;
import wary.runtime.plans.machine.GroundAction;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.run.Attempt;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.text.English;
import wary.runtime.text.Spelling;
import wary.runtime.work.Cancellation;

/** The timeline of a plan or a script, with a moment for each action. */
final class MachineTimeline implements Timeline {
  private static final int MAX_TICKS = 10_000;
  private static final int MAX_MOMENTS = 200_000;

  /** Stands before an action of a tick or, with none, before or after them all. */
  private record Position(Tick tick, Tick.@Nullable Act act, boolean isOver) {}

  private final StateMachine machine;
  private final GroundedScenario grounded;

  /** Knows what each name means, which stays the same through a run. */
  private final ConditionEvaluator conditions;

  private final SourceMap sourceMap;
  private final WorldChoices choices;
  private final boolean isPlan;
  private final Map<Integer, SourceMap.StateSource> states = new HashMap<>();
  private final List<Moment> moments = new ArrayList<>();
  private Run run;
  private @Nullable Loop loop;
  private List<String> pendingEvents = List.of();

  /* These fields hold the run's position while the timeline is being built. */
  private HouseState house;
  private List<GroundStep> stepsRun = new ArrayList<>();
  private List<SourceMap.Frame> stack = List.of();
  private Tick.@Nullable Act lastAct;
  private String output = "";

  private MachineTimeline(
      StateMachine machine,
      GroundedScenario grounded,
      ConditionEvaluator conditions,
      SourceMap sourceMap,
      WorldChoices choices,
      boolean isPlan) {
    this.machine = machine;
    this.grounded = grounded;
    this.conditions = conditions;
    this.sourceMap = sourceMap;
    this.choices = choices;
    this.isPlan = isPlan;
    house = grounded.start().state();
    run = play();
  }

  static Timeline ofPlan(VerifiedMachine plan, WorldChoices choices) {
    return new MachineTimeline(
        plan.machine(),
        plan.grounded(),
        plan.grounded().atStart(),
        plan.sourceMap(),
        choices,
        true);
  }

  static Timeline ofScript(
      CheckedScript checked,
      SourceDocument document,
      WorldChoices choices,
      Cancellation cancellation) {
    Script script = checked.source().script();
    GroundedScenario grounded = GroundedScenario.of(script);
    Answer.Heading heading = checked.heading();
    SourceMap sourceMap =
        SourceMap.ofScript(
            heading.name(), heading.nameSpan(), heading.span(), document, checked.source());
    StateMachine machine = ProductMachine.ofScript(heading.name(), script, grounded, cancellation);
    // A watch's numbers mean the things that the steps are bound to, as an expect's do.
    ConditionEvaluator conditions =
        ConditionEvaluator.after(script, Simulator.run(script, cancellation));
    return new MachineTimeline(machine, grounded, conditions, sourceMap, choices, false);
  }

  @Override
  public List<Moment> moments() {
    return moments;
  }

  @Override
  public Stream<SourceMap.Frame> places() {
    List<SourceMap.Frame> places = new ArrayList<>();
    for (int owner :
        IntStream.range(0, machine.states().size()).map(machine::owner).distinct().toArray()) {
      SourceMap.StateSource state = sourceOf(owner);
      Collections.addAll(places, state.entry(), state.exit());
      state.actions().forEach(places::addAll);
    }
    return places.stream();
  }

  @Override
  public int lastNewTick() {
    return loop == null ? Integer.MAX_VALUE : loop.lastTick();
  }

  @Override
  public String verdict() {
    if (isPlan
        || !machine.scenario().rules().isEmpty()
        || !run.ended()
        || run.failure().isPresent()) {
      return machine.name() + " " + summary().verdict();
    }
    return machine.name()
        + " ran "
        + English.count(run.ticks().stream().filter(Tick::endsVisit).count(), "step");
  }

  private PlanRun summary() {
    List<Rule> endlessly = loop == null ? List.of() : loop.violated();
    return new PlanRun(
            new Run(machine, run.start(), run.ticks(), loop == null ? 0 : loop.firstTick()),
            Stream.concat(run.violated().stream(), endlessly.stream()).distinct().toList(),
            pendingEvents)
        .givenOutcomes(choices.outcomesGiven());
  }

  @Override
  public void fireEvent(String name, int tick) {
    Scenario scenario = machine.scenario();
    List<String> names = scenario.events().stream().map(Scenario.Event::name).toList();
    if (!names.contains(name)) {
      throw new StepRefusedException(
          "there is no event named '" + name + "'" + Spelling.didYouMean(name, names, "%s"));
    }
    Scenario.Event event = scenario.events().get(names.indexOf(name));
    Tick now = run.ticks().get(tick - 1);
    if (now.move() == null) {
      throw new StepRefusedException("no event follows this tick, which is the last");
    } else if (!event.guard().holds(now.facts())) {
      throw new StepRefusedException(
          name + " cannot happen after this tick: it needs " + scenario.spell(event.guard()));
    }
    choices.fireEvent(name, tick);
    run = play();
  }

  @Override
  public void setCondition(String condition, boolean value, int tick) {
    if (machine.readings().stream()
        .noneMatch(reading -> reading.name().equals(condition) && reading.sensor() == null)) {
      throw new StepRefusedException(condition + " has its sensor's value");
    }
    choices.setCondition(condition, value, tick);
    run = play();
  }

  @Override
  public void setOutcome(Moment moment, @Nullable String name, boolean happens) {
    Map<String, Attempt> open =
        VariableScopes.outcomeNames(machine.scenario(), moment.attempts().get().keySet());
    open.keySet().removeIf(each -> name != null && !each.equals(name));
    if (open.isEmpty()) {
      throw new StepRefusedException(
          "no 'sometimes' effect is about to be decided here; stop at the action that has it");
    }
    open.values().forEach(attempt -> choices.setOutcome(attempt, happens));
    run = play();
  }

  private Run play() {
    moments.clear();
    lastAct = null;
    stepsRun = new ArrayList<>();
    output = "";
    loop = null;
    WorldChoices.Playback playback = choices.playback(machine);
    Interpreter interpreter = new Interpreter(machine, playback.world());
    int maxTicks = isPlan ? Math.max(MAX_TICKS, choices.replayedTicks()) : Integer.MAX_VALUE;
    for (int tick = 0;
        tick < maxTicks && moments.size() < MAX_MOMENTS && !interpreter.ended();
        tick++) {
      interpreter.act();
      Tick done = interpreter.move();
      loop = loop == null ? playback.loops().apply(done).orElse(null) : loop;
      add(done);
    }
    pendingEvents = playback.ordinary().pendingEvents();
    return interpreter.run(0);
  }

  private void add(Tick tick) {
    StateMachine.State state = machine.states().get(tick.state());
    SourceMap.StateSource source = sourceOf(machine.owner(tick.state()));
    int first = machine.firstAction(tick.state());
    house =
        Optional.ofNullable(state.slice())
            .filter(any -> tick.beginsVisit())
            .map(StateSlice::house)
            .orElse(house);
    if (first == 0 && tick.beginsVisit()) {
      stack = List.of();
      if (isPlan) {
        var facts = tick.acts().isEmpty() ? tick.facts() : tick.acts().get(0).before();
        addMoment(List.of(source.entry()), new Position(tick, null, false), facts, "");
      }
    }
    StateSlice.Failure failedStep =
        state.failure().filter(each -> tick.endsVisit() && each.expectation() < 0).orElse(null);
    for (int index = 0; index < tick.acts().size(); index++) {
      Tick.Act act = tick.acts().get(index);
      if (failedStep != null && index + 1 == tick.acts().size()) {
        enter(source.actions().get(failedStep.action()), tick, act, failedStep.reason());
      } else {
        // A long action violates a rule in each of its ticks, and one stop for that is enough.
        List<Rule.Never> known =
            lastAct == null || lastAct.finishes() ? List.of() : lastAct.violated();
        String violated = names(act.violated().stream().filter(never -> !known.contains(never)));
        String failure = violated.isEmpty() ? "" : act.call() + " violates " + violated;
        enter(source.actions().get(first + act.index()), tick, act, failure);
      }
      lastAct = act;
      GroundAction action = act.call().groundAction();
      if (action != null && act.finishes()) {
        house = action.houseAfter().orElse(house);
        action.step().ifPresent(stepsRun::add);
      }
    }
    String failure = failureAfter(tick, state);
    output = TraceFormatter.actions(machine, tick);
    boolean inner = !tick.endsVisit() || state.is(StateSlice.Kind.INNER);
    if (failedStep == null && (!inner || !failure.isEmpty())) {
      addMoment(
          inner ? stack : List.of(source.exit()),
          new Position(tick, null, true),
          tick.facts(),
          failure);
    }
    String move = TraceFormatter.move(machine, tick);
    output += output.isEmpty() || move.isEmpty() ? move : "; " + move;
  }

  private String failureAfter(Tick tick, StateMachine.State state) {
    if (tick.endsVisit() && state.failure().isPresent()) {
      return state.failure().get().reason();
    }
    String violated = names(tick.violated().stream().filter(rule -> !(rule instanceof Rule.Never)));
    return Stream.of(
            violated.isEmpty() ? "" : "this run violates " + violated,
            loop != null && loop.lastTick() == tick.number() ? loop.describe() : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }

  /**
   * Adds a moment for each newly entered {@code do}, {@code run} or {@code follow}, and one for the
   * action.
   */
  private void enter(List<SourceMap.Frame> frames, Tick tick, Tick.Act act, String failure) {
    int shared = 0;
    while (shared < Math.min(stack.size(), frames.size() - 1)
        && stack.get(shared).equals(frames.get(shared))) {
      shared++;
    }
    for (int depth = shared + 1; depth <= frames.size(); depth++) {
      addMoment(
          frames.subList(0, depth),
          new Position(tick, act, false),
          act.before(),
          depth == frames.size() ? failure : "");
    }
    stack = frames;
  }

  private void addMoment(
      List<SourceMap.Frame> frames, Position at, Valuation facts, String failure) {
    Tick tick = at.tick;
    HouseState now = house;
    VariableScopes scopes = new VariableScopes(machine, tick, facts);
    boolean showsHouse = machine.isSliced() || !grounded.ties().isEmpty();
    moments.add(
        new Moment(
            frames,
            tick.number(),
            () ->
                scopes.all(
                    showsHouse ? now : null,
                    new TimeScope(run, tick, at.act, at.isOver),
                    at.isOver ? attemptsOf(tick) : attemptsAhead(at)),
            conditions.at(now, stepsSoFar()),
            scopes.values(),
            () -> attemptsAhead(at),
            at.act != null && lastAct != null && !lastAct.finishes(),
            at.isOver && frames.equals(stack) && lastAct != null && lastAct.finishes(),
            output,
            failure));
    output = "";
  }

  /** An action's effects are decided in its last tick, which may lie ahead. */
  private Map<Attempt, Boolean> attemptsAhead(Position at) {
    Tick.Act act = at.act;
    if (act == null) {
      return Map.of();
    }
    return run.ticks().stream()
        .skip(at.tick.number() - 1L)
        .flatMap(tick -> tick.acts().stream())
        .filter(each -> each.index() == act.index() && each.finishes())
        .findFirst()
        .map(Tick.Act::attempts)
        .orElse(Map.of());
  }

  private static Map<Attempt, Boolean> attemptsOf(Tick tick) {
    Map<Attempt, Boolean> attempts = new LinkedHashMap<>();
    tick.acts().forEach(act -> attempts.putAll(act.attempts()));
    return attempts;
  }

  /** Returns a view, since a copy for each moment of a long run would fill the memory. */
  private List<GroundStep> stepsSoFar() {
    return Lists.transform(ContiguousSet.closedOpen(0, stepsRun.size()).asList(), stepsRun::get);
  }

  private SourceMap.StateSource sourceOf(int owner) {
    return states.computeIfAbsent(owner, sourceMap::of);
  }

  private static String names(Stream<? extends Rule> rules) {
    List<String> names = rules.map(Rule::name).toList();
    return names.isEmpty() ? "" : English.all(names);
  }
}
