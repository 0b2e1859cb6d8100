package wary.ide.hover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.lowering.WordReader;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.Assignment;
import wary.dsl.model.Call;
import wary.dsl.model.Clearance;
import wary.dsl.model.Declaration;
import wary.dsl.model.Description;
import wary.dsl.model.Did;
import wary.dsl.model.Doorway;
import wary.dsl.model.Entities;
import wary.dsl.model.Fact;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.HouseTest;
import wary.dsl.model.MapFile;
import wary.dsl.model.Mention;
import wary.dsl.model.Never;
import wary.dsl.model.Point;
import wary.dsl.model.Reading;
import wary.dsl.model.RuleDid;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScenarioClause;
import wary.dsl.model.Selection;
import wary.dsl.model.StepPattern;
import wary.dsl.model.StepText;
import wary.dsl.model.Time;
import wary.dsl.model.Transition;
import wary.dsl.model.VariableUse;
import wary.dsl.model.Via;
import wary.dsl.runs.RunFormatter;
import wary.dsl.scoping.ScenarioIncludes;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.ide.client.Positions;
import wary.ide.documents.NameOccurrence;
import wary.operations.Operations;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.plans.verify.Verification;
import wary.runtime.text.Span;

/** Describes the name, step, object, condition or waypoint under the pointer. */
public final class HoverProvider {
  private static final int MAX_TICKS = 12;

  private final ParsedDocument document;
  private final Report report;
  private final int offset;

  private HoverProvider(ParsedDocument document, Report report, int offset) {
    this.document = document;
    this.report = report;
    this.offset = offset;
  }

  public static Optional<Hover> at(
      int offset, ParsedDocument document, Report report, Operations operations) {
    HoverProvider provider = new HoverProvider(document, report, offset);
    ConditionHovers conditions = new ConditionHovers(document, report, operations);
    return NameOccurrence.at(document, offset)
        .flatMap(provider::ofName)
        .or(() -> provider.hoverOver(Selection.class, conditions::ofSelection))
        .or(provider::inAnswer)
        .or(() -> provider.hoverOver(HouseTest.class, conditions::ofTest))
        .or(() -> provider.hoverOver(Did.class, conditions::ofTest))
        .or(() -> provider.hoverOver(RuleDid.class, ConditionHovers::ofRuleDid))
        .or(() -> provider.hoverOver(MapFile.class, clause -> GeometryHovers.ofMap(clause, report)))
        .or(() -> provider.hoverOver(Clearance.class, GeometryHovers::ofClearance))
        .or(() -> provider.hoverOver(Via.class, via -> GeometryHovers.ofVia(via, offset)))
        .or(() -> provider.hoverOver(Doorway.class, GeometryHovers::ofDoorway))
        .or(() -> provider.hoverOver(Time.class, TimeHovers::ofTime))
        .or(() -> provider.hoverOver(VariableUse.class, ClauseHovers::ofComparison))
        .or(() -> provider.hoverOver(Transition.class, TimeHovers::ofTransition))
        .or(() -> provider.hoverOver(Assignment.class, ClauseHovers::ofAssignment))
        .or(() -> provider.hoverOver(StepPattern.class, ClauseHovers::ofPattern))
        .or(() -> provider.hoverOver(ScenarioClause.class, ClauseHovers::of));
  }

  private Optional<Hover> hover(Span span, String markdown) {
    if (markdown.isBlank()) {
      return Optional.empty();
    }
    MarkupContent content = new MarkupContent(MarkupKind.MARKDOWN, markdown.strip());
    return Optional.of(new Hover(content, Positions.range(document.text(), span)));
  }

  private Optional<Hover> inAnswer() {
    Answer answer =
        report.answers().stream()
            .filter(each -> each.heading().span().touches(Span.at(offset)))
            .findFirst()
            .orElse(null);
    if (answer instanceof CheckedScript script) {
      StepHovers steps = new StepHovers(script, offset);
      return hoverOver(Mention.class, mention -> steps.ofObject(WordReader.refOf(mention)))
          .or(() -> hoverOver(StepText.class, step -> steps.ofStep()));
    }
    if (answer instanceof CheckedPath path) {
      return hoverOver(
          Point.class,
          point -> SegmentHovers.describe(path, path.spans().indexOf(Spans.of(point))));
    }
    return Optional.empty();
  }

