package wary.runtime.plans.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wary.runtime.plans.machine.Formula.All;
import wary.runtime.plans.machine.Formula.Any;
import wary.runtime.plans.machine.Formula.Not;

class FormulaTest {
  private static final Formula A = new Formula.Fact(0);
  private static final Formula B = new Formula.Fact(1);
  private static final Valuation ONLY_A = Valuation.of(2, fact -> fact == 0 ? 1 : 0);

  @Test
  void writesOnlyTheBracketsThatAreNeeded() {
    assertThat(spell(new Any(List.of(new All(List.of(A, new Not(B))), B))))
        .isEqualTo("f0 && !f1 || f1");
    assertThat(spell(new All(List.of(new Any(List.of(A, B)), B)))).isEqualTo("(f0 || f1) && f1");
    assertThat(spell(new Not(new All(List.of(A, B))))).isEqualTo("!(f0 && f1)");
    assertThat(spell(new Not(new Not(A)))).isEqualTo("!(!f0)");
  }

  @Test
  void asksOnlyForTheReadingsThatDecide() {
    List<Integer> asked = new ArrayList<>();
    Formula skipped = new All(List.of(B, new Formula.Reading(0)));
    Formula formula = new Any(List.of(skipped, new Formula.Reading(1), new Formula.Reading(2)));

    assertThat(formula.holds(ONLY_A, asked::add, timeout -> false)).isTrue();
    assertThat(asked).containsExactly(1);
  }

  @Test
  void aNegationReversesTheValueThatHelps() {
    Formula formula = new All(List.of(A, new Not(B), new Formula.Reading(0)));

    assertThat(formula.literalsFavouring(false))
        .containsExactly(new Not(A), B, new Not(new Formula.Reading(0)));
  }

  @Test
  void aChangedValuationIsACopy() {
    Valuation changed = ONLY_A.with(1, 70).with(0, 0);

    assertThat(ONLY_A.differences(changed)).containsExactly(0, 1);
    assertThat(changed.with(0, 1).with(1, 0)).isEqualTo(ONLY_A).hasSameHashCodeAs(ONLY_A);
  }

  @Test
  void eachResultIsClampedAtOnce() {
    Range range = new Range(-1, 3);
    List<Assignment> upAndDown =
        List.of(new Assignment(0, true, 9, range), new Assignment(0, true, -2, range));

    assertThat(ONLY_A.with(upAndDown).get(0)).isEqualTo(1);
  }

  @Test
  void aNegatedComparisonKeepsItsBrackets() {
    assertThat(spell(new Not(new Formula.Comparison(0, ComparisonOperator.LESS, -3))))
        .isEqualTo("!(f0 < -3)");
  }

  private static String spell(Formula formula) {
    return formula.spell(Formula.Notation.C, fact -> "f" + fact, reading -> "r" + reading);
  }
}
