package wary.ide.completion;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItemKind;
import wary.dsl.grammar.Lexeme;
import wary.ide.completion.ConditionPrefixParser.Clause;

/** Completes the condition of a rule, event, effect, sensor or transition, and what ends it. */
final class RuleConditionCompleter {
  private final CompletionContext context;
  private final CompletionAcceptor acceptor;
  private final VisibleNames names;
  private final ConditionCompleter ofHouse;
  private final Runnable offerCalls;

  RuleConditionCompleter(
      CompletionContext context,
      CompletionAcceptor acceptor,
      VisibleNames names,
      CursorHouse house,
      Runnable offerCalls) {
    this.context = context;
    this.acceptor = acceptor;
    this.names = names;
    ofHouse = new ConditionCompleter(context, acceptor, house);
    this.offerCalls = offerCalls;
  }

  /** Returns false, and offers nothing, if the cursor is in no such condition. */
  boolean offer() {
    List<Lexeme> tokens = context.tokensOfClause();
    for (int at = tokens.size() - 1; at >= 0; at--) {
      Optional<List<String>> endings = endings(tokens, at);
      if (endings.isPresent()) {
        return offer(
            new ConditionPrefixParser(Clause.RULE, tokens.subList(at + 1, tokens.size())),
            endings.get());
      }
    }
    return false;
  }

  /** If a condition begins after this token, returns the words that can follow that condition. */
  private Optional<List<String>> endings(List<Lexeme> tokens, int at) {
    String clause =
        tokens.subList(0, at).stream()
            .filter(token -> token.is(PlanCompleter.CLAUSES.toArray(String[]::new)))
            .map(Lexeme::text)
            .reduce("", (earlier, later) -> later);
    if (tokens.get(at).is("when") && context.declarationKeyword().equals("plan")) {
      return Optional.of(List.of("->"));
    }
    return Optional.ofNullable(
        switch (clause + " " + tokens.get(at).text()) {
          case "hazard :" -> List.of("within");
          case "goal :" -> List.of("at end");
          case "event when" -> List.of("sets", "eventually");
          case "effect when" -> List.of("sets", "sometimes");
          case "never while", "sensor =" -> List.<String>of();
          default -> null;
        });
  }

  private boolean offer(ConditionPrefixParser parsed, List<String> endings) {
    if (!parsed.reachesCursor()) {
      return false;
    }
    if (context.prefix.matches("[<\\[].*")) {
      ofHouse.offer(parsed);
      return true;
    }
    if (parsed.afterFact != null && names.isNumber(parsed.afterFact)) {
      acceptor.names(ConditionPrefixParser.COMPARATORS.stream(), CompletionItemKind.Operator, "");
      return true;
    }
    if (parsed.takesFact) {
      acceptor.names(names.declaredBy("condition"), CompletionItemKind.Property, "condition");
      names
          .facts(kind -> true)
          .forEach(
              fact ->
                  acceptor.add(
                      fact,
                      CompletionItemKind.Property,
                      names.isNumber(fact) ? "number" : "fact",
                      fact));
    }
    if (parsed.takesCall) {
      offerCalls.run();
    }
    if (parsed.isComplete()) {
      acceptor.keywords(endings.toArray(String[]::new));
    }
    ofHouse.offer(parsed);
    return true;
  }
}
