package wary.dsl.grammar;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.parser.antlr.WaryParser;
import wary.dsl.parser.antlr.internal.InternalWaryParser;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * Parses so that errors cannot cascade: a declaration that does not parse gets one error and is set
 * aside as a comment. The model thus holds whole declarations only, at their true offsets.
 */
public class RecoveringParser extends WaryParser {
  /** Hands tokens that were already read to Xtext's parser. */
  private static final class Replay extends ANTLRStringStream implements TokenSource {
    private final Iterator<Token> tokens;

    Replay(List<Token> tokens) {
      this.tokens = tokens.iterator();
    }

    @Override
    public Token nextToken() {
      return tokens.hasNext() ? tokens.next() : Token.EOF_TOKEN;
    }
  }

  /**
   * Holds the result or the error of one attempt to parse.
   *
   * @param wholeUpTo where whole declarations end and something else begins, or 0
   * @param read the tokens that the parser took before the error
   */
  private record Attempt(
      @Nullable IParseResult result, @Nullable Diagnostic error, int wholeUpTo, List<Token> read) {}

  @Override
  protected IParseResult parse(String rule, CharStream characters) {
    String text = characters.size() == 0 ? "" : characters.substring(0, characters.size() - 1);
    Attempt whole = attempt(rule, text, List.of());
    if (whole.result() != null) {
      return whole.result();
    }
    // While a user types, one declaration is broken. So the others are parsed alone only if need
    // be.
    List<BrokenDeclaration> broken = findBroken(rule, text, endOfLastBlock(whole.read()), 1);
    Attempt rest = attempt(rule, text, spans(broken));
    if (rest.error() != null) {
      broken = findBroken(rule, text, 0, Integer.MAX_VALUE);
      rest = attempt(rule, text, spans(broken));
    }
    if (rest.error() != null) {
      // The pieces parse alone but not together, so there is nothing to keep.
      broken = List.of(new BrokenDeclaration("", "", new Span(0, text.length()), rest.error()));
      rest = attempt(rule, text, List.of(broken.get(0).span()));
    }
    IParseResult result = Objects.requireNonNull(rest.result());
    result.getRootASTElement().eAdapters().add(new BrokenDeclarations(broken));
    return result;
  }

  private static List<Span> spans(List<BrokenDeclaration> broken) {
    return broken.stream().map(BrokenDeclaration::span).toList();
  }

  /** Returns the offset after the last brace that closes a declaration, or 0. */
  private static int endOfLastBlock(List<Token> tokens) {
    int end = 0;
    int depth = 0;
    for (Token token : tokens) {
      String text = TokenReader.text(token);
      if (text.equals("{")) {
        depth++;
      } else if (text.equals("}") && --depth == 0) {
        end = TokenReader.span(token).end();
      }
    }
    return end;
  }

  private List<BrokenDeclaration> findBroken(String rule, String text, int start, int limit) {
    List<BrokenDeclaration> broken = new ArrayList<>();
    DeclarationSplitter splitter = new DeclarationSplitter(text);
    int from = start;
    for (Span span = splitter.next(from);
        span.start() < text.length() && broken.size() < limit;
        span = splitter.next(from)) {
      Attempt attempt = attempt(rule, span.textIn(text), List.of());
      Span shortened = attempt.error() == null ? span : splitter.withoutSwallowed(span);
      if (!shortened.equals(span)) {
        span = shortened;
        attempt = attempt(rule, span.textIn(text), List.of());
      }
      from = attempt.wholeUpTo() > 0 ? span.start() + attempt.wholeUpTo() : span.end();
      if (attempt.error() != null && attempt.wholeUpTo() == 0) {
        TokenReader header = new TokenReader(span.textIn(text));
        broken.add(
            new BrokenDeclaration(
                TokenReader.text(header.nextVisible()),
                TokenReader.text(header.nextVisible()),
                span,
                attempt.error().shifted(span.start())));
      }
    }
    return broken;
  }

  private Attempt attempt(String rule, String text, List<Span> setAside) {
    TokenValidator.Scanned scanned = TokenValidator.of(text, setAside);
    Diagnostic fault = scanned.fault();
    // What comes before a malformed token is parsed too, since it may hold an earlier error.
    List<Token> sound = scanned.sound();
    try {
      IParseResult result = doParse(rule, new Replay(sound), createNodeModelBuilder(), 0);
      if (fault == null) {
        return new Attempt(result, null, 0, sound);
      }
      return new Attempt(
          null,
          fault,
          sound.stream().allMatch(TokenReader::isHidden)
              ? 0
              : TokenReader.span(sound.get(sound.size() - 1)).end(),
          sound);
    } catch (ParseException e) {
      if (!(Throwables.getRootCause(e) instanceof StrictParser.Stop stop)) {
        throw e;
      }
      ParserMismatch mismatch = stop.mismatch;
      if (fault != null && TokenReader.isEnd(mismatch.found())) {
        return new Attempt(null, fault, 0, mismatch.before());
      }
      int wholeUpTo =
          mismatch.betweenDeclarations() && !mismatch.before().isEmpty()
              ? TokenReader.span(mismatch.found()).start()
              : 0;
      return new Attempt(
          null,
          SyntaxErrorMessages.of(mismatch, new SourceText(text)),
          wholeUpTo,
          mismatch.before());
    }
  }

  @Override
  protected TokenSource createLexer(CharStream stream) {
    return (Replay) stream;
  }

  @Override
  protected InternalWaryParser createParser(XtextTokenStream stream) {
    return new StrictParser(stream, getGrammarAccess());
  }

  @Override
  protected boolean isReparseSupported() {
    return false;
  }
}
