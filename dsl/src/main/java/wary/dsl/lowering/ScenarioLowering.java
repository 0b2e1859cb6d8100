package wary.dsl.lowering;

import static wary.dsl.lowering.FormulaLowering.pattern;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.OutOfRange;
import wary.dsl.diagnostics.WrongType;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Duration;
import wary.dsl.model.Effect;
import wary.dsl.model.Entities;
import wary.dsl.model.Entity;
import wary.dsl.model.Event;
import wary.dsl.model.Fact;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.Level;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Never;
import wary.dsl.model.ScenarioClause;
import wary.dsl.model.Sensor;
import wary.dsl.outline.PlanOutlineBuilder;
import wary.dsl.scoping.ScenarioIncludes;
import wary.runtime.plans.machine.Assignment;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Timing;

/**
 * Turns a scenario in which every name resolves, with those it includes, into the verifier's
 * records. A tied fact is left false.
 */
final class ScenarioLowering {
  private static final int HIGHEST_LEVEL = 4;

  private final wary.dsl.model.Scenario declaration;
  private final FormulaLowering formulas;
  private final QuantityReader quantities;
  private final Consumer<Diagnostic> report;
  private final List<Scenario.Fact> facts;

  ScenarioLowering(
      wary.dsl.model.Scenario declaration, FormulaLowering formulas, Consumer<Diagnostic> report) {
    this.declaration = declaration;
    this.formulas = formulas;
    this.report = report;
    quantities = formulas.quantities;
    facts =
        Stream.concat(clauses(Fact.class).stream().map(this::fact), formulas.implied.facts())
            .toList();
  }

  Scenario build() {
    long level = clauses(Level.class).stream().findFirst().map(this::level).orElse(0L);
    Stream<Entity> entities =
        clauses(Entities.class).stream().flatMap(list -> list.getEntities().stream());
    return new Scenario(
        declaration.getName(),
        PlanOutlineBuilder.description(declaration.getClauses()),
        (int) level,
        entities.map(Entity::getName).distinct().toList(),
        facts,
        clauses(Event.class).stream().map(this::event).toList(),
        Stream.concat(
                clauses(Effect.class).stream().map(this::effect),
                formulas.implied.effects().stream())
            .toList(),
        clauses(Sensor.class).stream().map(this::sensor).toList(),
        clauses(ScenarioClause.class).stream().map(this::rule).filter(Objects::nonNull).toList(),
        timing());
  }

  private Timing timing() {
    List<Timing.Duration> durations =
        clauses(Duration.class).stream()
            .map(
                each ->
                    new Timing.Duration(
                        pattern(each.getPattern()), quantities.lasting(each.getTime(), "duration")))
            .toList();
    int defaultTicks =
        clauses(DefaultDuration.class).stream()
            .findFirst()
            .map(each -> quantities.lasting(each.getTime(), "duration"))
            .orElse(0);
    return new Timing(quantities.tickMillis(), durations, defaultTicks);
  }

  private long level(Level clause) {
    return quantities.wholeNumber(
        clause, Literals.LEVEL__VALUE, 1, HIGHEST_LEVEL, "a level", "1, 2, 3 or 4");
  }

  private Scenario.Fact fact(Fact fact) {
    boolean isUnknown = "unknown".equals(fact.getInitial());
    if (fact.getRange() == null) {
      return Scenario.Fact.ofTruth(
          fact.getName(), isUnknown ? null : "true".equals(fact.getInitial()));
    }
    int low = quantities.number(fact.getRange(), Literals.NUMBER_RANGE__LOW, "a bound");
    int high = quantities.number(fact.getRange(), Literals.NUMBER_RANGE__HIGH, "a bound");
    if (low > high) {
      report.accept(
          OutOfRange.at(
              quantities.spanOf(fact.getRange()), "a range", "written with its lower bound first"));
      return new Scenario.Fact(fact.getName(), true, new Range(high, low), null);
    }
    Range range = new Range(low, high);
    Integer start =
        isUnknown
            ? null
            : (Integer)
                (int)
                    quantities.wholeNumber(
                        fact,
                        Literals.FACT__INITIAL,
                        low,
                        high,
                        "the value of " + fact.getName(),
                        "a whole number " + range);
    return new Scenario.Fact(fact.getName(), true, range, start);
  }

  private Scenario.Event event(Event event) {
    Formula guard = formulas.of(event.getGuard());
    return new Scenario.Event(event.getName(), guard, event.isEventually(), sets(event.getSets()));
  }

  private Scenario.Effect effect(Effect effect) {
    Formula guard = formulas.of(effect.getGuard());
    return new Scenario.Effect(
        pattern(effect.getPattern()), guard, effect.isSometimes(), sets(effect.getSets()));
  }

  private Scenario.Sensor sensor(Sensor sensor) {
    return new Scenario.Sensor(pattern(sensor.getPattern()), formulas.of(sensor.getValue()));
  }

  private @Nullable Rule rule(ScenarioClause clause) {
    if (clause instanceof Hazard hazard) {
      long within = hazard.getWithin() == null ? 0 : quantities.within(hazard.getWithin());
      return new Rule.Hazard(hazard.getName(), formulas.of(hazard.getCondition()), within);
    } else if (clause instanceof Never never) {
      Formula condition = formulas.of(never.getCondition());
      return new Rule.Never(never.getName(), pattern(never.getPattern()), condition);
    } else if (clause instanceof Goal goal) {
      return new Rule.Goal(goal.getName(), formulas.of(goal.getCondition()), goal.isAtEnd());
    }
    return null;
  }

  private List<Assignment> sets(List<wary.dsl.model.Assignment> sets) {
    return sets.stream().map(this::assignment).toList();
  }

  private Assignment assignment(wary.dsl.model.Assignment set) {
    int index = formulas.index(set.getFact());
    Scenario.Fact fact = facts.get(index);
    String operator = set.getOperator();
    if (fact.isNumber() && operator != null && !set.isNegated()) {
      int value = quantities.number(set, Literals.ASSIGNMENT__VALUE, "the value");
      return new Assignment(
          index, !operator.equals("="), operator.equals("-=") ? -value : value, fact.range());
    }
    if (fact.isNumber()) {
      report.accept(WrongType.setAsTruth(quantities.spanOf(set), fact.name()));
    } else if (operator != null) {
      report.accept(WrongType.usedAsNumber(quantities.spanOf(set), fact.name()));
    }
    return Assignment.of(index, !set.isNegated());
  }

  private <T> List<T> clauses(Class<T> type) {
    return ScenarioIncludes.clauses(declaration, type);
  }
}
