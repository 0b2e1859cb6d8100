package wary.runtime.joint.repair;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wary.runtime.joint.DeadlineResetSearch;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.repair.EditablePlan.Block;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.joint.repair.EditablePlan.Transition;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.work.Cancellation;

/** Holds the author's plan with some changes, and what the verifier found in it. */
record Candidate(
    List<PlanChange> changes, EditablePlan plan, StateMachine machine, Verification verification) {
  static Candidate of(
      List<PlanChange> changes, EditablePlan plan, int maxTicks, Cancellation cancellation) {
    StateMachine machine = plan.machine(maxTicks, cancellation);
    return new Candidate(changes, plan, machine, Verifier.verify(machine, maxTicks, cancellation));
  }

  int size() {
    return PlanChange.totalSize(changes);
  }

  /**
   * Counts the rules that it violates. A script that fails ends its run, so it may hide them all.
   */
  int faults() {
    int hidden = verification.failures().isEmpty() ? 0 : machine.scenario().rules().size() + 1;
    return verification.violations().size() + hidden;
  }

  /** Returns how long the runs keep the rules. A change that rules out the shortest raises this. */
  int ticksUntilViolations() {
    return verification.violations().stream().mapToInt(each -> each.run().ticks().size()).sum();
  }

  /** Holds the names of the states that some run enters, and the origins of their statements. */
  record Reached(Set<String> states, Set<Integer> statements) {
    boolean hasAuthorsStatement() {
      return statements.stream().anyMatch(origin -> origin != EditablePlan.NEW);
    }
  }

  Reached reached() {
    List<Block> states = plan.states();
    List<Block> entered = verification.statesReached().stream().mapToObj(states::get).toList();
    return new Reached(
        entered.stream().map(Block::name).collect(Collectors.toSet()),
        entered.stream()
            .flatMap(state -> state.statements().stream())
            .map(Statement::origin)
            .collect(Collectors.toSet()));
  }

  /** Returns the origins of the author's transitions that some run takes. */
  Set<Integer> transitionsTaken() {
    List<Block> states = plan.states();
    return verification.statesReached().stream()
        .boxed()
        .flatMap(
            state ->
                verification.transitionsTaken().get(state).stream()
                    .filter(at -> at < states.get(state).transitions().size())
                    .mapToObj(states.get(state).transitions()::get))
        .map(Transition::origin)
        .collect(Collectors.toSet());
  }

  /** Drops each new transition that no run takes, unless its state would have none left. */
  EditablePlan withoutUnusedAdditions() {
    EditablePlan pruned = plan;
    List<Block> states = plan.states();
    for (int index : verification.statesReached().stream().toArray()) {
      List<Transition> all = states.get(index).transitions();
      BitSet taken = verification.transitionsTaken().get(index);
      List<Transition> kept =
          IntStream.range(0, all.size())
              .filter(at -> taken.get(at) || all.get(at).origin() != EditablePlan.NEW)
              .mapToObj(all::get)
              .toList();
      if (!kept.isEmpty()) {
        pruned =
            pruned.replacing(
                states.get(index).name(), state -> List.of(state.withTransitions(kept)));
      }
    }
    return pruned;
  }

  boolean isSafeAndActs(Cancellation cancellation) {
    return verification.verdict().passes()
        && !machine.isIdleIn(verification.statesReached())
        && !resetsACount(cancellation);
  }

  /**
   * Detects an added script or path that meets a deadline only by interrupting the hazard for a
   * moment.
   */
  private boolean resetsACount(Cancellation cancellation) {
    IntPredicate isAdded =
        slice ->
            IntStream.range(0, machine.states().get(slice).actions().size())
                .mapToObj(
                    action ->
                        plan.occurrence(machine.owner(slice), machine.firstAction(slice) + action))
                .anyMatch(
                    each ->
                        !(each.action() instanceof StateStatement.Action)
                            && isChanged(requireNonNull(each.place().statement())));
    return machine.isSliced()
        && IntStream.range(0, machine.states().size()).anyMatch(isAdded)
        && !DeadlineResetSearch.of(machine, isAdded, cancellation).isEmpty();
  }

  private static boolean isChanged(Statement statement) {
    return statement.origin() == EditablePlan.NEW || statement.moved();
  }
}
