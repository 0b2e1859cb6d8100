package wary.ide.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.ParsedDocument;
import wary.dsl.grammar.Lexeme;
import wary.dsl.lowering.FormulaLowering;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.CallPattern;
import wary.dsl.model.Effect;
import wary.dsl.model.Entity;
import wary.dsl.model.Fact;
import wary.dsl.model.Path;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.scoping.ScenarioIncludes;
import wary.ide.hover.CallEffects;

/** Completes verbs, entities, facts and states in a plan or a scenario. */
final class PlanCompleter {
  private final CompletionContext context;
  private final CompletionAcceptor acceptor;
  private final ParsedDocument document;
  private final CursorHouse house;
  private final List<Lexeme> tokens;

  /** The members of the plan's scenario, or none if the cursor is in a scenario. */
  private final List<EObject> members;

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
    tokens = context.declarationTokens();
    members =
        document.at(context.bodyStart(), Plan.class).stream()
            .flatMap(plan -> ScenarioIncludes.members(plan.getScenario()))
            .toList();
  }

  void offer() {
    boolean plan = context.declarationKeyword().equals("plan");
    String clause =
        context.lastKeywordOnLine(
            "fact",
            "given",
            "start",
            "sensor",
            "never",
            "condition",
            "effect",
            "event",
            "hazard",
            "goal");
    boolean bracketed = context.prefix.matches("[<\\[].*");
    if (!plan && !bracketed && clause.equals("fact") && context.follows("=")) {
      acceptor.keywords("true", "false", "unknown");
    }
    if (!plan && new ConditionCompleter(context, acceptor, house).offer()) {
      // A rule that is not begun can name a call as well as a step.
      if (!bracketed && context.follows("effect", ":")) {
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
      acceptor.names(
          Stream.concat(entities(), inScenario(Entity.class, Entity::getName)),
          CompletionItemKind.Variable,
          "entity");
    } else if (context.follows("->")) {
      acceptor.names(namesAfter("state"), CompletionItemKind.EnumMember, "state");
    } else if (context.follows("include")) {
      acceptor.names(
          CompletionProvider.declared(document, Scenario.class), CompletionItemKind.Class, "");
    } else if (context.follows("do")) {
      acceptor.names(namesAfter("routine"), CompletionItemKind.Function, "routine");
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
    } else if (context.follows("when", "while", "not", "and", "or", "(", "sets", ":", "=")
        || (context.follows(",") && !clause.isEmpty())) {
      acceptor.names(namesAfter("condition"), CompletionItemKind.Property, "condition");
      acceptor.names(
          Stream.concat(namesAfter("fact"), inScenario(Fact.class, Fact::getName))
              .filter(name -> context.lastKeywordOnLine("sets").isEmpty() || !readsHouse(name)),
          CompletionItemKind.Property,
          "fact");
      acceptor.keywords("not");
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

  private void offerClauses(boolean plan, String clause) {
    if (plan && context.lastKeywordOnLine("when", "->").equals("when")) {
      acceptor.keywords("->", "and", "or");
    } else if (plan && context.depth > 1) {
      offerVerbs();
      acceptor.snippets(
          "when ${1:fact} -> ${2:State}", "else -> ${1:State}", "->", "do", "run", "follow");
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
      acceptor.keywords(
          clause.matches("event|effect")
              ? new String[] {"sets", "when", "and", "or", "eventually"}
              : new String[] {"and", "or", clause.equals("never") ? "while" : "within"});
    } else {
      acceptor.snippets(
          "fact ${1:name} = ${2:false}",
          "event ${1:name} when ${2:true} sets $0",
          "effect ${1:verb}($2) sets $0",
          "hazard ${1:name}: $0",
          "never ${1:name}: ${2:verb}($3) while $0",
          "goal ${1:name}: $0",
          "sensor ${1:checking}($2) = $0",
          "person",
          "animal",
          "object",
          "level ${1:1}",
          "include",
          "given",
          CompletionProvider.DESCRIPTION);
    }
  }

  /** Offers first the calls that have an effect in this scenario, and then every action. */
  private void offerVerbs() {
    for (Effect effect : EcoreUtil2.typeSelect(members, Effect.class)) {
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

  private Stream<String> namesAfter(String keyword) {
    return IntStream.range(1, tokens.size())
        .filter(at -> tokens.get(at - 1).is(keyword) && tokens.get(at).kind() == Lexeme.Kind.WORD)
        .mapToObj(at -> tokens.get(at).text());
  }

  private boolean readsHouse(String fact) {
    return IntStream.range(3, tokens.size())
        .anyMatch(
            at ->
                tokens.get(at - 3).is("fact")
                    && tokens.get(at - 2).is(fact)
                    && !tokens.get(at).is("true", "false", "unknown"));
  }

  private Stream<String> entities() {
    List<String> names = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      for (boolean more = tokens.get(at).is("person", "animal", "object");
          more && at + 1 < tokens.size(); ) {
        names.add(tokens.get(at + 1).text());
        more = at + 2 < tokens.size() && tokens.get(at + 2).is(",");
        at += more ? 2 : 1;
      }
    }
    return names.stream();
  }

  private <T> Stream<String> inScenario(Class<T> type, Function<T, String> name) {
    return EcoreUtil2.typeSelect(members, type).stream().map(name);
  }
}
