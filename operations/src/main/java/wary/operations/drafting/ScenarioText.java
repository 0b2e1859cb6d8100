package wary.operations.drafting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.BlockEdits;
import wary.dsl.edits.TextEdit;
import wary.dsl.model.Description;
import wary.dsl.model.Scenario;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.ResolvedScenario;
import wary.runtime.plans.machine.Argument;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * One scenario in its document, to which a draft is added. The author's text stays as it is.
 *
 * @param span the scenario's declaration
 * @param extent the declaration, with the verbs that were declared for it
 */
public record ScenarioText(SourceDocument document, String name, Span span, Span extent) {
  private static final String DESCRIBED = "// Described by a model from the photo.";

  public ScenarioText(SourceDocument document, String name, Span span) {
    this(document, name, span, span);
  }

  public String text() {
    return extent.textIn(document.text());
  }

  Scenario parse(FileAccess files) {
    return ParsedDocument.of(document, files).all(Scenario.class).stream()
        .filter(scenario -> Spans.of(scenario).equals(span))
        .findFirst()
        .orElseThrow();
  }

  Report check(Checker checker) {
    return checker.only(name).check(document);
  }

  /** Returns empty if the check found an error in the scenario. */
  Optional<ResolvedScenario> resolvedIn(Report report) {
    return report.scenarios().stream()
        .filter(declared -> declared.span().equals(span))
        .map(Report.DeclaredScenario::resolved)
        .findFirst();
  }

  /** Adds a description, or fills in a blank one. */
  ScenarioText describedAs(String words, FileAccess files) {
    String clause = "description " + Argument.quote(words);
    List<Description> blank = EcoreUtil2.typeSelect(parse(files).getClauses(), Description.class);
    return edited(
        blank.isEmpty()
            ? BlockEdits.append(document.source(), span, DESCRIBED + "\n" + clause)
            : new TextEdit(Spans.of(blank.get(0)), clause));
  }

  ScenarioText withClauses(String clauses) {
    return edited(BlockEdits.append(document.source(), span, clauses));
  }

  /** Puts another declaration in the scenario's place. */
  ScenarioText replacedBy(String declaration) {
    String lineEnd = document.source().lineEnd(span.start());
    return edited(new TextEdit(span, BlockEdits.withLineEnds(declaration, lineEnd, text())));
  }

  /**
   * Declares verbs right beside the scenario, so that an editor can apply both as one change. They
   * go below it, where they part it from no comment, unless its last line has more on it.
   */
  ScenarioText withVerbs(List<String> verbs) {
    if (verbs.isEmpty()) {
      return this;
    }
    SourceText source = document.source();
    String lineEnd = source.lineEnd(span.start());
    List<String> lines = new ArrayList<>(List.of(""));
    verbs.forEach(verb -> lines.add("action " + verb));
    String block = String.join(lineEnd, lines) + lineEnd;
    int endOfLine = source.lineSpan(source.line(span.end())).end();
    boolean below = source.text().substring(span.end(), endOfLine).isBlank();
    String added = below ? lineEnd + block.stripTrailing() : block.stripLeading() + lineEnd;
    TextEdit edit = new TextEdit(Span.at(below ? span.end() : span.start()), added);
    return new ScenarioText(
        applied(edit),
        name,
        below ? span : span.shifted(added.length()),
        new Span(span.start(), span.end() + added.length()));
  }

  private ScenarioText edited(TextEdit edit) {
    SourceDocument changed = applied(edit);
    int growth = changed.text().length() - document.text().length();
    return new ScenarioText(changed, name, new Span(span.start(), span.end() + growth));
  }

  private SourceDocument applied(TextEdit edit) {
    return document.withText(TextEdit.apply(document.text(), List.of(edit)));
  }
}
