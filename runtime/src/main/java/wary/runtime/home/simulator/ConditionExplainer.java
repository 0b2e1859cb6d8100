package wary.runtime.home.simulator;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.queries.StatePhrases;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Counted;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;

/** Names the things and steps that give a condition its value. */
final class ConditionExplainer implements HouseCondition.Visitor<Stream<String>> {
  private static final int MAX_NAMED = 3;

  private final ConditionEvaluator evaluator;
  private final HouseState now;

  private ConditionExplainer(ConditionEvaluator evaluator) {
    this.evaluator = evaluator;
    now = evaluator.state();
  }

  static String explain(ConditionEvaluator evaluator, HouseCondition condition) {
    Stream<String> clauses = condition.accept(new ConditionExplainer(evaluator));
    return English.all(clauses.distinct().limit(MAX_NAMED).toList());
  }

  @Override
  public Stream<String> atom(Atom atom) {
    Optional<String> missing = missing(atom);
    if (missing.isPresent()) {
      return missing.stream();
    }
    List<Thing> witnesses = evaluator.passing(atom, true);
    List<Thing> subjects = witnesses.isEmpty() ? evaluator.things(atom.subject()) : witnesses;
    return subjects.stream().map(thing -> describe(atom, thing, atom.subject().place() != null));
  }

  @Override
  public Stream<String> counted(Counted counted) {
    Atom atom = counted.atom();
    Optional<String> missing = missing(atom);
    if (missing.isPresent()) {
      return missing.stream();
    }
    int total = evaluator.things(atom.subject()).size();
    int passing = evaluator.passing(atom, !counted.negated()).size();
    if (total < counted.required(total)) {
      return Stream.of("this house has only " + total + " " + atom.subject());
    }
    boolean holds = evaluator.holds(counted);
    List<Thing> deciding = evaluator.passing(atom, holds != counted.negated());
    List<String> named = new ArrayList<>();
    deciding.stream().limit(MAX_NAMED).forEach(thing -> named.add(describe(atom, thing, true)));
    String rest = deciding.size() > MAX_NAMED ? ", among others" : "";
    String share = "that is true of " + passing + " of " + total;
    return Stream.of(named.isEmpty() ? share : share + ": " + English.all(named) + rest);
  }

  @Override
  public Stream<String> did(Did did) {
    List<Integer> matched = evaluator.matchedSteps(did);
    if (matched.size() == did.patterns().size()) {
      return Stream.of(English.all(matched.stream().map(this::stepAt).toList()));
    }
    StepPattern lacking = did.patterns().get(matched.size());
    Optional<String> missing = missing(new Did(List.of(lacking)));
    if (missing.isPresent()) {
      return missing.stream();
    }
    if (matched.isEmpty()) {
      return Stream.of("no step matches " + lacking);
    }
    return Stream.of(
        stepAt(requireNonNull(Iterables.getLast(matched)))
            + ", and no later step matches "
            + lacking);
  }

  @Override
  public Stream<String> not(HouseCondition operand) {
    return operand.accept(this);
  }

  @Override
  public Stream<String> all(List<HouseCondition> operands) {
    return deciding(operands, evaluator.holds(new HouseCondition.All(operands)));
  }

  @Override
  public Stream<String> any(List<HouseCondition> operands) {
    return deciding(operands, evaluator.holds(new HouseCondition.Any(operands)));
  }

  private Stream<String> deciding(List<HouseCondition> operands, boolean value) {
    return operands.stream()
        .filter(operand -> evaluator.holds(operand) == value)
        .flatMap(operand -> operand.accept(this));
  }

  private Optional<String> missing(HouseCondition test) {
    return evaluator.missingObjects(test).stream()
        .findFirst()
        .map(evaluator.resolver()::explainMissing);
  }

  private String stepAt(int index) {
    return "step " + (index + 1) + " is " + evaluator.stepsDone().get(index).byClass();
  }

  /** Where it matters which of several things is meant, the clause gives the thing's node. */
  private String describe(Atom atom, Thing thing, boolean tellsApart) {
    String clause =
        atom.match(
            is -> StatePhrases.state(now, thing, is.state()), related -> describe(related, thing));
    if (!tellsApart || now.house().named(thing.className()).size() < 2) {
      return clause;
    }
    String room =
        atom instanceof HouseCondition.Is
            ? Locations.room(now, thing).map(found -> " in " + found).orElse("")
            : "";
    return clause.replaceFirst(
        Pattern.quote(thing.toString()),
        Matcher.quoteReplacement(thing + room + " (node " + thing.id() + ")"));
  }

  private String describe(HouseCondition.Related related, Thing subject) {
    Thing other = evaluator.things(related.other()).get(0);
    String is = evaluator.passes(related, subject) ? " is " : " is not ";
    return switch (related.link()) {
      case HOLDS -> StatePhrases.hands(now);
      case NEAR -> subject + is + "near " + other + ", which is " + Locations.phrase(now, other);
      case FACING -> subject + is + "facing " + other;
      case IN, ON -> Locations.sentence(now, subject);
    };
  }
}
