package wary.ide.completion;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItemKind;
import wary.dsl.grammar.Lexeme;
import wary.runtime.plans.machine.TimeUnit;
import wary.runtime.text.LowerCaseEnum;

/** Completes what stands around a number: a unit, a range, or the operator that sets it. */
final class QuantityCompleter {
  private final CompletionContext context;
  private final CompletionAcceptor acceptor;
  private final VisibleNames names;

  /** The keyword of the scenario's clause at the cursor, or "". */
  private final String clause;

  QuantityCompleter(
      CompletionContext context, CompletionAcceptor acceptor, VisibleNames names, String clause) {
    this.context = context;
    this.acceptor = acceptor;
    this.names = names;
    this.clause = clause;
  }

  /** Returns true if nothing else can stand at the cursor. Where a number must, it offers none. */
  boolean offer() {
    List<Lexeme> line = context.tokensOnLine();
    if (line.isEmpty()) {
      return false;
    }
    boolean afterNumber = line.get(line.size() - 1).kind() == Lexeme.Kind.NUMBER;
    boolean inSets = !context.lastKeywordOnLine("sets").isEmpty();
    if (afterNumber && beginsTime(context.previousToken(2))) {
      offerUnits();
    } else if (clause.equals("fact")
        && context.previousToken(2).equals("=")
        && (afterNumber || context.follows("unknown"))) {
      acceptor.snippets("from ${1:0} to ${2:100}");
    } else if (afterNumber && context.previousToken(2).equals("from")) {
      acceptor.keywords("to");
    } else if (inSets && names.isNumber(context.previousToken(1))) {
      acceptor.names(Stream.of("=", "+=", "-="), CompletionItemKind.Operator, "");
    } else if (line.size() == 1 && context.follows("tick")) {
      acceptor.keywords("=");
    } else {
      return beginsTime(context.previousToken(1))
          || (inSets && context.follows("=", "+=", "-="))
          || (clause.equals("fact") && context.follows("from", "to"));
    }
    return true;
  }

  private boolean beginsTime(String token) {
    return switch (token) {
      case "within" -> clause.equals("hazard");
      case "after" -> context.declarationKeyword().equals("plan");
      case "=" -> clause.matches("duration|tick");
      default -> false;
    };
  }

  private void offerUnits() {
    boolean isTimeout = context.previousToken(2).equals("after");
    if (isTimeout) {
      acceptor.keywords("tries");
    }
    acceptor.names(LowerCaseEnum.words(TimeUnit.values()).stream(), CompletionItemKind.Unit, "");
    if (isTimeout) {
      acceptor.keywords("->");
    }
  }
}
