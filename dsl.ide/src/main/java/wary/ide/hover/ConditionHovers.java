package wary.ide.hover;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.lowering.WordReader;
import wary.dsl.model.Declaration;
import wary.dsl.model.Expression;
import wary.dsl.model.Given;
import wary.dsl.model.Plan;
import wary.dsl.model.RuleDid;
import wary.dsl.model.Scenario;
import wary.dsl.model.Selection;
import wary.dsl.model.StepPattern;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.ide.documents.SetUpScript;
import wary.operations.Operations;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.joint.ScriptSafety;
import wary.runtime.text.English;

/** Says which things a selection names, and whether a test holds where it is written. */
final class ConditionHovers {
  private static final int MAX_THINGS = 12;
  private static final String AT_THE_START = "At the start";
  private static final String BEFORE_THE_GIVEN = "Before this given";

  /**
   * The point of a run at which a clause is judged.
   *
   * @param start the house that {@code of} looks at
   * @param when the point in words, or empty if the run does not get there
   */
  private record Judged(ConditionEvaluator evaluator, HouseState start, Optional<String> when) {}

  private final ParsedDocument document;
  private final Report report;
  private final Operations operations;

  ConditionHovers(ParsedDocument document, Report report, Operations operations) {
    this.document = document;
    this.report = report;
    this.operations = operations;
  }

  /** Returns "" for a plain object, which has a hover of its own. */
  String ofSelection(Selection selection) {
    Selector selector = WordReader.selectorOf(selection);
    if (selector.place() == null && !selector.isOfAnyClass()) {
      return "";
    }
    if (selector.equals(Selector.WILDCARD) && selection.eContainer() instanceof StepPattern) {
      return withCode(selection, "Matches any object.");
    }
    String when = isInGiven(selection) ? BEFORE_THE_GIVEN : AT_THE_START;
    return judged(selection)
        .map(judged -> withCode(selection, things(selector, judged, when)))
        .orElse("");
  }

  String ofTest(Expression test) {
    return WordReader.conditionOf(test)
        .value()
        .flatMap(condition -> judged(test).map(judged -> verdict(condition, judged)))
        .map(verdict -> withCode(test, verdict))
        .orElse("");
  }

  static String ofRuleDid(RuleDid did) {
    String what =
        did.getPatterns().size() == 1
            ? "a matching action has"
            : "matching actions have, in this order,";
    return withCode(did, "Holds once " + what + " finished, and from then on.");
  }

  private static String withCode(EObject part, String markdown) {
    return Markdown.code(Spans.tokenText(part)) + "\n\n" + markdown;
  }

  private static String things(Selector selector, Judged judged, String when) {
    List<Thing> things = judged.evaluator.things(selector);
    if (things.isEmpty()) {
      String cause = judged.evaluator.resolver().explainMissing(selector);
      return Markdown.escape("Names nothing: " + cause + ".");
    }
    String list =
        Markdown.list(things.stream().limit(MAX_THINGS).map(thing -> line(judged.start, thing)));
    int more = things.size() - MAX_THINGS;
    return ("Names " + English.count(things.size(), "thing") + ". " + when + ":\n\n")
        + (more > 0 ? list + "\n- and " + more + " more" : list);
  }

  private static String line(HouseState house, Thing thing) {
    String place = thing.isRoom() ? "a room" : Locations.phrase(house, thing);
    return thing.className() + ", id " + thing.id() + ", " + place;
  }

  private static String verdict(HouseCondition condition, Judged judged) {
    if (judged.when.isEmpty()) {
      return "Not judged, since the script was not simulated to its end.";
    }
    Optional<String> notFound = judged.evaluator.objectNotFound(condition);
    if (notFound.isPresent()) {
      return Markdown.escape("Has no value: " + notFound.get() + ".");
    }
    String value = judged.evaluator.holds(condition) ? "**holds**" : "**does not hold**";
    String evidence = Markdown.escape(judged.evaluator.evidence(condition));
    return judged.when.get() + ", this " + value + ": " + evidence + ".";
  }

  private Optional<Judged> judged(EObject part) {
    Declaration owner = EcoreUtil2.getContainerOfType(part, Declaration.class);
    if (isInGiven(part)) {
      int given = Spans.of(EcoreUtil2.getContainerOfType(part, Given.class)).start();
      return SetUpScript.before(given + 1, document, owner, operations)
          .map(script -> atStart(script, owner, BEFORE_THE_GIVEN));
    }
    Declaration task = owner instanceof Plan plan ? plan.getScenario() : owner;
    if (task instanceof Scenario scenario && document.model().equals(scenario.eContainer())) {
      return SetUpScript.of(document, scenario, operations)
          .map(script -> atStart(script, scenario, AT_THE_START));
    }
    return report.answers(CheckedScript.class).stream()
        .filter(script -> script.heading().nameSpan().equals(Spans.ofName(owner)))
        .findFirst()
        .map(script -> atEnd(script, owner));
  }

  private static boolean isInGiven(EObject part) {
    return EcoreUtil2.getContainerOfType(part, Given.class) != null;
  }

  /** A number means one thing in a script, and another in a scenario. */
  private static Judged atStart(Script script, Declaration owner, String when) {
    ConditionEvaluator evaluator =
        owner instanceof Scenario && script.task().safety() instanceof ScriptSafety safety
            ? safety.grounded().atStart()
            : ConditionEvaluator.atStart(script.task());
    return new Judged(evaluator, evaluator.state(), Optional.of(when));
  }

  private static Judged atEnd(CheckedScript checked, Declaration owner) {
    Script script = checked.source().script();
    if (checked.heading().hole()) {
      return atStart(script, owner, "With no steps yet");
    }
    ScriptOutcome outcome = checked.outcome();
    boolean ran = outcome != null && outcome.executable() && checked.failedSteps().isEmpty();
    return new Judged(
        outcome == null
            ? ConditionEvaluator.atStart(script.task())
            : ConditionEvaluator.after(script, outcome),
        script.task().start().state(),
        ran ? Optional.of("At the end") : Optional.empty());
  }
}
