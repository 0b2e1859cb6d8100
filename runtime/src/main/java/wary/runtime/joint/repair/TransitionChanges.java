package wary.runtime.joint.repair;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.repair.EditablePlan.Block;
import wary.runtime.joint.repair.EditablePlan.Occurrence;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.joint.repair.EditablePlan.Transition;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.synthesis.PlanSynthesis;
import wary.runtime.text.English;

/** Builds the changes that alter which state follows which: waits, timeouts, branches and exits. */
final class TransitionChanges {
  private static final int MAX_TARGETS = 24;
  private static final int MAX_GUARDS = 4;
  private static final int NEAR_COUNTS = 8;
  private static final List<Integer> TRIES = List.of(3, 2, 1);

  private final EditablePlan plan;
  private final List<Block> visited;
  private final List<List<Statement>> remedies;
  private final Consumer<List<PlanChange>> listed;

  /**
   * Prepares the changes for one counterexample.
   *
   * @param visited its states, the latest first
   * @param listed gets each list of changes that are to be tried together
   */
  TransitionChanges(
      EditablePlan plan,
      List<Block> visited,
      List<List<Statement>> remedies,
      Consumer<List<PlanChange>> listed) {
    this.plan = plan;
    this.visited = visited;
    this.remedies = remedies;
    this.listed = listed;
  }

  void listForVisitedStates(Rule rule) {
    for (Block state : visited) {
      listTimeouts(state, rule);
      listBranches(state, rule);
      listExits(state, rule);
    }
  }

  void listWaits(List<Occurrence> forbidden, Rule.Never never) {
    if (canEndByItself(never.condition())) {
      listed.accept(waits(forbidden, asRead(never.condition().negated())));
    }
  }

  void listHandlersForEveryState(Rule rule, List<Statement> remedy) {
    List<PlanChange> handlers = new ArrayList<>();
    for (Block state : plan.states()) {
      handlers.add(
          handler(PlanChange.applyAll(handlers, plan), state, troubles(rule).get(0), remedy));
    }
    listed.accept(handlers);
  }

  /** Lists shorter timeouts, the longest first. One just within the deadline is likely to fit. */
  private void listTimeouts(Block state, Rule rule) {
    for (Transition old : state.transitions()) {
      if (old.guard() instanceof Formula.Timeout timeout) {
        long deadline =
            rule instanceof Rule.Hazard hazard && hazard.within() > 0
                ? Math.min(hazard.within(), timeout.count())
                : timeout.count();
        LongStream near = LongStream.rangeClosed(0, NEAR_COUNTS).map(less -> deadline - less);
        LongStream shares =
            LongStream.iterate(deadline, count -> count > 0, count -> count * 3 / 4);
        LongStream.concat(near, shares)
            .filter(count -> count > 0 && count < timeout.count())
            .boxed()
            .distinct()
            .sorted(Comparator.reverseOrder())
            .forEach(
                count ->
                    listed.accept(
                        List.of(
                            PlanChange.retiming(
                                plan,
                                state.name(),
                                old,
                                new Formula.Timeout(timeout.countsTries(), count)))));
      }
    }
  }

  /** These go before the author's transitions, so they are taken only if something is wrong. */
  private void listBranches(Block state, Rule rule) {
    for (Formula trouble : troubles(rule)) {
      remedies.forEach(remedy -> listed.accept(List.of(handler(plan, state, trouble, remedy))));
      if (!state.isFinal()) {
        targets().forEach(target -> listTransition(state, trouble, target, true));
      }
    }
    for (Transition old : state.transitions()) {
      targets()
          .filter(target -> !target.equals(old.target()))
          .forEach(
              target -> listed.accept(List.of(PlanChange.retargeting(state.name(), old, target))));
    }
  }

  /** Lists ways out of a state in which the plan can stay for ever. */
  private void listExits(Block state, Rule rule) {
    if (!state.canStay()
        && state.transitions().stream().noneMatch(each -> each.target().equals(state.name()))) {
      return;
    }
    if (state.transitions().isEmpty()) {
      listed.accept(List.of(PlanChange.ending(state.name())));
    }
    List<Formula> guards = new ArrayList<>(List.of(asRead(trouble(rule).negated())));
    TRIES.forEach(tries -> guards.add(new Formula.Timeout(true, tries)));
    if (state.transitions().isEmpty()) {
      guards.add(0, Formula.Constant.TRUE);
    }
    for (Formula guard : guards) {
      targets()
          .filter(target -> !target.equals(state.name()))
          .forEach(target -> listTransition(state, guard, target, false));
      for (List<Statement> remedy : Iterables.concat(List.of(List.<Statement>of()), remedies)) {
        Block last =
            new Block(
                plan.unusedName(guard instanceof Formula.Timeout ? "GiveUp" : "Done"),
                true,
                remedy,
                List.of());
        Transition exit = new Transition(guard, last.name());
        listed.accept(
            List.of(
                PlanChange.transition(
                    summary(state, exit) + ", and that final state" + doing(remedy),
                    state,
                    exit,
                    false,
                    List.of(last))));
      }
    }
  }

