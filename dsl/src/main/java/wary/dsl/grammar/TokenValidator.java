package wary.dsl.grammar;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.runtime.Token;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.edits.TextEdit;
import wary.dsl.parser.antlr.internal.InternalWaryLexer;
import wary.runtime.text.Span;

/** Finds malformed tokens, and the nesting or bulk that would overwhelm the parser. */
final class TokenValidator {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)", Pattern.DOTALL);
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{Nl}_][\\p{L}\\p{M}\\p{Nd}\\p{Nl}_]*+");
  private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019'";

  private static final int MIN_BYTES_PER_TOKEN = 250;

  /**
   * A point has five tokens. This is three times the limit, so that a declaration just over the
   * limit is still parsed and gets its result.
   */
  private static final int MAX_POINT_TOKENS = 5 * 3 * LimitExceeded.MAX_POINTS;

  /** No document has a run of marks longer than its nesting allows. */
  private static final int MAX_MARKS_IN_A_ROW = 10 * LimitExceeded.MAX_NESTING;

  private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?\\d{1,3}(?!\\w)");

  private final String document;
  private int marks;

  /** This is the depth at each open bracket. Each 'not' before a bracket adds to it. */
  private final Deque<Integer> depths = new ArrayDeque<>();

  private int negations;
  private int places;
  private int pointTokens;
  private long tokensLeft = Runtime.getRuntime().maxMemory() / MIN_BYTES_PER_TOKEN;
  private @Nullable Diagnostic found;

  private TokenValidator(String document) {
    this.document = document;
  }

  /** Holds the tokens before a text's first fault, and that fault. */
  record Scanned(List<Token> sound, @Nullable Diagnostic fault) {}

  static Scanned of(String text, List<Span> setAside) {
    TokenValidator scan = new TokenValidator(text);
    return new Scanned(TokenReader.upTo(text, setAside, scan::isFaulty), scan.found);
  }

  private boolean isFaulty(Token token) {
    // A heap that is nearly full takes minutes to run out.
    if (--tokensLeft < 0) {
      throw new OutOfMemoryError("the text has too many tokens to parse");
    }
    found = TokenReader.isHidden(token) ? null : fault(token);
    return found != null;
  }

  private @Nullable Diagnostic fault(Token token) {
    String text = token.getText();
    Span span = TokenReader.span(token);
    // Each 'of' nests a selection, and any other word ends the chain.
    if (Character.isLetter(text.charAt(0))) {
      places = text.equals("of") ? places + 1 : 0;
    }
    if (Math.max(depthAfter(text), places) > LimitExceeded.MAX_NESTING) {
      return LimitExceeded.nesting(span);
    }
    pointTokens =
        token.getType() == InternalWaryLexer.RULE_NUMBER || "(,)".contains(text)
            ? pointTokens + 1
            : 0;
    if (pointTokens > MAX_POINT_TOKENS) {
      return LimitExceeded.points(span);
    }
    marks = "(){},:|=->".contains(text) ? marks + 1 : 0;
    if (marks > MAX_MARKS_IN_A_ROW) {
      return SyntaxError.at(span, "expected a word or a number among all these marks");
    }
    return switch (token.getType()) {
      case Token.INVALID_TOKEN_TYPE, InternalWaryLexer.RULE_ANY_OTHER -> {
        int length = text.lines().findFirst().orElse("").stripTrailing().length();
        yield SyntaxError.at(
            new Span(span.start(), span.start() + Math.max(1, length)), malformed(text));
      }
      case InternalWaryLexer.RULE_NUMBER -> badNumber(text, span);
      case InternalWaryLexer.RULE_ID ->
          NAME.matcher(text).matches()
              ? null
              : SyntaxError.at(span, "a name is made of letters, digits and _");
      case InternalWaryLexer.RULE_STRING -> badEscape(text, span);
      default -> null;
    };
  }

  private @Nullable Diagnostic badNumber(String digits, Span span) {
    Matcher exponent = EXPONENT.matcher(document).region(span.end(), document.length());
    if (exponent.lookingAt()) {
      Span whole = new Span(span.start(), exponent.end());
      return withPlainDecimal(whole, new BigDecimal(whole.textIn(document)));
    }
    return countDigits(digits) > LimitExceeded.MAX_DIGITS ? LimitExceeded.digits(span) : null;
  }

  /** The fix rounds to as many decimals as a number may have. */
  private static Diagnostic withPlainDecimal(Span span, BigDecimal number) {
    Diagnostic error =
        SyntaxError.at(span, "a number has no exponent here; write it as a plain decimal");
    long wholeDigits = countDigits(number.toBigInteger().toString());
    if (wholeDigits > LimitExceeded.MAX_DIGITS) {
      return error;
    }
    String plain =
        number
            .setScale((int) (LimitExceeded.MAX_DIGITS - wholeDigits), RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString();
    return error.withFix(
        new QuickFix(QuickFix.Kind.RESPELL, "write " + plain, new TextEdit(span, plain)));
  }

  private static long countDigits(String number) {
    return number.chars().filter(Character::isDigit).count();
  }

  private int depthAfter(String text) {
    int outer = depths.isEmpty() ? 0 : depths.peek();
    if (text.equals("not")) {
      return outer + ++negations;
    }
    if (text.equals("(") || text.equals("{")) {
      // A declaration's own braces are not nesting.
      depths.push(depths.isEmpty() && text.equals("{") ? 0 : outer + negations + 1);
    } else if (text.equals(")") || text.equals("}")) {
      depths.poll();
    }
    negations = 0;
    return depths.isEmpty() ? 0 : depths.peek();
  }

  private static String malformed(String text) {
    if (text.startsWith("/*")) {
      return "this comment is never closed; end it with */";
    }
    char first = text.charAt(0);
    if (CURLY_QUOTES.indexOf(first) >= 0) {
      return "write strings in straight double quotes (\"), not " + first;
    }
    return switch (first) {
      case '"' -> "this string is never closed; end it with \"";
      case '<' ->
          text.startsWith("< ")
              ? "a number is compared with a whole constant, as in battery < 20"
              : "an object is a name between < and >, such as <tv>";
      case '[' -> "an action is one word between [ and ], such as [WALK]";
      case '-' -> "'-' can only begin a number or an arrow (->); in a name, write _";
      case '.', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
          "a number looks like 2 or 0.5; steps take no list numbers";
      default ->
          (first > ' ' && first < 0x7F
                  ? "'" + first + "'"
                  : "the character U+%04X".formatted((int) first))
              + " has no meaning here";
    };
  }

  private static @Nullable Diagnostic badEscape(String text, Span span) {
    Matcher escape = ESCAPE.matcher(text);
    while (escape.find()) {
      if (escape.group(1).length() == 1 && !"btnfr\"'\\".contains(escape.group(1))) {
        return SyntaxError.at(
            new Span(escape.start(), escape.end()).shifted(span.start()),
            "this is not an escape; write \\\\ for a backslash, and / in a path");
      }
    }
    return null;
  }
}
