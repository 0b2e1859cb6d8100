package wary.ide.debug;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.dsl.lowering.Sites;
import wary.dsl.report.Played;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Start;
import wary.runtime.home.simulator.Expectations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.joint.Stage;
import wary.runtime.plans.machine.Deed;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Piece;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Story;
import wary.runtime.plans.run.Tick;
import wary.runtime.words.English;
import wary.runtime.words.Spelling;

/** A plan or a script, action by action. */
final class MachineTimeline implements Timeline {
  private static final int MOST_TICKS = 10_000;
  private static final int MOST_MOMENTS = 200_000;

  private final Machine machine;
  private final Stage stage;
  private final Numbering numbering;
  private final Sites sites;
  private final Choices choices;
  private final boolean plan;
  private final Map<Integer, Sites.State> states = new HashMap<>();
  private final List<Moment> moments = new ArrayList<>();
  private Run run;

  /* Where the run stands while it is being worked out. */
  private HouseState house;
  private List<Sites.Frame> path = List.of();
  private String news = "";

  MachineTimeline(
      Machine machine,
      Stage stage,
      Numbering numbering,
      Sites sites,
      Choices choices,
      boolean plan) {
    this.machine = machine;
    this.stage = stage;
    this.numbering = numbering;
    this.sites = sites;
    this.choices = choices;
    this.plan = plan;
    house = stage.start().state();
    run = play();
  }

  @Override
  public List<Moment> moments() {
    return moments;
  }

  @Override
  public Stream<Sites.Frame> places() {
    return IntStream.range(0, machine.states().size())
        .map(machine::owner)
        .distinct()
        .mapToObj(this::sitesOf)
        .flatMap(
            state ->
                Stream.concat(
                    Stream.of(state.entry(), state.exit()),
                    state.actions().stream().flatMap(List::stream)));
  }

  @Override
  public String verdict() {
    return machine.name()
        + " "
        + (plan || !machine.scenario().rules().isEmpty() || run.halt().isPresent()
            ? Played.of(run).verdict()
            : "ran " + English.count(run.ticks().size(), "step"));
  }

  @Override
  public void fire(String name, int tick) {
    Scenario scenario = machine.scenario();
    Scenario.Event event =
        scenario.events().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new RefusedException(
                        "there is no event named '"
                            + name
                            + "'"
                            + Spelling.didYouMean(
                                name,
                                scenario.events().stream().map(Scenario.Event::name).toList(),
                                "%s")));
    Tick now = run.ticks().get(tick - 1);
    if (now.move() == null) {
      throw new RefusedException("no event follows this tick, which is the last");
    } else if (!event.guard().holds(now.facts())) {
      throw new RefusedException(
          name + " cannot happen after this tick: it needs " + scenario.spell(event.guard()));
    }
    choices.fire(name, tick);
    run = play();
  }

  @Override
  public void read(String condition, boolean value, int tick) {
    if (machine.readings().stream()
        .noneMatch(reading -> reading.name().equals(condition) && reading.sensor() == null)) {
      throw new RefusedException(condition + " has its sensor's value");
    }
    choices.read(condition, value, tick);
    run = play();
  }

  private Run play() {
    moments.clear();
    news = "";
    Interpreter interpreter = new Interpreter(machine, choices.world());
    for (int count = 0;
        count < MOST_TICKS + (plan ? 0 : machine.states().size())
            && moments.size() < MOST_MOMENTS
            && !interpreter.ended();
        count++) {
      interpreter.act();
      add(interpreter.move());
    }
    return interpreter.run(0);
  }

  private void add(Tick tick) {
    Machine.State state = machine.states().get(tick.state());
    Sites.State written = sitesOf(machine.owner(tick.state()));
    int first = machine.firstAction(tick.state());
    house = Optional.ofNullable(state.piece()).map(Piece::house).orElse(house);
    if (first == 0) {
      path = List.of();
      if (plan) {
        stop(
            List.of(written.entry()),
            tick,
            tick.acts().isEmpty() ? tick.facts() : tick.acts().get(0).before(),
            "");
      }
    }
    Optional<Piece.Halt> failing = state.halt().filter(halt -> halt.expectation() < 0);
    for (int index = 0; index < tick.acts().size(); index++) {
      Tick.Act act = tick.acts().get(index);
      Optional<Piece.Halt> here = index + 1 == tick.acts().size() ? failing : Optional.empty();
      enter(
          written.actions().get(here.map(Piece.Halt::action).orElse(first + index)),
          tick,
          act.before(),
          here.map(Piece.Halt::reason)
              .orElse(
                  act.violated().isEmpty()
                      ? ""
                      : act.call() + " violates " + names(act.violated().stream())));
      house = Optional.ofNullable(act.call().deed()).flatMap(Deed::after).orElse(house);
    }
    String trouble = troubleAfter(tick, state);
    news = Story.actions(machine, tick);
    if (failing.isEmpty() && (!state.is(Piece.Kind.INNER) || !trouble.isEmpty())) {
      stop(
          state.is(Piece.Kind.INNER) ? path : List.of(written.exit()), tick, tick.facts(), trouble);
    }
    news =
        Stream.of(news, Story.move(machine, tick))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
  }

  private String troubleAfter(Tick tick, Machine.State state) {
    String broken = names(tick.violated().stream().filter(rule -> !(rule instanceof Rule.Never)));
    return state
        .halt()
        .map(Piece.Halt::reason)
        .orElse(
            broken.isEmpty() ? choices.loopClosedAt(tick.number()) : "this run violates " + broken);
  }

  /** Stops at each {@code do} or {@code run} that is newly entered, and then at the action. */
  private void enter(List<Sites.Frame> frames, Tick tick, BitSet facts, String trouble) {
    int shared = 0;
    while (shared < Math.min(path.size(), frames.size() - 1)
        && path.get(shared).equals(frames.get(shared))) {
      shared++;
    }
    for (int depth = shared + 1; depth <= frames.size(); depth++) {
      stop(frames.subList(0, depth), tick, facts, depth == frames.size() ? trouble : "");
    }
    path = frames;
  }

  private void stop(List<Sites.Frame> frames, Tick tick, BitSet facts, String trouble) {
    HouseState now = house;
    Map<Ref, Thing> names = plan ? stage.chosen() : stage.start().pinned();
    Scopes scopes = new Scopes(machine, tick, facts);
    boolean housed = machine.runsScripts() || !stage.ties().isEmpty();
    moments.add(
        new Moment(
            frames,
            tick.number(),
            () -> scopes.all(housed ? now : null),
            Expectations.inHouse(new Start(now, names, Set.of()), numbering),
            scopes.truths(),
            news,
            trouble));
    news = "";
  }

  private Sites.State sitesOf(int owner) {
    return states.computeIfAbsent(owner, sites::of);
  }

  private static String names(Stream<? extends Rule> rules) {
    List<String> names = rules.map(Rule::name).toList();
    return names.isEmpty() ? "" : English.all(names);
  }
}
