package wary.ide.completion;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.lowering.Apartment;
import wary.dsl.model.Declaration;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Problem;
import wary.dsl.model.Scenario;
import wary.dsl.scoping.VisibleModels;
import wary.operations.Operations;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;

/** Proposes what can be written at the cursor. */
public final class CompletionProvider {
  static final String DESCRIPTION = "description \"$1\"";

  private final SourceDocument input;
  private final Operations operations;
  private final CompletionContext context;
  private final CompletionAcceptor acceptor;
  private final CursorHouse house;

  private CompletionProvider(
      SourceDocument input, Operations operations, int offset, boolean supportsSnippets) {
    this.input = input;
    this.operations = operations;
    context = new CompletionContext(input.source(), offset);
    acceptor = new CompletionAcceptor(context, supportsSnippets);
    house = new CursorHouse(context, input, operations);
  }

  public static List<CompletionItem> at(
      int offset, SourceDocument input, Operations operations, boolean supportsSnippets) {
    CompletionProvider completion =
        new CompletionProvider(input, operations, offset, supportsSnippets);
    if (!completion.context.inCommentOrString && !completion.context.inObjectNumber()) {
      completion.offer();
    }
    return completion.acceptor.items();
  }

  private void offer() {
    switch (context.depth == 0 ? "" : context.declarationKeyword()) {
      case "script" -> inScript();
      case "plan", "scenario" ->
          new PlanCompleter(
                  context,
                  acceptor,
                  ParsedDocument.of(
                      input.withText(context.closedAt(context.bodyStart())), operations.files()),
                  house)
              .offer();
      case "house" -> inHouse();
      case "problem" -> inProblem();
      case "path" -> acceptor.snippets(DESCRIPTION);
      default -> betweenDeclarations();
    }
  }

  private void inScript() {
    if (!new ConditionCompleter(context, acceptor, house).offer()) {
      new StepCompleter(context, acceptor, house).offer();
    }
  }

  private void betweenDeclarations() {
    boolean header =
        !context.declarationKeyword().matches("action|import|")
            && context.text.line(context.tokensBefore.get(0).span().start())
                == context.text.line(context.offset);
    if (!header) {
      acceptor.snippets(
          "script ${1:Name} in ${2:Apartment} {\n  description \"$3\"\n  $0\n}",
          "scenario ${1:Name} {\n  description \"$2\"\n  fact ${3:danger} = true\n  effect ${4:closing}() sets not ${3:danger}\n  hazard ${5:harm}: ${3:danger}$0\n}",
          "plan ${1:Name} for ${2:Scenario} {\n  initial state ${3:Act} {\n    $0\n    -> ${4:Done}\n  }\n  final state ${4:Done} { }\n}",
          "problem ${1:Name} {\n  start (${2:0}, ${3:0})\n  goal (${4:1}, ${5:1})\n  $0\n}",
          "path ${1:Name} for ${2:Problem} {\n  $0\n}",
          "house ${1:Name} {\n  room <${2:kitchen}> {\n    $0\n  }\n}",
          "action ${1:verb}",
          "import \"$1\"");
    } else if (context.tokensBefore.size() == 2) {
      acceptor.keywords(
          switch (context.declarationKeyword()) {
            case "script" -> new String[] {"in", "for"};
            case "plan", "path" -> new String[] {"for"};
            case "house" -> new String[] {"from"};
            default -> new String[] {"in"};
          });
    } else if (context.tokensBefore.size() == 3 && context.follows("in", "for")) {
      Class<? extends Declaration> task =
          context.declarationKeyword().equals("path") ? Problem.class : Scenario.class;
      Class<? extends Declaration> type = context.follows("in") ? HouseDeclaration.class : task;
      acceptor.names(
          declared(ParsedDocument.of(input, operations.files()), type),
          CompletionItemKind.Class,
          "");
    }
  }

  static Stream<String> declared(ParsedDocument document, Class<? extends Declaration> type) {
    return VisibleModels.from(document.model()).stream()
        .flatMap(model -> EcoreUtil2.typeSelect(model.getElements(), type).stream())
        .map(Declaration::getName);
  }

  private void inHouse() {
    if (context.prefix.startsWith("<")) {
      Apartment.house().classNames().stream()
          .sorted()
          .forEach(
              name ->
                  acceptor.add(
                      "<" + name + ">", CompletionItemKind.Variable, "", "<" + name + ">"));
    } else if (context.follows("has", "is", ",")
        && !context.lastKeywordOnLine("has", "is").isEmpty()) {
      acceptor.values(
          context.lastKeywordOnLine("has", "is").equals("has")
              ? Property.values()
              : ObjectState.values());
    } else if (!context.lastKeywordOnLine("doorway").isEmpty()) {
      acceptor.snippets(context.follows("doorway") ? "at (${1:0}, ${2:0})" : "width ${1:0.9}");
    } else if (!context.tokensOnLine().isEmpty()) {
      acceptor.snippets(
          "at (${1:0}, ${2:0})", "size (${1:1}, ${2:1})", "has", "is", "near", "facing");
    } else if (context.depth == 1) {
      acceptor.snippets("room <${1:kitchen}> {\n  $0\n}", "start in <${1:kitchen}>", DESCRIPTION);
    } else {
      acceptor.keywords("in", "on");
      if (context.depth == 2) {
        acceptor.snippets("doorway at (${1:0}, ${2:0}) width ${3:0.9}");
      }
    }
  }

  private void inProblem() {
    if (context.follows("room", "near")) {
      new StepCompleter(context, acceptor, house).offer();
      return;
    }
    switch (context.lastKeywordOnLine("goal", "obstacle", "step")) {
      case "goal" -> acceptor.snippets("tolerance ${1:0.1}", "velocity (${1:0}, ${2:0})");
      case "obstacle" ->
          acceptor.snippets(
              "circle (${1:0}, ${2:0}) radius ${3:1}",
              "polygon $0",
              "velocity (${1:0}, ${2:0})",
              "via (${1:0}, ${2:0})");
      case "step" -> acceptor.keywords("min", "max");
      default ->
          acceptor.snippets(
              "start (${1:0}, ${2:0})",
              "goal (${1:1}, ${2:1})",
              "obstacle ${1:name} circle (${2:0}, ${3:0}) radius ${4:1}",
              "bounds (${1:0}, ${2:0}) (${3:1}, ${4:1})",
              "room",
              "start near",
              "goal near",
              "robot radius ${1:0.2}",
              "clearance ${1:0.1}",
              "map \"$1\"",
              "step max ${1:1}",
              DESCRIPTION);
    }
  }
}
