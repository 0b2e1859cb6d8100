package wary.dsl.lowering;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.OutOfRange;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.document.Spans;
import wary.dsl.model.And;
import wary.dsl.model.Did;
import wary.dsl.model.Expression;
import wary.dsl.model.HouseTest;
import wary.dsl.model.Mention;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.dsl.model.RuleDid;
import wary.dsl.model.Selection;
import wary.dsl.model.Subject;
import wary.dsl.model.Word;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Relationship;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.ObjectState;
import wary.runtime.text.English;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.text.Span;

/** Reads the words and objects that the grammar leaves as text, and collects the errors. */
public final class WordReader {
  private final List<Diagnostic> errors = new ArrayList<>();

  List<Diagnostic> errors() {
    return errors;
  }

  void report(Diagnostic error) {
    errors.add(error);
  }

  <T extends LowerCaseEnum> Optional<T> parse(Word word, String kind, T[] constants) {
    Optional<T> found = LowerCaseEnum.parse(constants, word.getText());
    if (found.isEmpty()) {
      report(UnknownName.at(Spans.of(word), kind, word.getText(), LowerCaseEnum.words(constants)));
    }
    return found;
  }

  public static LoweringResult<HouseCondition> conditionOf(Expression expression) {
    WordReader words = new WordReader();
    HouseCondition condition = words.condition(expression);
    return LoweringResult.unlessErrors(condition, words.errors);
  }

  public static ObjectRef refOf(Mention mention) {
    return new WordReader().ref(mention);
  }

  ObjectRef ref(Mention mention) {
    String name = mention.getClassName().substring(1, mention.getClassName().length() - 1);
    String number = mention.getNumber();
    if (number != null && number.startsWith("-")) {
      report(SyntaxError.at(Spans.of(mention), "an object's number cannot be negative"));
    }
    return number == null
        ? ObjectRef.any(ObjectRef.className(name))
        : ObjectRef.parse(name, number);
  }

  HouseCondition condition(Expression expression) {
    if (expression instanceof Not not) {
      return new HouseCondition.Not(condition(not.getOperand()));
    }
    if (expression instanceof And and) {
      return new HouseCondition.All(and.getOperands().stream().map(this::condition).toList());
    }
    if (expression instanceof Or or) {
      return new HouseCondition.Any(or.getOperands().stream().map(this::condition).toList());
    }
    if (expression instanceof Did did) {
      return new HouseCondition.Did(did.getPatterns().stream().map(this::didPattern).toList());
    }
    if (expression instanceof RuleDid did) {
      List<wary.dsl.model.StepPattern> steps =
          EcoreUtil2.typeSelect(did.getPatterns(), wary.dsl.model.StepPattern.class);
      if (steps.size() < did.getPatterns().size()) {
        report(
            SyntaxError.at(Spans.of(did), "the house knows only a script's steps, and no calls"));
      }
      return new HouseCondition.Did(steps.stream().map(this::didPattern).toList());
    }
    HouseTest test = (HouseTest) expression;
    HouseCondition.Atom atom = atom(test);
    if (test.isAll() || test.getLeast() != null) {
      return new HouseCondition.Counted(least(test), atom, test.isNegated());
    }
    return test.isNegated() ? new HouseCondition.Not(atom) : atom;
  }

  private HouseCondition.Atom atom(HouseTest test) {
    Selector subject = subject(test.getSubject());
    if ("holds".equals(test.getRelation()) && !subject.equals(HouseCondition.CHARACTER)) {
      report(
          SyntaxError.at(
              Spans.of(test), "only the character holds things; for an object write 'in' or 'on'"));
    }
    if (test.getState() == null) {
      Relationship relationship =
          LowerCaseEnum.parse(Relationship.values(), test.getRelation()).orElseThrow();
      return new HouseCondition.Related(subject, relationship, subject(test.getOther()));
    }
    Optional<ObjectState> state = parse(test.getState(), "state", ObjectState.values());
    return new HouseCondition.Is(subject, state.orElse(ObjectState.ON));
  }

  private int least(HouseTest test) {
    if (test.isAll()) {
      return HouseCondition.Counted.EVERY;
    }
    Integer least = Ints.tryParse(test.getLeast());
    if (least == null || least < 1) {
      Span number = Spans.all(test, Literals.HOUSE_TEST__LEAST).get(0);
      report(OutOfRange.at(number, "the number after 'at least'", "a whole number from 1 up"));
      return 1;
    }
    return least;
  }

  /** A pattern with too many objects matches nothing, so "not did" would always pass. */
  private StepPattern didPattern(wary.dsl.model.StepPattern written) {
    StepPattern pattern = pattern(written);
    for (String verb : pattern.verbs()) {
      OptionalInt arity = ActionTable.largestArity(verb);
      if (arity.isPresent() && arity.getAsInt() < pattern.objects().size()) {
        String takes = "[" + verb + "] takes " + English.count(arity.getAsInt(), "object");
        report(SyntaxError.at(Spans.of(written), takes + ", so no step can match this pattern"));
      }
    }
    return pattern;
  }

  /** Accepts an action of any target, since one rule can apply to scripts for all of them. */
  StepPattern pattern(wary.dsl.model.StepPattern written) {
    ActionTable table = ActionTable.ofAnyTarget();
    List<Span> spans = Spans.all(written, Literals.STEP_PATTERN__VERBS);
    List<String> verbs = new ArrayList<>();
    for (int index = 0; index < spans.size(); index++) {
      String verb = written.getVerbs().get(index).toUpperCase(Locale.ROOT);
      verbs.add(verb.substring(1, verb.length() - 1));
      if (table.find(verbs.get(index)).isEmpty()) {
        List<String> known = table.names().stream().map(name -> "[" + name + "]").toList();
        report(UnknownName.verb(spans.get(index), verb, known));
      }
    }
    return new StepPattern(verbs, written.getObjects().stream().map(this::selector).toList());
  }

  public static Selector selectorOf(Selection selection) {
    return new WordReader().selector(selection);
  }

  private Selector selector(Selection selection) {
    Selector things =
        selection.isAnyClass() ? Selector.WILDCARD : Selector.of(ref(selection.getObject()));
    return selection.getPlace() == null ? things : things.within(selector(selection.getPlace()));
  }

  private Selector subject(Subject subject) {
    return subject instanceof Selection selection ? selector(selection) : HouseCondition.CHARACTER;
  }
}
