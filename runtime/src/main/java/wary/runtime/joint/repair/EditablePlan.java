package wary.runtime.joint.repair;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.ProductMachine;
import wary.runtime.joint.StateStatement;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Timing;
import wary.runtime.work.Cancellation;

/**
 * Holds a plan as its author divided it into routines and states. A statement or transition has an
 * origin, which is its number among the author's, or else {@link #NEW}.
 *
 * @param blocks the routines and states, in the order of the text
 */
public record EditablePlan(
    GroundedScenario grounded,
    List<StateMachine.Reading> readings,
    List<Block> blocks,
    String initial) {
  public static final int NEW = -1;

  /**
   * Holds a statement. It either is an action or calls a routine.
   *
   * @param moved whether it has left the place that the author gave it
   * @param routine the name of the routine's block
   * @param script the script that it runs, if the repair wrote that
   */
  public record Statement(
      int origin,
      String text,
      boolean moved,
      @Nullable StateStatement action,
      @Nullable String routine,
      @Nullable ShortScript script) {
    public static Statement of(String text, StateStatement action) {
      return new Statement(NEW, text, false, action, null, null);
    }

    static Statement of(Call call) {
      return of(call.toString(), new StateStatement.Action(call));
    }

    Statement asMoved() {
      return new Statement(origin, text, true, action, routine, script);
    }
  }

  /** Leads to the state of that name. */
  public record Transition(int origin, Formula guard, String target) {
    Transition(Formula guard, String target) {
      this(NEW, guard, target);
    }

    public boolean isUnconditional() {
      return guard.equals(Formula.Constant.TRUE);
    }
  }

  /**
   * Holds a state or a routine. A routine's name is like "routine tidy", which no state can have.
   */
  public record Block(
      String name, boolean isFinal, List<Statement> statements, List<Transition> transitions) {
    private static final String ROUTINE = "routine ";

    public static String ofRoutine(String name) {
      return ROUTINE + name;
    }

    public boolean isState() {
      return !name.startsWith(ROUTINE);
    }

    Block withStatements(List<Statement> others) {
      return new Block(name, isFinal, others, transitions);
    }

    /** A state that has transitions is not final. */
    Block withTransitions(List<Transition> others) {
      return new Block(name, isFinal && others.isEmpty(), statements, others);
    }

    /** Returns whether a visit can end with no transition taken. */
    boolean canStay() {
      return !isFinal && transitions.stream().noneMatch(Transition::isUnconditional);
    }

    boolean hasTimeout() {
      return transitions.stream().anyMatch(each -> each.guard instanceof Formula.Timeout);
    }
  }

  /**
   * Points to a statement of a block or, if there is none, to the end of the block's statements.
   */
  record Place(String block, @Nullable Statement statement) {}

  /**
   * Holds an action of a state's expanded body.
   *
   * @param place where it is written, which may be in a routine
   * @param inState the state's own statement that leads to it
   */
  record Occurrence(StateStatement action, Place place, Place inState) {}

  public List<Block> states() {
    return blocks.stream().filter(Block::isState).toList();
  }

  Optional<Block> block(String name) {
    return blocks.stream().filter(block -> block.name.equals(name)).findFirst();
  }

  /** Puts other blocks in place of one. The plan stays as it is if it has no such block. */
  EditablePlan replacing(String name, Function<Block, List<Block>> replacement) {
    return with(
        blocks.stream()
            .flatMap(
                block ->
                    block.name.equals(name) ? replacement.apply(block).stream() : Stream.of(block))
            .toList(),
        initial);
  }

  EditablePlan with(List<Block> others, String otherInitial) {
    return new EditablePlan(grounded, readings, others, otherInitial);
  }

  String unusedName(String wanted) {
    return Stream.concat(
            Stream.of(wanted),
            Stream.iterate(2, count -> count + 1).map(count -> wanted + "_" + count))
        .filter(name -> block(name).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  /** Returns a block's actions, with its routines expanded. */
  List<Occurrence> occurrences(Block block) {
    List<Occurrence> found = new ArrayList<>();
    for (Statement statement : block.statements) {
      Place place = new Place(block.name, statement);
      if (statement.action != null) {
        found.add(new Occurrence(statement.action, place, place));
      } else {
        for (Occurrence inner :
            occurrences(block(requireNonNull(statement.routine)).orElseThrow())) {
          found.add(new Occurrence(inner.action, inner.place, place));
        }
      }
    }
    return found;
  }

  /** Returns the occurrence of a state's action, where each step or segment counts as one. */
  Occurrence occurrence(int state, int action) {
    int left = action;
    for (Occurrence each : occurrences(states().get(state))) {
      left -= each.action.actionCount();
      if (left < 0) {
        return each;
      }
    }
    throw new IndexOutOfBoundsException(action);
  }

  /** Writes a transition. One with no guard gets "else" if it follows another. */
  public String spell(Transition transition, boolean followsAnother) {
    String arrow = "-> " + transition.target;
    if (transition.guard instanceof Formula.Timeout timeout) {
      Timing timing = grounded.scenario().timing();
      String time =
          timing.hasUnits() ? timing.time(timeout.count()) : String.valueOf(timeout.count());
      return "after " + (timeout.countsTries() ? timeout.count() + " tries" : time) + " " + arrow;
    }
    if (transition.isUnconditional()) {
      return followsAnother ? "else " + arrow : arrow;
    }
    return "when " + spell(transition.guard) + " " + arrow;
  }

  String spell(Formula guard) {
    return guard.spell(
        Formula.Notation.WARY,
        fact -> grounded.scenario().facts().get(fact).name(),
        reading -> readings.get(reading).name());
  }

  /** Returns whether every transition leads to a state that the plan has. */
  boolean isWellFormed() {
    Set<String> names = blocks.stream().map(Block::name).collect(Collectors.toSet());
    return blocks.stream()
        .flatMap(block -> block.transitions.stream())
        .allMatch(each -> names.contains(each.target));
  }

  StateMachine machine(int maxTicks, Cancellation cancellation) {
    Map<String, Integer> indexes = new HashMap<>();
    states().forEach(state -> indexes.put(state.name, indexes.size()));
    List<List<StateStatement>> bodies = new ArrayList<>();
    List<StateMachine.State> states = new ArrayList<>();
    for (Block state : states()) {
      List<StateStatement> body = occurrences(state).stream().map(Occurrence::action).toList();
      List<Call> calls =
          body.stream()
              .filter(StateStatement.Action.class::isInstance)
              .map(each -> ((StateStatement.Action) each).call())
              .toList();
      List<StateMachine.Transition> transitions =
          state.transitions.stream()
              .map(
                  each ->
                      new StateMachine.Transition(
                          each.guard, requireNonNull(indexes.get(each.target))))
              .toList();
      bodies.add(body);
      states.add(new StateMachine.State(state.name, state.isFinal, calls, transitions));
    }
    StateMachine written =
        new StateMachine(
            "", grounded.scenario(), readings, states, requireNonNull(indexes.get(initial)));
    return ProductMachine.of(written, bodies, grounded, maxTicks, cancellation);
  }

  /** Returns a value that is equal for plans that would be written alike. */
  List<Object> fingerprint() {
    List<Object> parts = new ArrayList<>(List.of(initial));
    for (Block block : blocks) {
      parts.add(
          List.of(
              block.name,
              block.isFinal,
              block.statements.stream().map(Statement::text).toList(),
              block.transitions));
    }
    return parts;
  }
}
