package wary.dsl.grammar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import wary.dsl.parser.antlr.internal.InternalWaryLexer;
import wary.runtime.text.Span;

/** Reads a text's tokens one at a time, from any offset. */
final class TokenReader {
  private final ANTLRStringStream characters;
  private final InternalWaryLexer lexer;

  TokenReader(String text) {
    characters = new ANTLRStringStream(text);
    lexer = new ComparisonLexer(text, characters);
  }

  /** Returns the tokens of a text in which each of these spans counts as one comment. */
  static List<Token> of(String text, List<Span> setAside) {
    return upTo(text, setAside, token -> false);
  }

  /** Returns the tokens before the first that passes the test, and reads no further. */
  static List<Token> upTo(String text, List<Span> setAside, Predicate<Token> stop) {
    TokenReader tokens = new TokenReader(text);
    Deque<Span> pending = new ArrayDeque<>(setAside);
    List<Token> all = new ArrayList<>();
    while (tokens.offset() < text.length()) {
      if (!pending.isEmpty() && pending.peek().start() <= tokens.offset()) {
        int end = pending.pop().end();
        all.add(
            new CommonToken(
                tokens.characters,
                InternalWaryLexer.RULE_ML_COMMENT,
                Token.HIDDEN_CHANNEL,
                tokens.offset(),
                end - 1));
        tokens.seek(end);
      } else {
        Token token = tokens.lexer.nextToken();
        if (stop.test(token)) {
          break;
        }
        all.add(token);
      }
    }
    return all;
  }

  int offset() {
    return characters.index();
  }

  void seek(int offset) {
    characters.seek(offset);
  }

  /** Returns the next token that is neither blank nor a comment. */
  Token nextVisible() {
    Token token = lexer.nextToken();
    while (isHidden(token)) {
      token = lexer.nextToken();
    }
    return token;
  }

  static boolean isHidden(Token token) {
    int type = token.getType();
    return type == InternalWaryLexer.RULE_WS
        || type == InternalWaryLexer.RULE_ML_COMMENT
        || type == InternalWaryLexer.RULE_SL_COMMENT;
  }

  static boolean isEnd(Token token) {
    return token.getType() == Token.EOF;
  }

  static String text(Token token) {
    return isEnd(token) ? "" : token.getText();
  }

  static Span span(Token token) {
    CommonToken located = (CommonToken) token;
    return new Span(located.getStartIndex(), located.getStopIndex() + 1);
  }
}
