package wary.operations.step;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.WordReader;
import wary.dsl.model.And;
import wary.dsl.model.Expression;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.text.English;
import wary.runtime.text.Spelling;

/** Evaluates a watch, which may mix the house, facts, hazards and a plan's conditions. */
public final class WatchEvaluator {
  private static final String OBJECT = "(?:\\b_\\b|<[^<>]+>(?:\\s*\\(\\s*[\\d.]+\\s*\\))?)";
  private static final String SELECTION = OBJECT + "(?:\\s*of\\s*" + OBJECT + ")*";
  private static final String SUBJECT = "(?:\\bcharacter\\b|" + SELECTION + ")";
  private static final String QUANTIFIER = "(?:\\ball\\s*|\\bat\\s+least\\s*-?[\\d.]+\\s*)?";
  private static final String RELATION = "(?:in|on|near|facing|holds)\\s*" + SUBJECT;
  private static final String TEST =
      QUANTIFIER + SUBJECT + "\\s*(?:is\\s+(?:not\\s+)?(?:" + RELATION + "|\\w+)|" + RELATION + ")";
  private static final String STEPS = "\\[\\w+](?:\\s*\\|\\s*\\[\\w+])*(?:\\s*" + SELECTION + ")*";
  private static final String DID = "\\bdid\\s*" + STEPS + "(?:\\s*then\\s*" + STEPS + ")*";

  /** The grammar cannot mix tests of the house with facts, so these are evaluated first. */
  private static final Pattern HOUSE_TEST =
      Pattern.compile(DID + "|" + TEST, Pattern.UNICODE_CHARACTER_CLASS);

  private WatchEvaluator() {}

  /**
   * Returns "true" or "false" with the evidence for it. On a path, it returns a variable's value.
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
    Set<String> evidence = new LinkedHashSet<>();
    StringBuilder onFacts = new StringBuilder();
    Matcher found = HOUSE_TEST.matcher(condition);
    while (found.find()) {
      HouseCondition test = houseCondition(found.group());
      Optional<String> notFound = house.objectNotFound(test);
      if (notFound.isPresent()) {
        throw new StepRefusedException(notFound.get());
      }
      evidence.add(house.evidence(test));
      found.appendReplacement(onFacts, " " + house.holds(test) + " ");
    }
    boolean holds = holds(parse("goal watched: " + found.appendTail(onFacts)), moment.truths());
    return holds + (evidence.isEmpty() ? "" : " (" + English.all(List.copyOf(evidence)) + ")");
  }

  private static HouseCondition houseCondition(String text) {
    LoweringResult<HouseCondition> lowered = WordReader.conditionOf(parse("given " + text));
    return lowered
        .value()
        .orElseThrow(() -> new StepRefusedException(lowered.errors().get(0).message()));
  }

  private static Expression parse(String clause) {
    SourceDocument scenario = SourceDocument.ofText("watch", "scenario Watch { " + clause + "\n}");
    List<Expression> found = ParsedDocument.of(scenario, FileAccess.DISK).all(Expression.class);
    if (found.isEmpty()) {
      throw new StepRefusedException(
          "that is not a condition such as '<stove> is on' or 'wet and not dripping'");
    }
    return found.get(0);
  }

  private static boolean holds(Expression expression, Map<String, Boolean> truths) {
    if (expression instanceof Not not) {
      return !holds(not.getOperand(), truths);
    } else if (expression instanceof And || expression instanceof Or) {
      // Every operand is evaluated, so that a misspelt name is always reported.
      List<Boolean> values =
          EcoreUtil2.typeSelect(expression.eContents(), Expression.class).stream()
              .map(operand -> holds(operand, truths))
              .toList();
      return expression instanceof And ? !values.contains(false) : values.contains(true);
    }
    String name = Spans.tokenText(expression).replaceAll("[() ]", "");
    if (name.matches("true|false")) {
      return Boolean.parseBoolean(name);
    }
    Boolean value = truths.get(name);
    if (value == null) {
      String advice = Spelling.didYouMean(name, truths.keySet(), "%s");
      throw new StepRefusedException(
          "there is no fact, hazard or condition read in this tick named '" + name + "'" + advice);
    }
    return value;
  }
}
