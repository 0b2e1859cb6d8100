package wary.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.Syntax;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.document.Spans;
import wary.dsl.model.And;
import wary.dsl.model.Expression;
import wary.dsl.model.HouseTest;
import wary.dsl.model.Mention;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.dsl.model.Subject;
import wary.dsl.model.Word;
import wary.runtime.home.script.Condition;
import wary.runtime.home.script.Ref;
import wary.runtime.home.world.State;
import wary.runtime.words.Worded;

/** Reads the words and objects that the grammar leaves as text, and collects the errors. */
public final class Words {
  private final List<Diagnostic> errors = new ArrayList<>();

  List<Diagnostic> errors() {
    return errors;
  }

  void report(Diagnostic error) {
    errors.add(error);
  }

  <T extends Worded> Optional<T> parse(Word word, String kind, T[] constants) {
    Optional<T> found = Worded.parse(constants, word.getText());
    if (found.isEmpty()) {
      report(UnknownName.at(Spans.of(word), kind, word.getText(), Worded.words(constants)));
    }
    return found;
  }

  public static Lowered<Condition> conditionOf(Expression expression) {
    Words words = new Words();
    Condition condition = words.condition(expression);
    return words.errors.isEmpty() ? Lowered.of(condition) : Lowered.failed(words.errors);
  }

  public static Ref refOf(Mention mention) {
    return new Words().ref(mention);
  }

  Ref ref(Mention mention) {
    String name = mention.getClassName().substring(1, mention.getClassName().length() - 1);
    String number = mention.getNumber();
    if (number != null && number.startsWith("-")) {
      report(Syntax.at(Spans.of(mention), "an object's number cannot be negative"));
    }
    return number == null ? Ref.some(Ref.className(name)) : Ref.parse(name, number);
  }

  Condition condition(Expression expression) {
    if (expression instanceof Not not) {
      return new Condition.Not(condition(not.getOperand()));
    }
    if (expression instanceof And and) {
      return new Condition.All(and.getOperands().stream().map(this::condition).toList());
    }
    if (expression instanceof Or or) {
      return new Condition.Any(or.getOperands().stream().map(this::condition).toList());
    }
    HouseTest test = (HouseTest) expression;
    Ref subject = subject(test.getSubject());
    if ("holds".equals(test.getRelation()) && !subject.equals(Condition.CHARACTER)) {
      report(
          Syntax.at(
              Spans.of(test), "only the character holds things; for an object write 'in' or 'on'"));
    }
    Condition positive =
        test.getState() == null
            ? new Condition.Related(
                subject,
                Worded.parse(Condition.Link.values(), test.getRelation()).orElseThrow(),
                subject(test.getOther()))
            : new Condition.Is(
                subject, parse(test.getState(), "state", State.values()).orElse(State.ON));
    return test.isNegated() ? new Condition.Not(positive) : positive;
  }

  private Ref subject(Subject subject) {
    return subject instanceof Mention mention ? ref(mention) : Condition.CHARACTER;
  }
}