  private Stream<String> targets() {
    Stream<String> next =
        visited.stream().flatMap(state -> state.transitions().stream()).map(Transition::target);
    return Streams.concat(
            next, visited.stream().map(Block::name), plan.states().stream().map(Block::name))
        .distinct()
        .limit(MAX_TARGETS);
  }

  private void listTransition(Block state, Formula guard, String target, boolean goesFirst) {
    Transition added = new Transition(guard, target);
    listed.accept(
        List.of(PlanChange.transition(summary(state, added), state, added, goesFirst, List.of())));
  }

  /** Adds a state that applies a remedy, and then goes on as this state would have. */
  private PlanChange handler(
      EditablePlan soFar, Block state, Formula trouble, List<Statement> remedy) {
    List<Transition> onward = new ArrayList<>();
    if (state.hasTimeout()) {
      onward.add(new Transition(Formula.Constant.TRUE, state.name()));
    } else {
      state.transitions().forEach(each -> onward.add(new Transition(each.guard(), each.target())));
      onward.addAll(PlanChange.repeating(state, state.name()));
    }
    String name = soFar.unusedName(nameOf(requireNonNull(remedy.get(0).action())));
    List<Block> added = new ArrayList<>(List.of(new Block(name, state.isFinal(), remedy, onward)));
    if (state.isFinal()) {
      added.add(new Block(soFar.unusedName("Done"), true, List.of(), List.of()));
    }
    Transition branch = new Transition(trouble, name);
    return PlanChange.transition(
        summary(state, branch) + ", and that state" + doing(remedy), state, branch, true, added);
  }

  private String summary(Block state, Transition added) {
    return "added '" + plan.spell(added, false) + "' to " + state.name();
  }

  private static String doing(List<Statement> remedy) {
    return remedy.isEmpty()
        ? ""
        : ", with " + English.all(remedy.stream().map(Statement::text).toList());
  }

  private static Formula trouble(Rule rule) {
    return rule instanceof Rule.Goal ? rule.condition().negated() : rule.condition();
  }

  /** Returns guards that say that the rule is at stake. They name only the rule's own facts. */
  private List<Formula> troubles(Rule rule) {
    return Stream.concat(Stream.of(trouble(rule)), trouble(rule).literalsFavouring(true).stream())
        .map(this::asRead)
        .distinct()
        .limit(MAX_GUARDS)
        .toList();
  }

  /** Prefers a condition that the plan declares, since a robot can ask its sensor for that. */
  private Formula asRead(Formula guard) {
    for (int index = 0; index < plan.readings().size(); index++) {
      Formula sensor = plan.readings().get(index).sensor();
      if (guard.equals(sensor)) {
        return new Formula.Reading(index);
      } else if (guard.negated().equals(sensor)) {
        return new Formula.Reading(index).negated();
      }
    }
    return guard instanceof Formula.Not not
            && not.operand() instanceof Formula.Comparison comparison
        ? comparison.negated()
        : guard;
  }

  /** Without an event that ends the condition, a plan that waited for that would hang. */
  private boolean canEndByItself(Formula condition) {
    List<Formula> wanted = condition.literalsFavouring(false);
    return plan.grounded().scenario().events().stream()
        .flatMap(event -> event.sets().stream())
        .anyMatch(assignment -> wanted.stream().anyMatch(assignment::favours));
  }

  /** Goes backwards, since a wait moves the statements after it into another state. */
  private List<PlanChange> waits(List<Occurrence> actions, Formula guard) {
    List<PlanChange> waits = new ArrayList<>();
    for (Occurrence action : Lists.reverse(actions)) {
      // A timeout counts visits in a row, and a wait between them would start the count again.
      if (!plan.block(action.inState().block()).orElseThrow().hasTimeout()) {
        EditablePlan soFar = PlanChange.applyAll(waits, plan);
        String name = nameOf(action.action());
        waits.add(
            PlanChange.waiting(
                action.inState(),
                guard,
                plan.spell(guard),
                soFar.unusedName("WaitBefore" + name),
                soFar.unusedName(name)));
      }
    }
    return waits;
  }

  private static String nameOf(StateStatement action) {
    if (action instanceof StateStatement.PathFollow follow) {
      return "Follow" + follow.name();
    }
    return action instanceof StateStatement.ScriptRun run
        ? "Run" + run.name()
        : PlanSynthesis.stateName(((StateStatement.Action) action).call());
  }
}
