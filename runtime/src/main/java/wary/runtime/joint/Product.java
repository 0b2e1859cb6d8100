package wary.runtime.joint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.HouseState;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Piece;
import wary.runtime.work.Budget;
import wary.runtime.work.Cancellation;

/**
 * Turns a plan that runs scripts into one that runs none, with a state for each step in each house
 * that it can meet. Events never touch the house, so that is worked out once, and the verifier and
 * the interpreter need know nothing of it.
 */
public final class Product {
  /** A state costs far more than a tick of the verifier. */
  private static final int TICKS_A_STATE = 5;

  private static final int MOST_STATES = 300_000;
  private static final Formula NEVER = new Formula.Constant(false);

  private record Entry(int owner, HouseState house) {}

  private final Machine written;
  private final List<List<Part>> bodies;
  private final Stage stage;
  private final Errands errands;
  private final List<Machine.State> states = new ArrayList<>();
  private final Map<Entry, Integer> entries = new HashMap<>();
  private final Deque<Entry> open = new ArrayDeque<>();

  private Product(Machine written, List<List<Part>> bodies, Stage stage, Errands errands) {
    this.written = written;
    this.bodies = bodies;
    this.stage = stage;
    this.errands = errands;
  }

  /** The bodies take the place of the states' actions. */
  public static Machine of(
      Machine written,
      List<List<Part>> bodies,
      Stage stage,
      int mostTicks,
      Cancellation cancellation) {
    Budget budget = new Budget(20L * Math.max(mostTicks, Simulator.BINDING_ATTEMPTS), cancellation);
    Product product = new Product(written, bodies, stage, new Errands(stage, budget));
    product.enter(written.initial(), stage.start().state());
    while (!product.open.isEmpty()
        && !budget.exhausted()
        && product.states.size() < Math.min(MOST_STATES, mostTicks / TICKS_A_STATE)) {
      product.expand(product.open.pop());
    }
    return new Machine(written.name(), stage.scenario(), written.readings(), product.states, 0);
  }

  /** A script alone: its end is the run's end. */
  public static Machine ofScript(
      String name, Script script, Stage stage, Cancellation cancellation) {
    Stage own = stage.from(script.task().start());
    Machine written =
        new Machine(
            name,
            own.scenario(),
            List.of(),
            List.of(new Machine.State(name, true, List.of(), List.of())),
            0);
    return of(
        written,
        List.of(List.of(new Part.Errand(name, script, true))),
        own,
        MOST_STATES,
        cancellation);
  }

  private int enter(int owner, HouseState house) {
    return entries.computeIfAbsent(
        new Entry(owner, house),
        entry -> {
          open.add(entry);
          states.add(
              new Machine.State(
                  written.states().get(owner).name(),
                  false,
                  List.of(),
                  List.of(),
                  new Piece(owner, 0, house, Piece.Kind.CUT, null)));
          return states.size() - 1;
        });
  }

  private void expand(Entry entry) {
    Machine.State state = written.states().get(entry.owner);
    Errands.Visit visit = errands.visit(bodies.get(entry.owner), entry.house);
    int index = Objects.requireNonNull(entries.get(entry));
    for (int place = 0; place < visit.ticks().size() && visit.complete(); place++) {
      Errands.Share share = visit.ticks().get(place);
      Piece.Kind kind =
          place + 1 < visit.ticks().size()
              ? Piece.Kind.INNER
              : visit.halt() == null ? Piece.Kind.LAST : Piece.Kind.HALTED;
      List<Machine.Transition> ways =
          kind == Piece.Kind.INNER
              ? List.of(new Machine.Transition(Formula.Constant.TRUE, states.size()))
              : kind == Piece.Kind.HALTED || state.isFinal()
                  ? List.of()
                  : transitions(entry.owner, visit.end());
      Machine.State piece =
          new Machine.State(
              state.name(),
              kind == Piece.Kind.LAST && state.isFinal(),
              share.actions(),
              ways,
              new Piece(
                  entry.owner,
                  share.firstAction(),
                  share.house(),
                  kind,
                  kind == Piece.Kind.HALTED ? visit.halt() : null));
      states.set(index, piece);
      if (kind == Piece.Kind.INNER) {
        // The next piece takes this place.
        index = states.size();
        states.add(piece);
      }
    }
  }

  /**
   * One that the house rules out keeps its place and leads nowhere new. Staying starts the state
   * again.
   */
  private List<Machine.Transition> transitions(int owner, HouseState house) {
    BitSet tied = errands.tiedFacts(house);
    List<Machine.Transition> ways = new ArrayList<>();
    boolean settled = false;
    for (Machine.Transition way :
        Stream.concat(
                written.states().get(owner).transitions().stream(),
                Stream.of(new Machine.Transition(Formula.Constant.TRUE, owner)))
            .toList()) {
      ways.add(
          settled || !canBe(true, way.guard(), tied)
              ? new Machine.Transition(NEVER, 0)
              : new Machine.Transition(way.guard(), enter(way.target(), house)));
      settled |= !canBe(false, way.guard(), tied);
    }
    return ways;
  }

  private boolean canBe(boolean value, Formula formula, BitSet tied) {
    if (formula instanceof Formula.Fact fact) {
      return !stage.ties().containsKey(fact.index()) || tied.get(fact.index()) == value;
    } else if (formula instanceof Formula.Reading reading) {
      Formula sensor = written.readings().get(reading.index()).sensor();
      return sensor == null || canBe(value, sensor, tied);
    } else if (formula instanceof Formula.Constant constant) {
      return constant.value() == value;
    } else if (formula instanceof Formula.Not not) {
      return canBe(!value, not.operand(), tied);
    }
    Predicate<Formula> possible = operand -> canBe(value, operand, tied);
    return (formula instanceof Formula.All) == value
        ? formula.operands().stream().allMatch(possible)
        : formula.operands().stream().anyMatch(possible);
  }
}
