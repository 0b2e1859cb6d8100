package wary.runtime.joint.repair;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.repair.EditablePlan.Block;
import wary.runtime.joint.repair.EditablePlan.Occurrence;
import wary.runtime.joint.repair.EditablePlan.Place;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.verify.Verification;

/**
 * Lists the changes that could rule out one counterexample. An entry of the list has the changes
 * that are tried together. Later places come first, since an action that undoes the author's is
 * least in the way there.
 */
final class ChangeLister {
  private static final int MAX_STATES = 12;
  private static final int MAX_PLACES_IN_A_BLOCK = 8;

  private final EditablePlan plan;
  private final Run run;
  private final List<List<Statement>> remedies;

  /** These are the states of the counterexample, the latest first. */
  private final List<Block> visited;

  private final List<List<PlanChange>> listed = new ArrayList<>();
  private final TransitionChanges transitions;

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
    transitions = new TransitionChanges(plan, visited, remedies, listed::add);
  }

  /** Lists the changes for a run that stops at a script or a path which fails. */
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
    lister.transitions.listForVisitedStates(rule);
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
      transitions.listWaits(treated, never);
      if (mayRemove && forbidden.action() instanceof StateStatement.Action) {
        listed.add(places.stream().map(PlanChange::removal).toList());
      }
    }
  }

  /** An event that can happen at any time needs an answer in many states at once. */
  private void listForEveryState(Rule rule) {
    List<Place> ends = plan.states().stream().map(state -> new Place(state.name(), null)).toList();
    for (List<Statement> remedy : remedies) {
      listed.add(insertions(remedy, ends));
      transitions.listHandlersForEveryState(rule, remedy);
    }
  }
}
