package wary.ide.completion;

import java.util.List;
import org.eclipse.lsp4j.CompletionItemKind;
import wary.dsl.document.ParsedDocument;
import wary.dsl.lowering.FormulaLowering;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.CallPattern;
import wary.dsl.model.Effect;
import wary.dsl.model.Path;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScriptDeclaration;
import wary.ide.completion.VisibleNames.FactKind;
import wary.ide.hover.CallEffects;

/** Completes verbs, entities, facts and states in a plan or a scenario. */
final class PlanCompleter {
  /** These keywords begin the clauses whose rest is completed in a way of its own. */
  static final List<String> CLAUSES =
      List.of(
          "fact",
          "given",
          "start",
          "sensor",
          "never",
          "condition",
          "effect",
          "event",
          "hazard",
          "goal",
          "duration",
          "tick");

  private final CompletionContext context;
  private final CompletionAcceptor acceptor;
  private final ParsedDocument document;
  private final CursorHouse house;
  private final VisibleNames names;

  /** Takes the document as parsed with the current declaration emptied. */
  PlanCompleter(
      CompletionContext context,
      CompletionAcceptor acceptor,
      ParsedDocument document,
      CursorHouse house) {
    this.context = context;
    this.acceptor = acceptor;
    this.document = document;
    this.house = house;
    names = new VisibleNames(context, document);
  }

  void offer() {
    boolean plan = context.declarationKeyword().equals("plan");
    String clause = context.lastKeywordOnLine(CLAUSES.toArray(String[]::new));
    if (new QuantityCompleter(context, acceptor, names, clause).offer()
        || (!context.inArguments()
            && new RuleConditionCompleter(context, acceptor, names, house, this::offerVerbs)
                .offer())) {
      return;
    }
    if (!plan
        && context.tokensOnLine().size() == 2
        && context.previousToken(2).matches("fact|hazard|goal")) {
      acceptor.keywords(clause.equals("fact") ? "=" : ":");
      return;
    }
    boolean bracketed = context.prefix.matches("[<\\[].*");
    if (!plan && !bracketed && clause.equals("fact") && context.follows("=")) {
      acceptor.keywords("true", "false", "unknown");
      acceptor.snippet("number", "${1:0} from ${2:0} to ${3:100}");
    }
    if (!plan && !bracketed && context.follows("duration")) {
      acceptor.keywords("=");
    }
    if (!plan && new ConditionCompleter(context, acceptor, house).offer()) {
      // A pattern that is not begun can name a call as well as a step.
      if (!bracketed && context.follows("effect", "duration", ":")) {
        offerVerbs();
      }
    } else if (!plan && clause.equals("start")) {
      new StepCompleter(context, acceptor, house).offer();
    } else if (plan || !(bracketed || clause.matches("fact|given"))) {
      offerNames(plan, clause);
    }
  }

  private void offerNames(boolean plan, String clause) {
    if (context.inArguments()) {
      acceptor.names(names.entities(), CompletionItemKind.Variable, "entity");
    } else if (context.follows("->")) {
      acceptor.names(names.declaredBy("state"), CompletionItemKind.EnumMember, "state");
    } else if (context.follows("include")) {
      acceptor.names(
          CompletionProvider.declared(document, Scenario.class), CompletionItemKind.Class, "");
    } else if (context.follows("do")) {
      acceptor.names(names.declaredBy("routine"), CompletionItemKind.Function, "routine");
    } else if (context.follows("run", "follow")) {
      acceptor.names(
          CompletionProvider.declared(
              document, context.follows("run") ? ScriptDeclaration.class : Path.class),
          CompletionItemKind.Class,
          "");
    } else if (context.follows("effect", "sensor", "|")
        || (context.follows(":") && clause.equals("never"))
        || (context.follows("=") && plan)) {
      offerVerbs();
    } else if (context.follows("sets", ",", "not")
        && !context.lastKeywordOnLine("sets").isEmpty()) {
      offerAssignments();
    } else if (!context.follows(
        "state",
        "routine",
        "condition",
        "fact",
        "event",
        "hazard",
        "never",
        "goal",
        "person",
        "animal",
        "object",
        ",")) {
      offerClauses(plan, clause);
    }
  }

