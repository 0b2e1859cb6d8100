package wary.dsl.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.BadGiven;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.document.Spans;
import wary.dsl.edits.ScriptSource;
import wary.dsl.edits.ScriptSource.InsertionPoint;
import wary.dsl.edits.ScriptSource.StepLocation;
import wary.dsl.model.Description;
import wary.dsl.model.Expect;
import wary.dsl.model.Given;
import wary.dsl.model.Line;
import wary.dsl.model.Mention;
import wary.dsl.model.NumberingClause;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.model.StartIn;
import wary.dsl.model.StepText;
import wary.dsl.model.TargetClause;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.InstanceNodes;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.setup.HouseSetup;
import wary.runtime.home.setup.SetupException;
import wary.runtime.home.world.ThingSpec;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Turns a script declaration into the simulator's records, and notes where each part stands. */
public final class ScriptLowering {
  private final ScriptDeclaration declaration;
  private final boolean setsUp;
  private final WordReader words = new WordReader();
  private final Map<EObject, List<Mention>> mentionsIn = new HashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<StepLocation> locations = new ArrayList<>();

  private ScriptLowering(ScriptDeclaration declaration, boolean setsUp) {
    this.setsUp = setsUp;
    this.declaration = declaration;
  }

  /** Lowers a script. Without a house it gives no value, but still finds the script's errors. */
  public static LoweringResult<ScriptSource> lower(
      ScriptDeclaration declaration,
      Optional<StartState> house,
      SafetyRules safety,
      SourceText text) {
    return new ScriptLowering(declaration, true).build(house, safety, text);
  }

  /** Lowers a script as a plan runs it, ignoring its givens and its starting room. */
  public static LoweringResult<ScriptSource> lowerForPlan(
      ScriptDeclaration declaration, StartState house, SourceText text) {
    return new ScriptLowering(declaration, false).build(Optional.of(house), SafetyRules.NONE, text);
  }

  private LoweringResult<ScriptSource> build(
      Optional<StartState> house, SafetyRules safety, SourceText text) {
    clauses(Line.class).forEach(this::addSteps);
    checkExpectationsComeLast();
    Numbering numbering =
        first(NumberingClause.class)
            .flatMap(clause -> words.parse(clause.getWord(), "numbering", Numbering.values()))
            .orElse(Numbering.INSTANCES);
    Target target =
        first(TargetClause.class)
            .flatMap(clause -> words.parse(clause.getWord(), "target", Target.values()))
            .orElse(Target.SYMBOLIC);
    ObjectRef room = first(StartIn.class).map(clause -> words.ref(clause.getRoom())).orElse(null);
    List<HouseCondition> givens =
        clauses(Given.class).stream().map(given -> words.condition(given.getCondition())).toList();
    List<HouseCondition> expectations =
        clauses(Expect.class).stream()
            .map(expect -> words.condition(expect.getCondition()))
            .toList();
    if (house.isEmpty() || !words.errors().isEmpty()) {
      return LoweringResult.failed(words.errors());
    }
    InstanceNodes nodes =
        new InstanceNodes(
            house.get().state().house(),
            Stream.concat(stepRefs().stream(), refs(setUpMentions()).stream()).toList());
    try {
      StartState start = numbering == Numbering.IDS ? house.get() : pinned(house.get(), nodes);
      if (setsUp) {
        start = HouseSetup.apply(start, numbering, room, givens, ScriptLowering::newThing);
      }
      checkNumbers(house.get(), start, numbering, nodes);
      if (!words.errors().isEmpty()) {
        return LoweringResult.failed(words.errors());
      }
      String description = first(Description.class).map(Description::getText).orElse("");
      Script.Task task =
          new Script.Task(start, numbering, target, description, expectations, safety);
      List<Span> expectSpans = clauses(Expect.class).stream().map(Spans::of).toList();
      List<Span> givenSpans = clauses(Given.class).stream().map(Spans::of).toList();
      Script script = new Script(task, steps);
      return LoweringResult.of(
          new ScriptSource(
              script, locations, expectSpans, givenSpans, insertionPoint(text), List.of()));
    } catch (SetupException e) {
      EObject clause =
          e.given() == SetupException.START_IN
              ? first(StartIn.class).orElseThrow()
              : clauses(Given.class).get(e.given());
      return LoweringResult.failed(BadGiven.at(Spans.of(clause), e));
    }
  }

  /** A script that declares its numbers to be instances is believed, whatever they are. */
  private StartState pinned(StartState house, InstanceNodes nodes) {
    List<ObjectRef> refs = new ArrayList<>(refs(mentions(clause -> true)));
    if (first(NumberingClause.class).isPresent()) {
      refs.removeAll(stepRefs());
    }
    return ObjectNumberResolver.pinIds(ObjectNumberResolver.pinInstances(house, nodes), refs);
  }

