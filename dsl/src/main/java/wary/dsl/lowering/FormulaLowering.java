package wary.dsl.lowering;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.And;
import wary.dsl.model.Constant;
import wary.dsl.model.Expression;
import wary.dsl.model.Fact;
import wary.dsl.model.Not;
import wary.dsl.model.Or;
import wary.dsl.model.Pattern;
import wary.dsl.model.Reading;
import wary.dsl.model.StepPattern;
import wary.dsl.model.VariableUse;
import wary.runtime.home.script.Selector;
import wary.runtime.plans.machine.Argument;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.plans.machine.Formula;

/** Lowers the conditions and calls of a scenario or plan in which every name resolves. */
public final class FormulaLowering {
  private final Map<EObject, Formula> variables = new HashMap<>();

  FormulaLowering(List<Fact> facts, List<Reading> readings) {
    facts.forEach(fact -> variables.put(fact, new Formula.Fact(variables.size())));
    for (Reading reading : readings) {
      variables.put(reading, new Formula.Reading(variables.size() - facts.size()));
    }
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
      return requireNonNull(variables.get(use.getVariable()));
    } else if (expression instanceof Constant constant) {
      return new Formula.Constant(constant.getValue().equals("true"));
    } else if (expression == null) {
      return Formula.Constant.TRUE;
    }
    // The generated model has no sealed types, so a new kind of expression can only fail here.
    throw new IllegalArgumentException("no formula for " + expression.eClass().getName());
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