  private void offerAssignments() {
    acceptor.names(names.facts(FactKind.TRUTH::equals), CompletionItemKind.Property, "fact");
    if (!context.follows("not")) {
      acceptor.names(names.facts(FactKind.NUMBER::equals), CompletionItemKind.Property, "number");
      acceptor.keywords("not");
    }
  }

  /** Returns the words that can follow a name or a call in a scenario's clause. */
  private List<String> continuations(String clause) {
    if (context.follows("sometimes", "eventually")) {
      return List.of("sets");
    }
    if (!context.lastKeywordOnLine("sets", "when", "while", "=").isEmpty()) {
      return List.of();
    }
    return switch (clause) {
      case "event" -> List.of("sets", "when", "eventually");
      case "effect" -> List.of("sets", "when", "sometimes");
      case "never" -> List.of(context.follows(")") ? "while" : ":");
      case "duration", "sensor" -> List.of("=");
      case "goal" -> context.follows("at") ? List.of("end") : List.of();
      default -> List.of();
    };
  }

  private void offerClauses(boolean plan, String clause) {
    if (plan
        && context.lastKeywordOnLine("when", "after", "else", "->").matches("when|after|else")) {
      acceptor.keywords("->");
    } else if (plan && context.depth > 1) {
      offerVerbs();
      acceptor.snippets(
          "when ${1:fact} -> ${2:State}", "else -> ${1:State}", "->", "do", "run", "follow");
      acceptor.snippet("after tries", "after ${1:3} tries -> ${2:State}");
      String time = names.hasTickLength() ? "${1:30} ${2:s}" : "${1:3}";
      acceptor.snippet("after", "after " + time + " -> ${3:State}");
    } else if (plan && context.follows("initial", "final")) {
      acceptor.keywords("state", context.follows("final") ? "initial" : "final");
    } else if (plan) {
      acceptor.snippets(
          "state ${1:Name} {\n  $0\n}",
          "initial state ${1:Name} {\n  $0\n}",
          "final state ${1:Name} {\n  $0\n}",
          "routine ${1:name} {\n  $0\n}",
          "condition ${1:name} = ${2:checking}($3)",
          CompletionProvider.DESCRIPTION);
    } else if (!clause.isEmpty()) {
      acceptor.keywords(continuations(clause).toArray(String[]::new));
    } else {
      acceptor.snippets(
          "fact ${1:name} = ${2:false}",
          "event ${1:name} when ${2:true} sets $0",
          "effect ${1:verb}($2) sets $0",
          "hazard ${1:name}: $0",
          "never ${1:name}: ${2:verb}($3) while $0",
          "goal ${1:name}: $0",
          "sensor ${1:checking}($2) = $0",
          "tick = ${1:10} ${2:s}",
          "duration ${1:verb}($2) = ${3:1}",
          "person",
          "animal",
          "object",
          "level ${1:1}",
          "include",
          "given",
          "start in",
          "photo \"$1\"",
          CompletionProvider.DESCRIPTION);
      acceptor.snippet("fact from to", "fact ${1:name} = ${2:0} from ${3:0} to ${4:100}");
      acceptor.snippet("effect sometimes", "effect ${1:verb}($2) sometimes sets $0");
      acceptor.snippet("duration =", "duration = ${1:1}");
      acceptor.snippet("hazard within", "hazard ${1:name}: ${2:danger} within ${3:3}");
      acceptor.snippet("goal at end", "goal ${1:name}: ${2:done} at end");
    }
  }

  /** Offers first the calls that have an effect in this scenario, and then every action. */
  private void offerVerbs() {
    for (Effect effect : names.effects()) {
      if (effect.getPattern() instanceof CallPattern pattern && FormulaLowering.isLinked(pattern)) {
        for (Object call : FormulaLowering.pattern(pattern).calls()) {
          String snippet = call.toString().replaceAll("[$\\\\]", "\\\\$0");
          acceptor.add(
              call.toString(),
              CompletionItemKind.Method,
              "sets " + CallEffects.outcome(effect),
              snippet);
        }
      }
    }
    CompletionProvider.declared(document, ActionDeclaration.class)
        .forEach(verb -> acceptor.add(verb, CompletionItemKind.Method, "action", verb + "($1)"));
  }
}
