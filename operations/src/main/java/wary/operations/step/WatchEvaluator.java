package wary.operations.step;

import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.WrongType;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.WordReader;
import wary.dsl.model.And;
import wary.dsl.model.Constant;
import wary.dsl.model.Expression;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.dsl.model.RuleDid;
import wary.dsl.model.VariableUse;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.plans.machine.ComparisonOperator;
import wary.runtime.text.English;
import wary.runtime.text.Span;
import wary.runtime.text.Spelling;

/** Evaluates a watch, which may mix the house, facts, numbers, hazards and a plan's conditions. */
public final class WatchEvaluator {
  private final Map<String, Object> values;
  private final ConditionEvaluator house;
  private final Set<String> evidence = new LinkedHashSet<>();

  private WatchEvaluator(Map<String, Object> values, ConditionEvaluator house) {
    this.values = values;
    this.house = house;
  }

  /**
   * Returns "true" or "false" with the evidence for it, or a number's value. On a path, it returns
   * a variable's value.
   */
  public static String evaluate(String condition, Moment moment) {
    ConditionEvaluator house = moment.house();
    if (house == null) {
      for (Map<String, String> scope : moment.scopes().get().values()) {
        if (scope.containsKey(condition.strip())) {
          return scope.get(condition.strip());
        }
      }
      throw new StepRefusedException(
          "a path has no facts; watch time, position, goal or clearance");
    }
    if (moment.values().get(condition.strip()) instanceof Integer number) {
      return number.toString();
    }
    WatchEvaluator watch = new WatchEvaluator(moment.values(), house);
    boolean holds = watch.holds(parse(condition));
    return holds
        + (watch.evidence.isEmpty() ? "" : " (" + English.all(List.copyOf(watch.evidence)) + ")");
  }

  private static Expression parse(String condition) {
    SourceDocument scenario =
        SourceDocument.ofText("watch", "scenario Watch { goal watched: " + condition + "\n}");
    List<Expression> found = ParsedDocument.of(scenario, FileAccess.DISK).all(Expression.class);
    if (found.isEmpty()) {
      throw new StepRefusedException(
          "that is not a condition such as '<stove> is on' or 'wet and not dripping'");
    }
    return found.get(0);
  }

  private boolean holds(Expression expression) {
    if (expression instanceof Not not) {
      return !holds(not.getOperand());
    } else if (expression instanceof And || expression instanceof Or) {
      // Every operand is evaluated, so that a misspelt name is always reported.
      List<Boolean> operands =
          EcoreUtil2.typeSelect(expression.eContents(), Expression.class).stream()
              .map(this::holds)
              .toList();
      return expression instanceof And ? !operands.contains(false) : operands.contains(true);
    } else if (expression instanceof Constant constant) {
      return Boolean.parseBoolean(constant.getValue());
    } else if (expression instanceof VariableUse use) {
      return holds(use);
    } else if (expression instanceof RuleDid
        && values.get(Spans.tokenText(expression)) instanceof Boolean done) {
      return done;
    }
    return holdsInTheHouse(expression);
  }

  private boolean holds(VariableUse use) {
    String name = Spans.tokenText(use, Literals.VARIABLE_USE__VARIABLE);
    Object value = values.get(name);
    if (value == null) {
      String advice = Spelling.didYouMean(name, values.keySet(), "%s");
      throw new StepRefusedException(
          "there is no fact, hazard or condition read in this tick named '" + name + "'" + advice);
    }
    if (value instanceof Boolean truth && use.getComparator() == null) {
      return truth;
    }
    if (value instanceof Integer number && use.getComparator() != null) {
      evidence.add(name + " is " + number);
      int order = BigDecimal.valueOf(number).compareTo(new BigDecimal(use.getConstant()));
      return ComparisonOperator.of(use.getComparator()).holds(order, 0);
    }
    Span span = Spans.of(use);
    Diagnostic error =
        value instanceof Integer
            ? WrongType.testedAsTruth(span, name)
            : WrongType.usedAsNumber(span, name);
    throw new StepRefusedException(error.message());
  }

  private boolean holdsInTheHouse(Expression expression) {
    LoweringResult<HouseCondition> lowered = WordReader.conditionOf(expression);
    HouseCondition test =
        lowered
            .value()
            .orElseThrow(() -> new StepRefusedException(lowered.errors().get(0).message()));
    Optional<String> notFound = house.objectNotFound(test);
    if (notFound.isPresent()) {
      throw new StepRefusedException(notFound.get());
    }
    evidence.add(house.evidence(test));
    return house.holds(test);
  }
}