  private <T extends EObject> Optional<Hover> hoverOver(
      Class<T> type, Function<T, String> markdown) {
    return document.at(offset, type).flatMap(part -> hover(Spans.of(part), markdown.apply(part)));
  }

  private Optional<Hover> ofName(NameOccurrence name) {
    EObject target = name.target();
    List<String> paragraphs = new ArrayList<>(List.of(Markdown.code(heading(target))));
    for (Description description : EcoreUtil2.typeSelect(target.eContents(), Description.class)) {
      paragraphs.add(Markdown.escape(description.getText()));
    }
    for (Answer answer : report.answers()) {
      if (name.declares()
          && answer.heading().nameSpan().equals(name.span())
          && !answer.heading().hole()) {
        String verdict =
            answer instanceof CheckedPlan plan
                ? "is " + plan.summary()
                : RunFormatter.verdict(answer);
        paragraphs.add(Markdown.escape(answer.name() + " " + verdict + "."));
      }
    }
    if (target instanceof Hazard || target instanceof Never || target instanceof Goal) {
      paragraphs.add(ClauseHovers.of(target));
      paragraphs.addAll(verdictsOn(name));
    } else if (target instanceof Fact fact) {
      paragraphs.add(ClauseHovers.ofRange(fact));
      paragraphs.addAll(settersOf(fact));
    } else if (target instanceof ActionDeclaration) {
      document
          .at(offset, Call.class)
          .filter(call -> !(call.eContainer() instanceof Reading))
          .ifPresent(
              call -> {
                paragraphs.addAll(TimeHovers.ofCall(call));
                paragraphs.add(matchingClauses(call));
              });
    }
    paragraphs.removeIf(String::isEmpty);
    return hover(name.span(), String.join("\n\n", paragraphs));
  }

  private static String heading(EObject target) {
    return target.eContainer() instanceof Entities list
        ? list.getKind() + " " + Spans.tokenText(target)
        : Spans.tokenText(target).replaceFirst("(?s) ?(\\{|description \").*", "");
  }

  private static String matchingClauses(Call call) {
    String clauses =
        Stream.concat(CallEffects.nevers(call).stream(), CallEffects.effects(call).stream())
            .map(Spans::tokenText)
            .collect(Collectors.joining("\n"));
    return clauses.isEmpty()
        ? "No effect or rule of the scenario matches this action."
        : Markdown.code(clauses);
  }

  private static List<String> settersOf(EObject fact) {
    String clauses =
        EcoreUtil2.getAllContentsOfType(fact.eContainer(), Assignment.class).stream()
            .filter(set -> set.getFact().equals(fact))
            .map(set -> Spans.tokenText(set.eContainer()))
            .distinct()
            .collect(Collectors.joining("\n"));
    return clauses.isEmpty() ? List.of() : List.of("Changed by:", Markdown.code(clauses));
  }

  private List<String> verdictsOn(NameOccurrence rule) {
    String name = rule.span().textIn(document.input().text());
    List<String> verdicts = new ArrayList<>();
    for (Answer answer : report.answers()) {
      if (!answer.heading().hole() && isHeldTo(answer, rule.target())) {
        verdicts.add("**" + Markdown.escape(answer.name()) + "** " + verdict(answer, name));
      }
    }
    return verdicts.isEmpty() ? List.of("No plan or script in this file is held to it.") : verdicts;
  }

  private boolean isHeldTo(Answer answer, EObject rule) {
    return document.at(answer.heading().nameSpan().start(), Declaration.class).stream()
        .flatMap(declared -> declared.eCrossReferences().stream())
        .anyMatch(
            task ->
                task instanceof Scenario scenario
                    && ScenarioIncludes.of(scenario).contains(rule.eContainer()));
  }

  private static String verdict(Answer answer, String rule) {
    if (answer.verified().isEmpty()) {
      return "was not verified, since it has errors.";
    }
    Verification found = answer.verified().get().verification();
    for (Verification.Violation violation : found.violations()) {
      if (violation.rule().name().equals(rule)) {

        return "can violate it:\n\n"
            + Markdown.list(TraceFormatter.ends(violation.run(), MAX_TICKS).stream());
      }
    }
    if (!found.complete()) {
      return "violates it in no run that was explored, but not all were.";
    }
    return found.returningHazards().stream().anyMatch(each -> each.hazard().name().equals(rule))
        ? "violates it in no run, but it can return after the end."
        : "violates it in no run.";
  }
}