  private void checkNumbers(
      StartState house, StartState start, Numbering numbering, InstanceNodes nodes) {
    Set<ObjectRef> inSteps = stepRefs();
    Set<Mention> inSetUp = Set.copyOf(setUpMentions());
    for (Mention mention :
        mentions(clause -> setsUp || clause instanceof Line || clause instanceof Expect)) {
      ObjectRef ref = WordReader.refOf(mention);
      Optional<String> flaw =
          numbering == Numbering.IDS
              ? Optional.empty()
              : ObjectNumberResolver.ambiguousInstance(nodes, ref);
      // VirtualHome lets a step go by its id alone, so there a wrong name is only a warning.
      if (flaw.isEmpty() && !inSteps.contains(ref)) {
        flaw = ObjectNumberResolver.idOfAnotherClass(start, numbering, ref);
        if (flaw.isEmpty()
            && numbering == Numbering.INSTANCES
            && inSetUp.contains(mention)
            && nodes.of(ref).isEmpty()) {
          flaw = ObjectNumberResolver.pastTheLast(house.state().house(), start, ref);
        }
      }
      flaw.ifPresent(message -> words.report(StepFailed.missing(Spans.of(mention), message)));
    }
  }

  private Set<ObjectRef> stepRefs() {
    return steps.stream()
        .flatMap(step -> step.objects().stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private List<Mention> setUpMentions() {
    return mentions(clause -> setsUp && (clause instanceof Given || clause instanceof StartIn));
  }

  private List<Mention> mentions(Predicate<EObject> inClause) {
    return declaration.getClauses().stream()
        .filter(inClause)
        .flatMap(
            clause ->
                mentionsIn
                    .computeIfAbsent(
                        clause, all -> EcoreUtil2.getAllContentsOfType(all, Mention.class))
                    .stream())
        .toList();
  }

  private static List<ObjectRef> refs(List<Mention> mentions) {
    return mentions.stream().map(WordReader::refOf).toList();
  }

  static ThingSpec newThing(String className) {
    return ThingSpec.object(className, Apartment.defaultProperties(className), Set.of(), null);
  }

  private void addSteps(Line line) {
    Span whole = Spans.of(line);
    for (StepText step : line.getSteps()) {
      String verb = step.getVerb().substring(1, step.getVerb().length() - 1);
      steps.add(new Step(verb, step.getObjects().stream().map(words::ref).toList()));
      Span span = Spans.of(step);
      String actor = Objects.requireNonNullElse(step.getActor(), "");
      locations.add(new StepLocation(span, whole, actor, span.start() > whole.start()));
    }
  }

  private void checkExpectationsComeLast() {
    Span expect = first(Expect.class).map(Spans::of).orElse(null);
    if (expect != null
        && locations.stream().anyMatch(step -> expect.start() < step.span().start())) {
      String message = "an expect is judged after the last step, so write it after the last step";
      words.report(SyntaxError.at(expect, message));
    }
  }

  /** Returns where steps go: before the first expect, or else before the closing brace. */
  private InsertionPoint insertionPoint(SourceText text) {
    Span whole = Spans.of(declaration);
    int anchor =
        first(Expect.class).map(expect -> Spans.of(expect).start()).orElse(whole.end() - 1);
    int start = anchor;
    while (SourceText.isBlank(text.text().charAt(start - 1))) {
      start--;
    }
    // Comment lines just above an expect are about it.
    while (anchor < whole.end() - 1
        && text.line(start) < text.line(anchor)
        && isCommentLine(text, text.line(start))) {
      start = text.lineSpan(text.line(start) - 1).end();
    }
    String outer = text.indent(whole.start());
    String inner =
        declaration.getClauses().stream()
            .findFirst()
            .map(clause -> Spans.of(clause).start())
            .filter(text::beginsLine)
            .map(text::indent)
            .orElse(outer + "  ");
    String lineEnd = text.lineEnd(start);
    String newLine = lineEnd + inner;
    if (text.line(start) < text.line(anchor)) {
      Span endOfLine = Span.at(text.lineSpan(text.line(start)).end());
      return new InsertionPoint(endOfLine, newLine, newLine, "");
    }
    String closing = anchor == whole.end() - 1 ? lineEnd + outer : newLine;
    return new InsertionPoint(new Span(start, anchor), newLine, newLine, closing);
  }

  private boolean isCommentLine(SourceText text, int line) {
    Span span = text.lineSpan(line);
    String content = span.textIn(text.text());
    return content.matches("\\h*(//|#).*")
        && !content.contains("*/")
        && declaration.getClauses().stream().map(Spans::of).noneMatch(span::touches);
  }

  private <T> List<T> clauses(Class<T> type) {
    return EcoreUtil2.typeSelect(declaration.getClauses(), type);
  }

  private <T> Optional<T> first(Class<T> type) {
    return clauses(type).stream().findFirst();
  }
}
