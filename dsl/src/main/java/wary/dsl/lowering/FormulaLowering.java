package wary.dsl.lowering;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.WrongType;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.And;
import wary.dsl.model.Constant;
import wary.dsl.model.Declaration;
import wary.dsl.model.Expression;
import wary.dsl.model.Fact;
import wary.dsl.model.HouseTest;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.dsl.model.Pattern;
import wary.dsl.model.Plan;
import wary.dsl.model.Reading;
import wary.dsl.model.RuleDid;
import wary.dsl.model.Scenario;
import wary.dsl.model.StepPattern;
import wary.dsl.model.Transition;
import wary.dsl.model.Variable;
import wary.dsl.model.VariableUse;
import wary.dsl.scoping.ScenarioIncludes;
import wary.runtime.home.script.Selector;
import wary.runtime.plans.machine.Argument;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.plans.machine.ComparisonOperator;
import wary.runtime.plans.machine.Formula;

/** Lowers the conditions and calls of a scenario or plan in which every name resolves. */
public final class FormulaLowering {
  final QuantityReader quantities;
  final ImpliedFacts implied;
  private final Map<EObject, Formula> variables = new HashMap<>();
  private final Consumer<Diagnostic> report;

  /** With a plan, its readings and guards count too, and the errors are shown in its file. */
  FormulaLowering(Scenario scenario, @Nullable Plan plan, Consumer<Diagnostic> report) {
    this.report = report;
    quantities = new QuantityReader(scenario, plan == null ? scenario : plan, report);
    List<Fact> facts = ScenarioIncludes.clauses(scenario, Fact.class);
    facts.forEach(fact -> variables.put(fact, new Formula.Fact(variables.size())));
    if (plan != null) {
      for (Reading reading : EcoreUtil2.typeSelect(plan.getClauses(), Reading.class)) {
        variables.put(reading, new Formula.Reading(variables.size() - facts.size()));
      }
    }
    implied = new ImpliedFacts(roots(scenario, plan), facts.size());
    variables.putAll(implied.formulas());
  }

  /** Returns the scenario, all that it includes, and the plan if there is one. */
  static List<Declaration> roots(Scenario scenario, @Nullable Plan plan) {
    return Stream.<Declaration>concat(
            ScenarioIncludes.of(scenario).stream(), Stream.ofNullable(plan))
        .toList();
  }

  int index(Fact fact) {
    return ((Formula.Fact) requireNonNull(variables.get(fact))).index();
  }

  /** Lowers a condition. A guard that is left out is true. */
  Formula of(@Nullable Expression expression) {
    if (expression instanceof Or or) {
      return new Formula.Any(or.getOperands().stream().map(this::of).toList());
    } else if (expression instanceof And and) {
      return new Formula.All(and.getOperands().stream().map(this::of).toList());
    } else if (expression instanceof Not not) {
      return new Formula.Not(of(not.getOperand()));
    } else if (expression instanceof VariableUse use) {
      return of(use);
    } else if (expression instanceof HouseTest || expression instanceof RuleDid) {
      return requireNonNull(variables.get(expression));
    } else if (expression instanceof Constant constant) {
      return new Formula.Constant(constant.getValue().equals("true"));
    } else if (expression == null) {
      return Formula.Constant.TRUE;
    }
    // The generated model has no sealed types, so a new kind of expression can only fail here.
    throw new IllegalArgumentException("no formula for " + expression.eClass().getName());
  }

  private Formula of(VariableUse use) {
    Variable variable = use.getVariable();
    boolean compares = use.getComparator() != null;
    if (variable instanceof Fact fact && fact.getRange() != null) {
      if (compares) {
        int constant = quantities.number(use, Literals.VARIABLE_USE__CONSTANT, "the constant");
        return new Formula.Comparison(
            index(fact), ComparisonOperator.of(use.getComparator()), constant);
      }
      report.accept(WrongType.testedAsTruth(quantities.spanOf(use), variable.getName()));
    } else if (compares) {
      report.accept(WrongType.usedAsNumber(quantities.spanOf(use), variable.getName()));
    }
    return requireNonNull(variables.get(variable));
  }

  /** Lowers the guard or the timeout of a transition. */
  Formula guard(Transition transition) {
    if (transition.getTries() != null) {
      String allowed =
          String.format(Locale.ROOT, "a whole number from 1 to %,d", QuantityReader.MAX_TICKS);
      return new Formula.Timeout(
          true,
          quantities.wholeNumber(
              transition,
              Literals.TRANSITION__TRIES,
              1,
              QuantityReader.MAX_TICKS,
              "the number of tries",
              allowed));
    }
    if (transition.getAfter() != null) {
      return new Formula.Timeout(false, quantities.lasting(transition.getAfter(), "after"));
    }
    return of(transition.getGuard());
  }

  /** Tells whether every name in a part of a model resolves. */
  public static boolean isLinked(EObject part) {
    return Streams.stream(EcoreUtil2.eAll(part))
        .flatMap(each -> each.eCrossReferences().stream())
        .noneMatch(EObject::eIsProxy);
  }

  public static Call call(wary.dsl.model.Call call) {
    return new Call(call.getVerb().getName(), arguments(call.getArguments()));
  }

  /** Lowers a pattern. A step's verb keeps its brackets, so that it matches no call. */
  public static CallPattern pattern(Pattern written) {
    if (written instanceof StepPattern steps) {
      Stream<Selector> objects = steps.getObjects().stream().map(WordReader::selectorOf);
      return new CallPattern(
          steps.getVerbs().stream().map(verb -> verb.toUpperCase(Locale.ROOT)).toList(),
          objects.map(object -> new Argument(object.toString(), false)).toList());
    }
    wary.dsl.model.CallPattern calls = (wary.dsl.model.CallPattern) written;
    List<String> verbs = calls.getVerbs().stream().map(ActionDeclaration::getName).toList();
    return new CallPattern(verbs, arguments(calls.getArguments()));
  }

  private static List<Argument> arguments(List<wary.dsl.model.Argument> written) {
    List<Argument> arguments = new ArrayList<>();
    for (wary.dsl.model.Argument each : written) {
      boolean isString = each.getText() != null;
      arguments.add(new Argument(isString ? each.getText() : each.getEntity().getName(), isString));
    }
    return List.copyOf(arguments);
  }
}
