package wary.runtime.plans.synthesis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.plans.machine.ComparisonOperator;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;

/** Builds a short guard that is true for some valuations and false for others. */
final class GuardBuilder {
  private GuardBuilder() {}

  static Formula separating(List<Valuation> yes, List<Valuation> no, List<Scenario.Fact> facts) {
    List<Formula> terms = new ArrayList<>();
    for (Valuation example : yes) {
      if (terms.stream().noneMatch(term -> term.holds(example))) {
        terms.add(term(example, yes, no, facts));
      }
    }
    dropNeedless(terms, rest -> yes.stream().allMatch(new Formula.Any(rest)::holds));
    return terms.size() == 1 ? terms.get(0) : new Formula.Any(terms);
  }

  /** Greedily adds the literal that rules out most valuations, until all are ruled out. */
  private static Formula term(
      Valuation example, List<Valuation> yes, List<Valuation> no, List<Scenario.Fact> facts) {
    List<Valuation> left = new ArrayList<>(no);
    List<Formula> literals = new ArrayList<>();
    while (!left.isEmpty()) {
      Formula best =
          IntStream.range(0, facts.size())
              .boxed()
              .flatMap(fact -> literalsOf(example, fact, facts.get(fact), left))
              .min(
                  Comparator.<Formula>comparingLong(
                          literal -> left.stream().filter(literal::holds).count())
                      .thenComparingLong(
                          literal -> yes.stream().filter(other -> !literal.holds(other)).count()))
              .orElseThrow();
      literals.add(best);
      left.removeIf(other -> !best.holds(other));
    }
    dropNeedless(literals, rest -> no.stream().noneMatch(new Formula.All(rest)::holds));
    literals.sort(Comparator.comparingInt(literal -> literal.facts().sum()));
    return literals.size() == 1 ? literals.get(0) : new Formula.All(literals);
  }

  /** A number's bounds are as wide as the other valuations allow. */
  private static Stream<Formula> literalsOf(
      Valuation example, int index, Scenario.Fact fact, List<Valuation> others) {
    int value = example.get(index);
    if (!fact.isNumber()) {
      return Stream.of(value == 0 ? new Formula.Fact(index).negated() : new Formula.Fact(index));
    }
    OptionalInt above =
        others.stream().mapToInt(other -> other.get(index)).filter(other -> other > value).min();
    OptionalInt below =
        others.stream().mapToInt(other -> other.get(index)).filter(other -> other < value).max();
    return Stream.concat(
        above.stream()
            .mapToObj(bound -> new Formula.Comparison(index, ComparisonOperator.LESS, bound)),
        below.stream()
            .mapToObj(bound -> new Formula.Comparison(index, ComparisonOperator.GREATER, bound)));
  }

  private static void dropNeedless(List<Formula> operands, Predicate<List<Formula>> suffice) {
    for (int index = operands.size() - 1; index >= 0 && operands.size() > 1; index--) {
      Formula dropped = operands.remove(index);
      if (!suffice.test(operands)) {
        operands.add(index, dropped);
      }
    }
  }
}
