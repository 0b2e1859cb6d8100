package wary.ide.documents;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.TextEdit;
import wary.dsl.model.Declaration;
import wary.dsl.model.Given;
import wary.dsl.model.Include;
import wary.dsl.model.Line;
import wary.dsl.model.NumberingClause;
import wary.dsl.model.Scenario;
import wary.dsl.model.StartIn;
import wary.dsl.validation.report.CheckedScript;
import wary.operations.Operations;
import wary.operations.options.CheckOptions;
import wary.runtime.home.script.Script;

/** Builds a script that starts in the house as a script's or scenario's clauses set it up. */
public final class SetUpScript {
  private static final String NAME = "_";

  private SetUpScript() {}

  /** Returns nothing if the scenario has an error. */
  public static Optional<Script> of(
      ParsedDocument document, Scenario scenario, Operations operations) {
    return check(document, scenario, clause -> true, operations);
  }

  /** Applies only the givens that end before an offset, whatever errors the later ones have. */
  public static Optional<Script> before(
      int offset, ParsedDocument document, Declaration declaration, Operations operations) {
    return check(
        document,
        declaration,
        clause -> clause instanceof Given ? Spans.of(clause).end() < offset : bearsOnGivens(clause),
        operations);
  }

  /** A step can fix which thing a number in a given means. */
  private static boolean bearsOnGivens(EObject clause) {
    return clause instanceof StartIn
        || clause instanceof Include
        || clause instanceof NumberingClause
        || clause instanceof Line;
  }

  private static Optional<Script> check(
      ParsedDocument document,
      Declaration declaration,
      Predicate<EObject> isKept,
      Operations operations) {
    List<TextEdit> removals =
        declaration.eContents().stream()
            .filter(isKept.negate())
            .map(clause -> new TextEdit(Spans.of(clause), " "))
            .toList();
    String text = TextEdit.apply(document.input().text(), removals);
    String name = declaration.getName();
    if (declaration instanceof Scenario) {
      text += "\nscript " + NAME + " for " + name + " { }\n";
      name = NAME;
    }
    return operations
        .check(document.input().withText(text), CheckOptions.DEFAULT.only(name))
        .report()
        .answers(CheckedScript.class)
        .stream()
        .findFirst()
        .map(checked -> checked.source().script());
  }
}
