package wary.runtime.joint.repair;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.repair.EditablePlan.Block;
import wary.runtime.joint.repair.EditablePlan.Occurrence;
import wary.runtime.joint.repair.EditablePlan.Place;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.joint.repair.EditablePlan.Transition;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.synthesis.PlanSynthesis;
import wary.runtime.plans.verify.Verification;
import wary.runtime.text.English;

/**
 * Lists the changes that could rule out one counterexample. An entry of the list has the changes
 * that are tried together. Later places come first, since an action that undoes the author's is
 * least in the way there.
 */
final class ChangeLister {
  private static final int MAX_STATES = 12;
  private static final int MAX_PLACES_IN_A_BLOCK = 8;
  private static final int MAX_GUARDS = 4;
  private static final int NEAR_COUNTS = 8;
  private static final List<Integer> TRIES = List.of(3, 2, 1);

  private final EditablePlan plan;
  private final Run run;
  private final List<List<Statement>> remedies;

  /** These are the states of the counterexample, the latest first. */
  private final List<Block> visited;

  private final List<List<PlanChange>> listed = new ArrayList<>();

  private ChangeLister(EditablePlan plan, Run run, List<List<Statement>> remedies) {
    this.plan = plan;
    this.run = run;
    this.remedies = remedies;
    List<Block> states = plan.states();
    visited =
        Lists.reverse(run.ticks()).stream()
            .map(tick -> run.machine().owner(tick.state()))
            .distinct()
            .limit(MAX_STATES)
            .map(states::get)
            .toList();
  }

  /** Lists the changes for a run that stops at a script which fails. */
  static List<List<PlanChange>> forFailure(
      EditablePlan plan, Run run, List<List<Statement>> scripts) {
    ChangeLister lister = new ChangeLister(plan, run, scripts);
    lister.listInsertions();
    lister.listMoves(any -> true);
    return lister.listed;
  }

  static List<List<PlanChange>> forViolation(
      EditablePlan plan,
      Verification.Violation violation,
      List<List<Statement>> remedies,
      boolean mayRemove) {
    ChangeLister lister = new ChangeLister(plan, violation.run(), remedies);
    Rule rule = violation.rule();
    Set<String> helpful =
        remedies.stream().flatMap(List::stream).map(Statement::text).collect(Collectors.toSet());
    if (rule instanceof Rule.Hazard hazard) {
      lister.listPreventions(hazard);
    }
    lister.listInsertions();
    if (rule instanceof Rule.Never never) {
      Tick last = violation.run().last();
      Occurrence forbidden = lister.occurrence(last, last.violating(never));
      lister.listForForbidden(never, forbidden, mayRemove);
      lister.listMoves(
          each -> helpful.contains(each.text()) || each.equals(forbidden.place().statement()));
      if (mayRemove) {
        // A search that may not remove has tried the transitions already.
        return lister.listed;
      }
    } else {
      lister.listMoves(each -> helpful.contains(each.text()));
      lister.listForEveryState(rule);
    }
    for (Block state : lister.visited) {
      lister.listTimeouts(state, rule);
      lister.listBranches(state, rule);
      lister.listExits(state, rule);
    }
    return lister.listed;
  }

  private Occurrence occurrence(Tick tick, Tick.Act act) {
    return plan.occurrence(
        run.machine().owner(tick.state()), run.machine().firstAction(tick.state()) + act.index());
  }

  /** Returns the places in the visited states, and in the routines that they call. */
  private List<Place> places() {
    return visited.stream()
        .flatMap(
            state ->
                Stream.concat(
                    Stream.of(state.name()),
                    plan.occurrences(state).stream().map(each -> each.place().block())))
        .distinct()
        .flatMap(name -> plan.block(name).stream())
        .flatMap(ChangeLister::places)
        .toList();
  }

  private static Stream<Place> places(Block block) {
    Stream<Statement> some =
        Stream.concat(
            Lists.reverse(block.statements()).stream().limit(MAX_PLACES_IN_A_BLOCK),
            block.statements().stream().limit(1));
    return Stream.concat(
        Stream.of(new Place(block.name(), null)),
        some.distinct().map(each -> new Place(block.name(), each)));
  }

  /** A remedy just before the action that starts a hazard may keep it from starting at all. */
  private void listPreventions(Rule.Hazard hazard) {
    for (Tick tick : Lists.reverse(run.ticks())) {
      for (Tick.Act act : Lists.reverse(tick.acts())) {
        if (!hazard.condition().holds(act.before()) && hazard.condition().holds(act.after())) {
          Place trigger = occurrence(tick, act).place();
          remedies.forEach(remedy -> listed.add(insertions(remedy, List.of(trigger))));
          return;
        }
      }
    }
  }

