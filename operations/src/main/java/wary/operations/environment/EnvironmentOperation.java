package wary.operations.environment;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.ScriptSource;
import wary.dsl.grammar.BrokenDeclaration;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.lowering.Apartment;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.ScriptLowering;
import wary.dsl.model.Declaration;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Model;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.runtime.home.graph.GraphReader;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.House;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.text.English;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Opens an environment. Its givens and goals are read as those of a script without steps. */
public final class EnvironmentOperation {
  private static final String APARTMENT = "Apartment";
  private static final String SCRIPT = "StepsOfThisEnvironment";

  /** A caller may open the same few graphs again and again. */
  private static final Cache<String, House> GRAPHS =
      CacheBuilder.newBuilder().maximumSize(64).concurrencyLevel(1).build();

  private EnvironmentOperation() {}

  /** Throws an {@link EnvironmentException} if any part of the options cannot be read. */
  public static Environment open(Checker checker, EnvironmentOptions options) {
    Script.Task base = task(checker, options.source());
    List<String> clauses = new ArrayList<>();

    options.given().forEach(condition -> clauses.add("given " + oneLine(condition)));
    options.expect().forEach(condition -> clauses.add("expect " + oneLine(condition)));
    boolean hasConditions = !clauses.isEmpty();
    if (options.numbering() != null) {
      clauses.add("numbering " + options.numbering().word());
    }
    SourceDocument text = script(clauses);
    // The parser takes a second to start, and a graph with no conditions can do without it.
    ScriptSource conditions =
        hasConditions ? lower(clauses, text, base) : withoutConditions(base, options.numbering());
    String graph = options.source() instanceof EnvironmentOptions.Graph read ? read.json() : null;
    return new Environment(
        new OpenedHouse(conditions, text, options.numbering(), graph, Cancellation.NEVER));
  }

  private static ScriptSource withoutConditions(Script.Task base, @Nullable Numbering numbering) {
    Script.Task task =
        new Script.Task(
            base.start(),
            Objects.requireNonNullElse(numbering, base.numbering()),
            base.target(),
            "",
            List.of(),
            base.safety());
    ScriptSource.InsertionPoint nowhere = new ScriptSource.InsertionPoint(Span.at(0), "", "", "");
    return new ScriptSource(
        new Script(task, List.of()), List.of(), List.of(), List.of(), nowhere, List.of());
  }

  private static String oneLine(String condition) {
    if (condition.strip().lines().count() > 1) {
      throw new EnvironmentException("write each condition on one line: " + condition);
    }
    return condition.strip();
  }

  /** The heading's house is never looked up, since lowering is given the real one. */
  private static SourceDocument script(List<String> clauses) {
    return SourceDocument.ofText(
        "conditions",
        "script " + SCRIPT + " in Apartment {\n" + String.join("\n", clauses) + "\n}\n");
  }

  private static ScriptSource lower(List<String> clauses, SourceDocument text, Script.Task base) {
    // Read alone, a clause cannot spill into the next, and its error is known to be its own.
    clauses.forEach(EnvironmentOperation::checkSyntax);
    ScriptDeclaration declaration = (ScriptDeclaration) parse(text).getElements().get(0);
    LoweringResult<ScriptSource> lowered =
        ScriptLowering.lower(declaration, Optional.of(base.start()), base.safety(), text.source());
    if (!lowered.errors().isEmpty()) {
      Diagnostic error = lowered.errors().get(0);
      throw unreadable(clauses.get(text.source().line(error.span().start()) - 1), error.message());
    }
    return lowered.value().orElseThrow();
  }

  private static void checkSyntax(String clause) {
    Model model = parse(script(List.of(clause)));
    for (BrokenDeclaration broken : BrokenDeclarations.of(model)) {
      throw unreadable(clause, broken.error().message());
    }
    if (model.getElements().size() != 1
        || ((ScriptDeclaration) model.getElements().get(0)).getClauses().size() != 1) {
      throw unreadable(clause, "expected one condition, and nothing after it");
    }
  }

  private static Model parse(SourceDocument text) {
    return new DocumentSet(FileAccess.DISK).open(text);
  }

  private static EnvironmentException unreadable(String clause, String cause) {
    return new EnvironmentException("cannot use '" + clause + "': " + cause);
  }

  private static Script.Task task(Checker checker, EnvironmentOptions.Source source) {
    if (source instanceof EnvironmentOptions.Declared declared) {
      return declaredTask(checker, declared);
    }
    House house =
        source instanceof EnvironmentOptions.Graph graph
            ? read(graph)
            : builtIn(((EnvironmentOptions.Named) source).name());
    return Script.Task.of(StartState.of(house), Numbering.INSTANCES);
  }

  private static House builtIn(String name) {
    if (!name.equals(APARTMENT)) {
      throw new EnvironmentException(
          "there is no house called '" + name + "'; give Apartment, a graph or a Wary document");
    }
    return Apartment.house();
  }

  private static House read(EnvironmentOptions.Graph graph) {
    House house = GRAPHS.getIfPresent(graph.json());
    try {
      if (house == null) {
        house = GraphReader.read(graph.json());
        GRAPHS.put(graph.json(), house);
      }
      return house;
    } catch (InvalidHouseException e) {
      throw new EnvironmentException(
          "cannot read the house " + graph.name() + ": " + e.getMessage());
    }
  }

  /** Has the checker set up an empty script in the house, or for the scenario. */
  private static Script.Task declaredTask(Checker checker, EnvironmentOptions.Declared declared) {
    SourceDocument document = declared.document();
    DocumentSet documents = new DocumentSet(checker.files());
    Model model = documents.open(document);
    BrokenDeclarations.of(model).forEach(broken -> refuseIfError(document, broken.error()));
    documents.importErrors(model).forEach(error -> refuseIfError(document, error));
    List<String> houses = names(model, HouseDeclaration.class);
    String name = declared.name();
    if (name == null) {
      List<String> scenarios = names(model, Scenario.class);
      name = onlyOne(document, scenarios.isEmpty() ? houses : scenarios);
    } else if (!name.matches("[\\p{L}\\p{N}_]+")) {
      throw new EnvironmentException("'" + name + "' is not the name of a scenario or a house");
    }
    // Checking the script alone would miss a fault such as two rules of one name.
    checker.only(name).check(document).diagnostics().forEach(each -> refuseIfError(document, each));
    String place = houses.contains(name) || name.equals(APARTMENT) ? " in " : " for ";
    Report report =
        checker
            .only(SCRIPT)
            .check(
                document.withText(document.text() + "\nscript " + SCRIPT + place + name + " {}"));
    report.diagnostics().forEach(each -> refuseIfError(document, each));
    return report.answers(CheckedScript.class).get(0).source().script().task();
  }

  private static List<String> names(Model model, Class<? extends Declaration> kind) {
    return EcoreUtil2.typeSelect(model.getElements(), kind).stream()
        .map(Declaration::getName)
        .toList();
  }

  private static String onlyOne(SourceDocument document, List<String> names) {
    if (names.size() != 1) {
      throw new EnvironmentException(
          document.name()
              + (names.isEmpty()
                  ? " declares no scenario and no house"
                  : " declares several; name " + English.either(names)));
    }
    return names.get(0);
  }

  private static void refuseIfError(SourceDocument document, Diagnostic found) {
    if (found.isError()) {
      int start = found.span().start();
      String line =
          start > document.text().length() ? "" : ":" + (document.source().line(start) + 1);
      throw new EnvironmentException(document.name() + line + ": " + found.message());
    }
  }
}
