package wary.ide.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Input;
import wary.dsl.document.Spans;
import wary.dsl.files.FileAccess;
import wary.dsl.lowering.Lowered;
import wary.dsl.lowering.Words;
import wary.dsl.model.And;
import wary.dsl.model.Expression;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.dsl.syntax.Lexeme;
import wary.ide.assist.Parsed;
import wary.runtime.home.script.Condition;
import wary.runtime.home.simulator.Expectations;
import wary.runtime.words.Spelling;

/** Judges a condition at a moment: one on the house, or one on facts and hazards. */
final class Watch {
  private Watch() {}

  static String of(String condition, Moment moment) {
    Expectations house = moment.house();
    if (house == null) {
      return moment.scopes().get().values().stream()
          .flatMap(scope -> Stream.ofNullable(scope.get(condition.strip())))
          .findFirst()
          .orElseThrow(
              () ->
                  new RefusedException(
                      "a path has no facts; watch time, position, goal or clearance"));
    }
    boolean ofTheHouse =
        Lexeme.code(condition).stream()
            .anyMatch(
                lexeme ->
                    lexeme.kind() == Lexeme.Kind.CLASS
                        || (lexeme.is("character") && !moment.truths().containsKey("character")));
    Parsed parsed =
        Parsed.of(
            Input.ofText(
                "watch",
                "scenario Watch { "
                    + (ofTheHouse ? "given " : "goal watched: ")
                    + condition
                    + "\n}"),
            FileAccess.DISK);
    Expression expression =
        parsed.all(Expression.class).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new RefusedException(
                        "that is not a condition such as '<stove> is on' or 'wet and not dripping'"));
    if (!ofTheHouse) {
      return String.valueOf(holds(expression, moment.truths()));
    }
    Lowered<Condition> lowered = Words.conditionOf(expression);
    Condition asked =
        lowered.value().orElseThrow(() -> new RefusedException(lowered.errors().get(0).message()));
    return house.holds(asked) + " (" + house.evidence(asked) + ")";
  }

  private static boolean holds(Expression expression, Map<String, Boolean> truths) {
    if (expression instanceof Not not) {
      return !holds(not.getOperand(), truths);
    } else if (expression instanceof And || expression instanceof Or) {
      // Every operand is looked at, so that a misspelt name is never passed over.
      List<Boolean> values =
          EcoreUtil2.typeSelect(expression.eContents(), Expression.class).stream()
              .map(operand -> holds(operand, truths))
              .toList();
      return expression instanceof And ? !values.contains(false) : values.contains(true);
    }
    String name = Spans.tokens(expression).replaceAll("[() ]", "");
    return name.matches("true|false")
        ? Boolean.parseBoolean(name)
        : Optional.ofNullable(truths.get(name))
            .orElseThrow(
                () ->
                    new RefusedException(
                        "there is no fact or hazard named '"
                            + name
                            + "'"
                            + Spelling.didYouMean(name, truths.keySet(), "%s")));
  }
}
