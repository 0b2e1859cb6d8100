package wary.ide.completion;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import wary.dsl.document.Builtins;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.Scenario;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.ide.documents.SetUpScript;
import wary.operations.Operations;
import wary.operations.assist.StateAtCursor;
import wary.operations.options.CheckOptions;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Target;
import wary.runtime.text.Span;

/** Works out the house at the cursor of a half-typed text, when a completion first needs it. */
final class CursorHouse {
  private final CompletionContext context;
  private final SourceDocument input;
  private final Operations operations;
  private final Supplier<Optional<StateAtCursor>> state = Suppliers.memoize(this::simulate);

  CursorHouse(CompletionContext context, SourceDocument input, Operations operations) {
    this.context = context;
    this.input = input;
    this.operations = operations;
  }

  /** Returns nothing if the declaration's house cannot be read. */
  Optional<StateAtCursor> state() {
    return state.get();
  }

  /** A scenario's rules can name any target's actions. */
  ActionTable table() {
    if (inScenario()) {
      return ActionTable.ofAnyTarget();
    }
    return ActionTable.of(
        state().map(found -> found.script.task().target()).orElse(Target.SYMBOLIC));
  }

  private boolean inScenario() {
    return context.declarationKeyword().equals("scenario");
  }

  private Optional<StateAtCursor> simulate() {
    Optional<Script> setUp = inScenario() ? scenarioSetUp() : Optional.empty();
    return setUp
        .or(this::stepsBefore)
        .map(script -> new StateAtCursor(script, operations.cancellation()));
  }

  /** A given sees the givens before it, and any other clause sees them all. */
  private Optional<Script> scenarioSetUp() {
    List<Lexeme> clause = context.tokensOfClause();
    if (clause.isEmpty()) {
      return Optional.empty();
    }
    int start = clause.get(0).span().start();
    Span typed = new Span(start, context.text.lineSpan(context.text.line(context.offset)).end());
    String rest = TextEdit.apply(input.text(), List.of(new TextEdit(typed, "")));
    ParsedDocument document = ParsedDocument.of(input.withText(rest), operations.files());
    int limit = clause.get(0).is("given") ? start : rest.length();
    return document
        .at(context.bodyStart(), Scenario.class)
        .flatMap(scenario -> SetUpScript.before(limit, document, scenario, operations));
  }

  /**
   * Takes the clauses before the cursor. If they do not parse, or this is no script, takes none.
   */
  private Optional<Script> stepsBefore() {
    List<Lexeme> tokens = context.tokensBefore;
    if (tokens.size() < 4) {
      return Optional.empty();
    }
    String task =
        tokens.get(2).is("{")
            ? "in " + Builtins.apartment().getName()
            : tokens.get(2).text() + " " + tokens.get(3).text();
    int body = context.bodyStart();
    TextEdit heading =
        new TextEdit(new Span(tokens.get(0).span().start(), body), "script _ " + task + " {");
    int offset = startOfWhatIsTyped();
    int lineStart = context.text.lineSpan(context.text.line(offset)).start();
    for (int end : IntStream.of(offset, lineStart, body).distinct().toArray()) {
      if (end == body || (end > body && context.declarationKeyword().equals("script"))) {
        SourceDocument cut =
            input.withText(TextEdit.apply(context.closedAt(end), List.of(heading)));
        Report report = operations.check(cut, CheckOptions.DEFAULT.only("_")).report();
        List<CheckedScript> scripts = report.answers(CheckedScript.class);
        if (!scripts.isEmpty()) {
          return Optional.of(scripts.get(0).source().script());
        }
      }
    }
    return Optional.empty();
  }

  /** Returns where the condition's clause or the step at the cursor begins. */
  private int startOfWhatIsTyped() {
    List<Lexeme> step = context.tokensOfStep();
    int stepStart = step.isEmpty() ? context.replaced.start() : step.get(0).span().start();
    List<Lexeme> clause = context.tokensOfClause();
    Optional<Lexeme> keyword =
        clause.stream().filter(token -> token.is("given", "expect")).reduce((first, last) -> last);
    // A step may follow a given on one line, but never an expect.
    boolean inStep = !step.isEmpty() || context.prefix.startsWith("[");
    return keyword
        .filter(token -> token.is("expect") || !inStep)
        .map(token -> token.span().start())
        .orElse(stepStart);
  }
}