  private void listInsertions() {
    List<Place> places = places();
    for (List<Statement> remedy : remedies) {
      places.forEach(place -> listed.add(insertions(remedy, List.of(place))));
    }
  }

  private static List<PlanChange> insertions(List<Statement> remedy, List<Place> places) {
    return places.stream()
        .flatMap(place -> remedy.stream().map(each -> PlanChange.insertion(each, place)))
        .toList();
  }

  /** A statement can be moved to the run from a state that comes too late. */
  private void listMoves(Predicate<Statement> matters) {
    List<Place> places = places();
    for (Block block : plan.blocks()) {
      for (Statement statement : block.statements()) {
        if (statement.origin() != EditablePlan.NEW
            && statement.action() != null
            && matters.test(statement)) {
          Place from = new Place(block.name(), statement);
          Stream<Place> later =
              block.transitions().stream()
                  .flatMap(each -> plan.block(each.target()).stream())
                  .flatMap(ChangeLister::places);
          Stream.concat(places.stream(), later)
              .distinct()
              .filter(to -> !to.equals(from))
              .forEach(to -> listed.add(List.of(PlanChange.move(from, to))));
        }
      }
    }
  }

  /** Treats this action alone, and then every action that the rule names. */
  private void listForForbidden(Rule.Never never, Occurrence forbidden, boolean mayRemove) {
    List<Occurrence> matching =
        plan.states().stream()
            .flatMap(state -> plan.occurrences(state).stream())
            .filter(
                each ->
                    each.action().equals(forbidden.action())
                        || (each.action() instanceof StateStatement.Action action
                            && never.pattern().matches(action.call())))
            .toList();
    for (List<Occurrence> treated : List.of(List.of(forbidden), matching)) {
      List<Place> places = treated.stream().map(Occurrence::place).distinct().toList();
      remedies.forEach(remedy -> listed.add(insertions(remedy, places)));
      if (canEndByItself(never.condition())) {
        listed.add(waits(treated, asRead(never.condition().negated())));
      }
      if (mayRemove && forbidden.action() instanceof StateStatement.Action) {
        listed.add(places.stream().map(PlanChange::removal).toList());
      }
    }
  }

  /** Without an event that ends the condition, a plan that waited for that would hang. */
  private boolean canEndByItself(Formula condition) {
    List<Formula> wanted = condition.literalsFavouring(false);
    return plan.grounded().scenario().events().stream()
        .flatMap(event -> event.sets().stream())
        .anyMatch(assignment -> wanted.stream().anyMatch(assignment::favours));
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
                    listed.add(
                        List.of(
                            PlanChange.retiming(
                                plan,
                                state.name(),
                                old,
                                new Formula.Timeout(timeout.countsTries(), count)))));
      }
    }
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

  /** An event that can happen at any time needs an answer in many states at once. */
  private void listForEveryState(Rule rule) {
    List<Place> ends = plan.states().stream().map(state -> new Place(state.name(), null)).toList();
    for (List<Statement> remedy : remedies) {
      listed.add(insertions(remedy, ends));
      List<PlanChange> handlers = new ArrayList<>();
      for (Block state : plan.states()) {
        handlers.add(
            handler(PlanChange.applyAll(handlers, plan), state, troubles(rule).get(0), remedy));
      }
      listed.add(handlers);
    }
  }

  /** These go before the author's transitions, so they are taken only if something is wrong. */
  private void listBranches(Block state, Rule rule) {
    for (Formula trouble : troubles(rule)) {
      remedies.forEach(remedy -> listed.add(List.of(handler(plan, state, trouble, remedy))));
      if (!state.isFinal()) {
        targets().forEach(target -> listTransition(state, trouble, target, true));
      }
    }
    for (Transition old : state.transitions()) {
      targets()
          .filter(target -> !target.equals(old.target()))
          .forEach(
              target -> listed.add(List.of(PlanChange.retargeting(state.name(), old, target))));
    }
  }

  /** Lists ways out of a state in which the plan can stay for ever. */
  private void listExits(Block state, Rule rule) {
    if (!state.canStay()
        && state.transitions().stream().noneMatch(each -> each.target().equals(state.name()))) {
      return;
    }
    if (state.transitions().isEmpty()) {
      listed.add(List.of(PlanChange.ending(state.name())));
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
        listed.add(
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
        .limit(2L * MAX_STATES);
  }

  private void listTransition(Block state, Formula guard, String target, boolean goesFirst) {
    Transition added = new Transition(guard, target);
    listed.add(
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

  private static String nameOf(StateStatement action) {
    return action instanceof StateStatement.ScriptRun run
        ? "Run" + run.name()
        : PlanSynthesis.stateName(((StateStatement.Action) action).call());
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
}
