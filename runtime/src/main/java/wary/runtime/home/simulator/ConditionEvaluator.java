package wary.runtime.home.simulator;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Counted;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Evaluates conditions at one point of a run, which is usually its end. */
public final class ConditionEvaluator {
  private final SelectorResolver resolver;
  private final HouseState now;
  private final Supplier<List<GroundStep>> done;

  private ConditionEvaluator(
      SelectorResolver resolver, HouseState now, Supplier<List<GroundStep>> done) {
    this.resolver = resolver;
    this.now = now;
    this.done = done;
  }

  /** Evaluates after the last step that ran. */
  public static ConditionEvaluator after(Script script, ScriptOutcome outcome) {
    return new ConditionEvaluator(
        new SelectorResolver(script.task(), outcome.binding(), true),
        outcome.last(),
        Suppliers.memoize(() -> outcome.stepsRun(script)));
  }

  public static ConditionEvaluator atStart(Script.Task task) {
    return after(new Script(task, List.of()), ScriptOutcome.atStart(task.start(), null));
  }

  /** Evaluates in a house with no run. No step has bound a number, so each means any such thing. */
  public static ConditionEvaluator inHouse(StartState house, Numbering numbering) {
    SelectorResolver resolver =
        new SelectorResolver(Script.Task.of(house, numbering), Map.of(), false);
    return new ConditionEvaluator(resolver, house.state(), List::of);
  }

  /** Returns an evaluator for another point of the run, at which these steps have been done. */
  public ConditionEvaluator at(HouseState state, List<GroundStep> steps) {
    return new ConditionEvaluator(resolver, state, () -> steps);
  }

  public SelectorResolver resolver() {
    return resolver;
  }

  public HouseState state() {
    return now;
  }

  public List<GroundStep> stepsDone() {
    return done.get();
  }

  public boolean holds(HouseCondition condition) {
    return condition.accept(
        new HouseCondition.Visitor<Boolean>() {
          @Override
          public Boolean atom(Atom atom) {
            return things(atom.subject()).stream().anyMatch(thing -> passes(atom, thing));
          }

          @Override
          public Boolean counted(Counted counted) {
            int total = things(counted.atom().subject()).size();
            return passing(counted.atom(), !counted.negated()).size() >= counted.required(total);
          }

          @Override
          public Boolean did(Did did) {
            return matchedSteps(did).size() == did.patterns().size();
          }

          @Override
          public Boolean not(HouseCondition operand) {
            return !holds(operand);
          }

          @Override
          public Boolean all(List<HouseCondition> operands) {
            return operands.stream().allMatch(ConditionEvaluator.this::holds);
          }

          @Override
          public Boolean any(List<HouseCondition> operands) {
            return operands.stream().anyMatch(ConditionEvaluator.this::holds);
          }
        });
  }

  /** Describes how things really are, as far as that decides the condition. */
  public String evidence(HouseCondition condition) {
    return ConditionExplainer.explain(this, condition);
  }

  /** Returns the selectors in a condition that name nothing in this house. */
  public List<Selector> missingObjects(HouseCondition condition) {
    return condition.selectors().filter(each -> things(each).isEmpty()).distinct().toList();
  }

  /**
   * Says why a condition has no meaning in this house, whatever its value: it gives an id that no
   * node has, or says "all" of no things.
   */
  public Optional<String> objectNotFound(HouseCondition condition) {
    Stream<Selector> underAll =
        condition
            .tests()
            .flatMap(
                test ->
                    test instanceof Counted counted && counted.least() == Counted.EVERY
                        ? Stream.of(counted.atom().subject())
                        : Stream.empty());
    return Stream.concat(
            condition.selectors().filter(resolver::hasUnknownId),
            underAll.filter(subject -> things(subject).isEmpty()))
        .findFirst()
        .map(resolver::explainMissing);
  }

  /** Returns the index of the earliest step for each pattern in turn, as far as steps match. */
  public List<Integer> matchedSteps(Did did) {
    List<Integer> matched = new ArrayList<>();
    List<GroundStep> steps = done.get();
    for (int index = 0; index < steps.size() && matched.size() < did.patterns().size(); index++) {
      if (resolver.matches(did.patterns().get(matched.size()), steps.get(index))) {
        matched.add(index);
      }
    }
    return matched;
  }

  /** Returns the things of an atom's subject for which its test has that value. */
  public List<Thing> passing(Atom atom, boolean value) {
    return things(atom.subject()).stream().filter(thing -> passes(atom, thing) == value).toList();
  }

  /** Returns whether an atomic condition holds with this thing as its subject. */
  public boolean passes(Atom atom, Thing thing) {
    return atom.match(is -> now.is(thing, is.state()), related -> isRelated(thing, related));
  }

  public List<Thing> things(Selector selector) {
    return resolver.things(selector);
  }

  private boolean isRelated(Thing thing, HouseCondition.Related related) {
    return things(related.other()).stream()
        .anyMatch(other -> hasRelationship(thing, related.link(), other));
  }

  /** Returns whether one thing stands to another in that way. */
  public boolean hasRelationship(Thing thing, HouseCondition.Relationship link, Thing other) {
    boolean isCharacter = thing.equals(now.character());
    return switch (link) {
      case IN -> Locations.isIn(now, thing, other);
      case ON -> Locations.supports(now, thing).contains(other);
      case HOLDS -> GraphQueries.holds(now, other);
      case NEAR ->
          isCharacter ? GraphQueries.isNear(now, other) : now.has(thing, Relation.CLOSE, other);
      case FACING ->
          isCharacter ? GraphQueries.faces(now, other) : now.has(thing, Relation.FACING, other);
    };
  }
}
