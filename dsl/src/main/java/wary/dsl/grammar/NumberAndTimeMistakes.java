package wary.dsl.grammar;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.antlr.runtime.Token;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.edits.TextEdit;
import wary.dsl.parser.antlr.internal.InternalWaryLexer;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Explains the likely ways to miswrite a number, a deadline or a failure, by how it is written. */
final class NumberAndTimeMistakes {
  private final ParserMismatch mismatch;
  private final Token found;
  private final Token previous;

  private NumberAndTimeMistakes(ParserMismatch mismatch) {
    this.mismatch = mismatch;
    found = mismatch.found();
    previous = mismatch.before().get(mismatch.before().size() - 1);
  }

  /** Some token must come before the mismatch. */
  static Optional<Diagnostic> explain(ParserMismatch mismatch, SourceText source) {
    NumberAndTimeMistakes mistakes = new NumberAndTimeMistakes(mismatch);
    Span span = TokenReader.span(mismatch.found());
    // At the start of a line, it is likelier that the line before is unfinished.
    return mistakes
        .badComparison()
        .or(
            () ->
                Optional.ofNullable(mistakes.advice())
                    .filter(
                        any ->
                            !TokenReader.isEnd(mismatch.found())
                                && !source.beginsLine(span.start()))
                    .map(advice -> SyntaxError.at(span, advice)));
  }

  private Optional<Diagnostic> badComparison() {
    Span span = TokenReader.span(found);
    boolean afterAName = previous.getType() == InternalWaryLexer.RULE_ID;
    boolean afterASign = previous.getType() == InternalWaryLexer.RULE_COMPARATOR;
    boolean isEquals = afterAName && is(found, "=") && is(earlier(2), "when|while|and|or|not|:");
    if (afterASign && is(found, "true|false")) {
      String fact = TokenReader.text(earlier(2));
      return Optional.of(
          SyntaxError.at(
              TokenReader.span(previous),
              "only a number is compared; write " + fact + " or not " + fact));
    }
    if (afterASign || (afterAName && TokenReader.text(found).startsWith("< "))) {
      Span sign =
          afterAName ? new Span(span.start(), span.start() + 1) : TokenReader.span(previous);
      return Optional.of(
          SyntaxError.at(sign, "a number is compared with a whole constant, as in battery < 20"));
    }
    if (isEquals) {
      QuickFix fix = new QuickFix(QuickFix.Kind.RESPELL, "write ==", new TextEdit(span, "=="));
      return Optional.of(SyntaxError.at(span, "write == to compare a number").withFix(fix));
    }
    return Optional.empty();
  }

  private @Nullable String advice() {
    if (isIn("Assignment") && is(previous, "[+-]?=")) {
      String fact = TokenReader.text(earlier(2));
      return is(found, "true|false")
          ? "write 'sets " + fact + "' or 'sets not " + fact + "'"
          : "a number is set to a whole constant, or changed by one, as in n = 5, n += 1 or n -= 1";
    }
    if (isIn("Not")
        && found.getType() == InternalWaryLexer.RULE_NUMBER
        && is(previous, "when|while|and|or|not|[:(]")) {
      return "a comparison begins with the number's name, as in battery > 20 and battery < 80";
    }
    if (isIn("Transition") && is(found, "after|when")) {
      return "a transition has either a guard or a timeout; write one transition for each";
    }
    return switch (clauseKeyword() + " " + TokenReader.text(found)) {
      case "event sometimes" ->
          "only an effect is marked 'sometimes'; an event may fail to happen already, unless it is marked 'eventually'";
      case "effect eventually" ->
          "only an event is marked 'eventually'; an effect that can fail is marked 'sometimes'";
      case "effect when", "event when" ->
          is(previous, "sometimes|eventually")
              ? "'when' and its condition come before '" + previous.getText() + "'"
              : null;
      case "goal within" ->
          "only a hazard has a deadline; write one such as 'hazard late: not done within 2 min'";
      case "hazard at" -> "only a goal takes 'at end'; every hazard must be over by the end";
      case "fact from" ->
          is(previous, "true|false") ? "only a number has a range, as in 5 from 0 to 10" : null;
      default -> null;
    };
  }

  /** Returns the keyword of the scenario's clause that the mismatch is in or follows, or "". */
  private String clauseKeyword() {
    return Lists.reverse(mismatch.before()).stream()
        .filter(
            token ->
                isIn("Scenario")
                    && is(token, "fact|event|effect|sensor|hazard|never|goal|duration|tick|given"))
        .map(TokenReader::text)
        .findFirst()
        .orElse("");
  }

  /** Counts back from the mismatch, where 1 is the nearest, and stops at the first token. */
  private Token earlier(int count) {
    List<Token> before = mismatch.before();
    return before.get(Math.max(0, before.size() - count));
  }

  private boolean isIn(String rule) {
    return mismatch.rules().contains(rule);
  }

  private static boolean is(Token token, String pattern) {
    return TokenReader.text(token).matches(pattern);
  }
}
