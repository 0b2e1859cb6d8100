package wary.dsl.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import wary.dsl.document.Spans;
import wary.dsl.model.Declaration;
import wary.dsl.model.Fact;
import wary.dsl.model.Given;
import wary.dsl.model.HouseTest;
import wary.dsl.model.Pattern;
import wary.dsl.model.RuleDid;
import wary.runtime.plans.machine.Assignment;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Scenario;

/**
 * Turns each test of the house and each {@code did} in a condition into a fact, whose name is its
 * text. A test is tied to the house, and a {@code did} is set by an effect of its own.
 */
final class ImpliedFacts {
  private final int declared;
  private final Map<String, Integer> indexes = new LinkedHashMap<>();
  private final Map<EObject, Formula> formulas = new HashMap<>();
  private final Map<Integer, HouseTest> tests = new TreeMap<>();
  private final List<Scenario.Effect> effects = new ArrayList<>();

  /** The new facts follow this many declared ones. */
  ImpliedFacts(List<? extends Declaration> roots, int declared) {
    this.declared = declared;
    for (Declaration root : roots) {
      for (EObject clause : root.eContents()) {
        if (!(clause instanceof Given || clause instanceof Fact)) {
          clause.eAllContents().forEachRemaining(this::add);
        }
      }
    }
  }

  private void add(EObject part) {
    if (part instanceof HouseTest test) {
      int index = indexOf(Spans.tokenText(test));
      tests.putIfAbsent(index, test);
      formulas.put(test, new Formula.Fact(index));
    } else if (part instanceof RuleDid did) {
      formulas.put(did, factOf(did));
    }
  }

  /** "did A then B" becomes true when B happens while "did A" is. */
  private Formula factOf(RuleDid did) {
    Formula earlier = Formula.Constant.TRUE;
    StringJoiner name = new StringJoiner(" then ", Scenario.Fact.DID, "");
    for (Pattern written : did.getPatterns()) {
      CallPattern pattern = FormulaLowering.pattern(written);
      boolean isNew = !indexes.containsKey(name.add(pattern.toString()).toString());
      int index = indexOf(name.toString());
      if (isNew) {
        effects.add(
            new Scenario.Effect(pattern, earlier, false, List.of(Assignment.of(index, true))));
      }
      earlier = new Formula.Fact(index);
    }
    return earlier;
  }

  private int indexOf(String name) {
    return indexes.computeIfAbsent(name, any -> declared + indexes.size());
  }

  /** They all start as false here. Grounding gives the tests their values. */
  Stream<Scenario.Fact> facts() {
    return indexes.keySet().stream().map(name -> Scenario.Fact.ofTruth(name, false));
  }

  List<Scenario.Effect> effects() {
    return effects;
  }

  /** Maps each test and each "did" to the fact that stands for it. */
  Map<EObject, Formula> formulas() {
    return formulas;
  }

  /** Maps the index of each fact that is tied to the house to its test. */
  Map<Integer, HouseTest> tests() {
    return tests;
  }
}
