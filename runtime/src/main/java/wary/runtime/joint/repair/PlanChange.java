package wary.runtime.joint.repair;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.repair.EditablePlan.Block;
import wary.runtime.joint.repair.EditablePlan.Place;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.joint.repair.EditablePlan.Transition;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.StateMachine;

/**
 * Holds one change to a plan. It finds its place by name, and does nothing if that place is gone,
 * so a list of changes can be applied again with one of them left out.
 *
 * @param size how far it takes the plan from the author's, compared with other changes
 * @param redirects whether it changes which state follows which
 */
public record PlanChange(
    String summary, int size, boolean redirects, UnaryOperator<EditablePlan> edit) {
  private static final int REORDERING = 2;
  static final int SMALLEST = REORDERING;
  private static final int ACTION = 3;
  private static final int NEW_SCRIPT = 3;
  private static final int WAIT = 4;
  private static final int TRANSITION = 5;
  private static final int STATE = 1;
  private static final int MOVE = 10;
  private static final int RETARGETING = 7;
  private static final int REMOVAL = 100;

  static PlanChange insertion(Statement added, Place place) {
    return new PlanChange(
        "inserted " + added.text() + " " + describe(place),
        added.script() == null ? ACTION : ACTION + NEW_SCRIPT,
        false,
        plan -> inserted(plan, added, place));
  }

  static PlanChange move(Place from, Place to) {
    Statement moved = requireNonNull(from.statement());
    boolean isWithinBlock = from.block().equals(to.block());
    return new PlanChange(
        "moved "
            + moved.text()
            + (isWithinBlock ? "" : " from " + from.block())
            + " to stand "
            + describe(to),
        isWithinBlock && moved.action() instanceof StateStatement.Action ? REORDERING : MOVE,
        false,
        plan ->
            has(plan, from) && has(plan, to)
                ? inserted(removed(plan, from), moved.asMoved(), to)
                : plan);
  }

  static PlanChange removal(Place place) {
    return new PlanChange(
        "removed "
            + requireNonNull(place.statement()).text()
            + " from "
            + place.block()
            + ", since no way was found to keep it",
        REMOVAL,
        false,
        plan -> removed(plan, place));
  }

  /**
   * Adds a transition to a state, and the states that it needs. Unless it goes first, it comes just
   * before the state would repeat or take its "else".
   */
  static PlanChange transition(
      String summary, Block state, Transition added, boolean goesFirst, List<Block> targets) {
    return new PlanChange(
        summary,
        TRANSITION + sizeOf(targets),
        true,
        plan ->
            plan.replacing(
                state.name(),
                block -> {
                  if (block.isFinal() != state.isFinal()) {
                    return List.of(block);
                  }
                  List<Transition> all = new ArrayList<>(block.transitions());
                  int fallback =
                      Iterables.indexOf(
                          all,
                          each -> each.isUnconditional() || each.target().equals(block.name()));
                  int last = fallback < 0 ? all.size() : fallback;
                  all.add(goesFirst ? 0 : last, added);
                  if (block.isFinal()) {
                    // The runs that do not take the new transition must still end.
                    all.add(
                        new Transition(
                            Formula.Constant.TRUE, targets.get(targets.size() - 1).name()));
                  }
                  return Stream.concat(Stream.of(block.withTransitions(all)), targets.stream())
                      .toList();
                }));
  }

  static PlanChange retargeting(String state, Transition old, String target) {
    return new PlanChange(
        "made the transition from " + state + " to " + old.target() + " lead to " + target,
        RETARGETING,
        true,
        replacement(state, old, new Transition(old.origin(), old.guard(), target)));
  }

  /** Gives a timeout of a state another count. */
  static PlanChange retiming(
      EditablePlan plan, String state, Transition old, Formula.Timeout timeout) {
    Transition changed = new Transition(old.origin(), timeout, old.target());
    return new PlanChange(
        "changed '"
            + plan.spell(old, false)
            + "' in "
            + state
            + " to '"
            + plan.spell(changed, false)
            + "'",
        REORDERING,
        true,
        replacement(state, old, changed));
  }

  private static UnaryOperator<EditablePlan> replacement(
      String state, Transition old, Transition changed) {
    return plan ->
        plan.replacing(
            state,
            block ->
                List.of(
                    block.withTransitions(
                        block.transitions().stream()
                            .map(each -> each.equals(old) ? changed : each)
                            .toList())));
  }

  /** Makes a state that has no transitions final. */
  static PlanChange ending(String state) {
    return new PlanChange(
        "made " + state + " final",
        WAIT,
        true,
        plan ->
            plan.replacing(
                state,
                block ->
                    List.of(
                        new Block(
                            state,
                            block.transitions().isEmpty(),
                            block.statements(),
                            block.transitions()))));
  }

  /**
   * Adds a state that waits until a guard holds, before a statement of a state.
   *
   * @param rest the name of the state that gets the statements from there on, unless they are all
   */
  static PlanChange waiting(Place place, Formula guard, String spelt, String name, String rest) {
    return new PlanChange(
        "added the state " + name + ", which waits until " + spelt + " " + describe(place),
        WAIT,
        true,
        plan -> {
          int at = plan.block(place.block()).map(block -> indexOf(block, place)).orElse(-1);
          if (at < 0) {
            return plan;
          }
          return at == 0
              ? waitingBefore(plan, place.block(), guard, name)
              : plan.replacing(place.block(), block -> split(block, at, guard, name, rest));
        });
  }

  /** Runs a machine first, and begins the author's plan where that machine would end. */
  static PlanChange preface(StateMachine machine, EditablePlan original) {
    List<String> names =
        machine.states().stream().map(state -> original.unusedName(state.name())).toList();
    List<Block> added = new ArrayList<>();
    for (StateMachine.State state : machine.states()) {
      List<Transition> transitions =
          state.isFinal()
              ? List.of(new Transition(Formula.Constant.TRUE, original.initial()))
              : state.transitions().stream()
                  .map(each -> new Transition(each.guard(), names.get(each.target())))
                  .toList();
      added.add(
          new Block(
              names.get(added.size()),
              false,
              state.actions().stream().map(Statement::of).toList(),
              transitions));
    }
    return new PlanChange(
        "put states first that the search found to make it safe",
        sizeOf(added),
        true,
        plan -> {
          EditablePlan longer =
              plan.replacing(
                  original.initial(),
                  first -> Stream.concat(added.stream(), Stream.of(first)).toList());
          return longer.with(longer.blocks(), names.get(machine.initial()));
        });
  }

  static EditablePlan applyAll(List<PlanChange> changes, EditablePlan plan) {
    EditablePlan changed = plan;
    for (PlanChange change : changes) {
      changed = change.edit.apply(changed);
    }
    return changed;
  }

  static int totalSize(List<PlanChange> changes) {
    return changes.stream().mapToInt(PlanChange::size).sum();
  }

  static int largestSize(List<PlanChange> changes) {
    return changes.stream().mapToInt(PlanChange::size).max().orElse(0);
  }

  private static int sizeOf(List<Block> states) {
    return states.stream()
            .flatMap(state -> state.statements().stream())
            .mapToInt(each -> insertion(each, new Place("", null)).size)
            .sum()
        + STATE * states.size();
  }

  private static String describe(Place place) {
    Statement next = place.statement();
    return (next == null ? "at the end of " : "before " + next.text() + " in ") + place.block();
  }

  private static int indexOf(Block block, Place place) {
    return place.statement() == null
        ? block.statements().size()
        : block.statements().indexOf(place.statement());
  }

  private static boolean has(EditablePlan plan, Place place) {
    return plan.block(place.block()).filter(block -> indexOf(block, place) >= 0).isPresent();
  }

  private static EditablePlan inserted(EditablePlan plan, Statement added, Place place) {
    return editing(plan, place, (statements, at) -> statements.add(at, added));
  }

  private static EditablePlan removed(EditablePlan plan, Place place) {
    return editing(plan, place, (statements, at) -> statements.remove(at));
  }

  private static EditablePlan editing(
      EditablePlan plan, Place place, ObjIntConsumer<List<Statement>> edit) {
    if (!has(plan, place)) {
      return plan;
    }
    return plan.replacing(
        place.block(),
        block -> {
          List<Statement> statements = new ArrayList<>(block.statements());
          edit.accept(statements, indexOf(block, place));
          return List.of(block.withStatements(statements));
        });
  }

  /** Every way into the state leads to the waiting state instead, and so does staying. */
  private static EditablePlan waitingBefore(
      EditablePlan plan, String state, Formula guard, String name) {
    List<Block> blocks = new ArrayList<>();
    for (Block block : plan.blocks()) {
      List<Transition> transitions = new ArrayList<>();
      for (Transition each : block.transitions()) {
        transitions.add(
            each.target().equals(state) ? new Transition(each.origin(), each.guard(), name) : each);
      }
      if (block.name().equals(state)) {
        blocks.add(waitingState(name, guard, state));
        transitions.addAll(repeating(block, name));
      }
      blocks.add(block.withTransitions(transitions));
    }
    return plan.with(blocks, plan.initial().equals(state) ? name : plan.initial());
  }

  private static List<Block> split(Block state, int at, Formula guard, String name, String rest) {
    List<Statement> all = state.statements();
    return List.of(
        new Block(
            state.name(),
            false,
            all.subList(0, at),
            List.of(new Transition(Formula.Constant.TRUE, name))),
        waitingState(name, guard, rest),
        new Block(
            rest,
            state.isFinal(),
            all.stream().skip(at).map(Statement::asMoved).toList(),
            Stream.concat(state.transitions().stream(), repeating(state, state.name()).stream())
                .toList()));
  }

  private static Block waitingState(String name, Formula guard, String next) {
    return new Block(name, false, List.of(), List.of(new Transition(guard, next)));
  }

  /** Returns the transition that takes the place of staying in a state, if it can stay. */
  static List<Transition> repeating(Block state, String target) {
    return state.canStay() ? List.of(new Transition(Formula.Constant.TRUE, target)) : List.of();
  }
}
