package wary.runtime.joint;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.Assignment;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.GroundAction;
import wary.runtime.plans.machine.PossibleValues;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;

/**
 * Connects a scenario's facts and patterns to the things of a house.
 *
 * @param ties the condition that each tied fact stands for, by the fact's index
 * @param objects the objects of each pattern that names a step
 * @param chosen the things that the scenario singles out, whatever a script calls them
 */
public record GroundedScenario(
    Scenario scenario,
    StartState start,
    Map<Integer, HouseCondition> ties,
    Map<CallPattern, List<Selector>> objects,
    Map<ObjectRef, Thing> chosen) {
  private static final CallPattern THE_HOUSE = new CallPattern(List.of(), List.of());

  /** Returns a scenario with no rules, for a script that has no scenario of its own. */
  public static GroundedScenario withoutRules(StartState start) {
    return new GroundedScenario(Scenario.EMPTY, start, Map.of(), Map.of(), Map.of());
  }

  /** Returns the scenario that a script is for, from the script's own start. */
  public static GroundedScenario of(Script script) {
    StartState start = script.task().start();
    return script.task().safety() instanceof ScriptSafety safety
        ? safety.grounded().withStart(start)
        : withoutRules(start);
  }

  /** Returns whether a fact is tied to the house, or a pattern names a script's steps. */
  public boolean usesHouse() {
    return !ties.isEmpty() || !objects.isEmpty();
  }

  /** Returns a copy in which the tied facts start as they are in that state. */
  public GroundedScenario withStart(StartState other) {
    Valuation tied =
        new GroundedScenario(scenario, other, ties, objects, chosen).tiedFacts(other.state());
    List<Scenario.Fact> facts = new ArrayList<>(scenario.facts());
    ties.keySet().forEach(index -> facts.set(index, facts.get(index).startingAt(tied.get(index))));
    return new GroundedScenario(
        scenario.with(facts, scenario.events(), scenario.effects()), other, ties, objects, chosen);
  }

  /** Returns the values of the tied facts in that state. All other facts are false. */
  Valuation tiedFacts(HouseState house) {
    ConditionEvaluator evaluator = atStart().at(house, List.of());
    return Valuation.of(
        scenario.facts().size(),
        fact -> ties.containsKey(fact) && evaluator.holds(ties.get(fact)) ? 1 : 0);
  }

  /** Returns what can hold when the tied facts have these values. Any reading can be either. */
  PossibleValues possibleWith(Valuation tied) {
    return new PossibleValues(
        fact ->
            ties.containsKey(fact)
                ? new Range(tied.get(fact), tied.get(fact))
                : scenario.facts().get(fact).range(),
        reading -> Optional.empty());
  }

  /**
   * Returns whether the step has one of the pattern's verbs and begins with its objects. Objects
   * are compared by the things that the step's names stand for.
   */
  boolean matches(CallPattern pattern, Step step, List<Thing> things) {
    List<Selector> wanted = objects.get(pattern);
    return wanted != null
        && pattern.verbs().stream()
            .anyMatch(verb -> ActionTable.areSameAction(unbracketed(verb), step.verb()))
        && wanted.size() <= things.size()
        && IntStream.range(0, wanted.size())
            .allMatch(at -> isMeant(wanted.get(at), step.objects().get(at), things.get(at)));
  }

  /** Returns a step that ran as an action, with the rules, effects and duration that it matches. */
  Call action(
      Step step,
      Target target,
      List<Thing> things,
      Valuation tiedBefore,
      Valuation tiedAfter,
      HouseState after) {
    Step performed = ActionTable.of(target).performed(step);
    Predicate<CallPattern> matches =
        pattern -> matches(pattern, step, things) || matches(pattern, performed, things);
    List<Rule.Never> nevers = new ArrayList<>(scenario.rules(Rule.Never.class));
    nevers.removeIf(never -> !matches.test(never.pattern()));
    List<Scenario.Effect> effects = new ArrayList<>(scenario.effects());
    effects.removeIf(effect -> !matches.test(effect.pattern()));
    effects.addAll(changeOfHouse(tiedBefore, tiedAfter));
    GroundStep done = new GroundStep(step.verb(), things);
    int ticks = Math.max(1, scenario.timing().ticksOf(matches));
    return new GroundAction(
            step.toString(), List.copyOf(nevers), List.copyOf(effects), ticks, done, after)
        .call();
  }

  /** Returns the effect that gives the tied facts their new values, or none if they stay. */
  static List<Scenario.Effect> changeOfHouse(Valuation before, Valuation after) {
    List<Assignment> changes =
        before
            .differences(after)
            .mapToObj(fact -> Assignment.of(fact, after.isTrue(fact)))
            .toList();
    return changes.isEmpty()
        ? List.of()
        : List.of(new Scenario.Effect(THE_HOUSE, Formula.Constant.TRUE, false, changes));
  }

  /** Returns each state of the house that would make one of these literals true. */
  public List<HouseCondition> houseConditionsOf(List<Formula> literals) {
    List<HouseCondition> conditions = new ArrayList<>();
    for (Formula literal : literals) {
      literal
          .facts()
          .filter(ties::containsKey)
          .mapToObj(ties::get)
          .forEach(
              tie ->
                  conditions.add(
                      literal instanceof Formula.Fact ? tie : new HouseCondition.Not(tie)));
    }
    return conditions;
  }

  /** Returns the steps whose effects help to make one of these literals true. */
  public List<Step> stepsFavouring(List<Formula> literals) {
    return scenario.effects().stream()
        .filter(effect -> effect.favoursAny(literals))
        .flatMap(effect -> steps(effect.pattern()))
        .toList();
  }

  /** Returns the steps that a pattern names. */
  private Stream<Step> steps(CallPattern pattern) {
    List<Selector> selectors = objects.get(pattern);
    if (selectors == null) {
      return Stream.empty();
    }
    List<ObjectRef> numbered = selectors.stream().flatMap(each -> inStep(each).stream()).toList();
    if (numbered.size() < selectors.size()) {
      return Stream.empty();
    }
    return pattern.verbs().stream().map(verb -> new Step(unbracketed(verb), numbered));
  }

  private static String unbracketed(String verb) {
    return verb.substring(1, verb.length() - 1);
  }

  private Optional<ObjectRef> inStep(Selector selector) {
    ObjectRef ref = selector.ref();
    if (selector.place() == null && !selector.isOfAnyClass()) {
      return Optional.of(ref.isNumbered() ? ref : ObjectRef.numbered(ref.name(), 1));
    }
    return atStart().things(selector).stream()
        .findFirst()
        .map(thing -> Selector.node(thing, 1).ref());
  }

  /** A name means any such thing, unless the scenario chose one. */
  public ConditionEvaluator atStart() {
    return ConditionEvaluator.inHouse(
        new StartState(start.state(), chosen, Set.of()), Numbering.INSTANCES);
  }

  private boolean isMeant(Selector selector, ObjectRef written, Thing thing) {
    ObjectRef wanted = selector.ref();
    boolean particular =
        wanted.isDotted() || chosen.containsKey(wanted) || selector.place() != null;
    return selector.equals(Selector.WILDCARD)
        || atStart().things(selector).contains(thing)
        || (!particular
            && (wanted.name().equals(written.name()) || wanted.name().equals(thing.className())));
  }
}
