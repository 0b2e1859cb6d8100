package wary.dsl.lowering;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.AmbiguousNumber;
import wary.dsl.diagnostics.BadGiven;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.diagnostics.TiedFact;
import wary.dsl.diagnostics.VacuousRule;
import wary.dsl.document.Spans;
import wary.dsl.model.Assignment;
import wary.dsl.model.Declaration;
import wary.dsl.model.Did;
import wary.dsl.model.Expression;
import wary.dsl.model.Fact;
import wary.dsl.model.Given;
import wary.dsl.model.Mention;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.model.Selection;
import wary.dsl.model.StartIn;
import wary.dsl.model.StepPattern;
import wary.dsl.scoping.ScenarioIncludes;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.MissingObjectExplainer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.setup.HouseSetup;
import wary.runtime.home.setup.SetupException;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.House;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.text.Span;

/** Puts a scenario in its house: its givens, its tied facts, and the steps that its rules name. */
public final class ScenarioGrounding {
  private final Scenario declaration;
  private final @Nullable Plan plan;
  private final WordReader words = new WordReader();
  private final FormulaLowering formulas;

  /** With a plan, the tests of the house and the "did"s in its guards become facts too. */
  ScenarioGrounding(Scenario declaration, @Nullable Plan plan) {
    this.declaration = declaration;
    this.plan = plan;
    formulas = new FormulaLowering(declaration, plan, words::report);
  }

  /** Lowers a scenario. Every name in it, and in what it includes, must resolve. */
  public static LoweringResult<GroundedScenario> lower(Scenario declaration, House house) {
    return new ScenarioGrounding(declaration, null).lower(house);
  }

  LoweringResult<GroundedScenario> lower(House house) {
    var scenario = new ScenarioLowering(declaration, formulas, words::report).build();
    return words.errors().isEmpty()
        ? build(scenario, house)
        : LoweringResult.failed(words.errors());
  }

  /**
   * Warns of objects that the scenario's house lacks, since a typo would quietly turn a rule off. A
   * scenario that names no house is meant for any house, and gets no warning. The owner is the
   * scenario, or a plan for it.
   */
  public static List<Diagnostic> warnings(
      Declaration owner, Scenario declaration, GroundedScenario grounded) {
    House house = grounded.start().state().house();
    List<Diagnostic> warnings = new ArrayList<>();
    for (Mention mention : EcoreUtil2.getAllContentsOfType(owner, Mention.class)) {
      ObjectRef ref = WordReader.refOf(mention);
      if (EcoreUtil2.getContainerOfType(mention, Given.class) != null) {
        continue;
      }
      if (declaration.getHouse() != null
          && grounded.start().conditionCandidates(ref, Numbering.INSTANCES).isEmpty()) {
        warnings.add(
            VacuousRule.at(
                Spans.of(mention),
                MissingObjectExplainer.explain(house, Numbering.INSTANCES, ref)));
      } else if (!(mention.eContainer() instanceof StartIn)) {
        ObjectNumberResolver.meansAny(grounded.start(), grounded.chosen(), ref)
            .ifPresent(message -> warnings.add(AmbiguousNumber.at(Spans.of(mention), message)));
      }
    }
    for (Selection selection : EcoreUtil2.getAllContentsOfType(owner, Selection.class)) {
      Selector selector = WordReader.selectorOf(selection);
      ConditionEvaluator atStart = grounded.atStart();
      if (declaration.getHouse() != null
          && selector.place() != null
          && EcoreUtil2.getContainerOfType(selection, Given.class) == null
          && atStart.things(selector).isEmpty()
          && selector.refs().noneMatch(ref -> atStart.things(Selector.of(ref)).isEmpty())) {
        warnings.add(
            VacuousRule.at(Spans.of(selection), atStart.resolver().explainMissing(selector)));
      }
    }
    return warnings;
  }

  private LoweringResult<GroundedScenario> build(
      wary.runtime.plans.machine.Scenario scenario, House house) {
    List<Fact> facts = ScenarioIncludes.clauses(declaration, Fact.class);
    Map<Integer, Expression> tests = new TreeMap<>(formulas.implied.tests());
    IntStream.range(0, facts.size())
        .filter(index -> facts.get(index).getTie() != null)
        .forEach(index -> tests.put(index, facts.get(index).getTie()));
    Map<Integer, HouseCondition> ties =
        new TreeMap<>(Maps.transformValues(tests, words::condition));
    Map<CallPattern, List<Selector>> objects = new HashMap<>();
    for (StepPattern pattern : contents(StepPattern.class)) {
      objects.put(FormulaLowering.pattern(pattern), words.pattern(pattern).objects());
    }
    for (Did did : contents(Did.class)) {
      if (EcoreUtil2.getContainerOfType(did, Fact.class) != null) {
        Span span =
            EcoreUtil.isAncestor(declaration, did) ? Spans.of(did) : Spans.ofName(declaration);
        words.report(
            SyntaxError.at(span, "a fact is tied to how the house is, so it cannot use 'did'"));
      }
    }
    contents(Assignment.class).stream()
        .filter(set -> set.getFact().getTie() != null)
        .forEach(set -> words.report(TiedFact.at(Spans.of(set), set.getFact().getName())));
    List<Given> givens = ScenarioIncludes.clauses(declaration, Given.class);
    List<HouseCondition> conditions =
        givens.stream().map(given -> words.condition(given.getCondition())).toList();
    Optional<StartIn> room =
        ScenarioIncludes.clauses(declaration, StartIn.class).stream().findFirst();
    ScenarioNumberResolver numbers =
        new ScenarioNumberResolver(
            plan == null ? declaration : plan, house, contents(Mention.class));
    try {
      StartState start =
          HouseSetup.apply(
              numbers.start(),
              Numbering.INSTANCES,
              room.map(clause -> words.ref(clause.getRoom())).orElse(null),
              conditions,
              ScriptLowering::newThing);
      numbers.errors(start).forEach(words::report);
      GroundedScenario grounded =
          new GroundedScenario(scenario, start, ties, objects, numbers.chosen(start));
      if (words.errors().isEmpty()) {
        checkTies(tests, grounded);
      }
      return LoweringResult.unlessErrors(grounded.withStart(start), words.errors());
    } catch (SetupException e) {
      EObject clause =
          e.given() == SetupException.START_IN ? room.orElseThrow() : givens.get(e.given());
      boolean isOwn = clause.eContainer().equals(declaration);
      Span span = isOwn ? Spans.of(clause) : Spans.ofName(declaration);
      return LoweringResult.failed(BadGiven.at(span, e));
    }
  }

  /** Reports each tied fact that says "all" of things which the scenario's own house lacks. */
  private void checkTies(Map<Integer, Expression> tests, GroundedScenario grounded) {
    tests.forEach(
        (index, test) -> {
          if (declaration.getHouse() != null
              && EcoreUtil.isAncestor(plan == null ? declaration : plan, test)) {
            grounded
                .atStart()
                .objectNotFound(requireNonNull(grounded.ties().get(index)))
                .ifPresent(message -> words.report(StepFailed.missing(Spans.of(test), message)));
          }
        });
  }

  private <T extends EObject> List<T> contents(Class<T> type) {
    return FormulaLowering.roots(declaration, plan).stream()
        .flatMap(each -> EcoreUtil2.getAllContentsOfType(each, type).stream())
        .toList();
  }
}
