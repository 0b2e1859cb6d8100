package wary.ide.completion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wary.dsl.grammar.Lexeme;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Describes the cursor's position from tokens alone, since half-typed text seldom parses. */
final class CompletionContext {
  /** A '<' before a blank, an '=' or a number is a comparison, and begins no object. */
  private static final Pattern PREFIX =
      Pattern.compile("(?:<(?![\\s=\\d-])[^<>]{0,60}|\\[?[\\p{L}\\d_]{0,200})\\z");

  private static final Pattern REST_OF_OBJECT =
      Pattern.compile("(?:[\\p{L}\\d_]*>(?:\\h*\\([\\d.]*\\))?)?");
  private static final Pattern OBJECT_NUMBER = Pattern.compile("\\w>\\h*\\([\\d.]*\\z");
  private static final Pattern REST_OF_STEP = Pattern.compile("(?:\\w*])?");
  private static final Set<String> DECLARATIONS =
      Set.of("house", "script", "problem", "path", "scenario", "plan");
  private static final String[] JOINERS = {"and", "or", "then"};

  final SourceText text;
  final int offset;

  /** The part of the word that has been typed, with its opening bracket. */
  final String prefix;

  /** The text that a completion replaces. */
  final Span replaced;

  /** The current declaration's tokens before the cursor. */
  final List<Lexeme> tokensBefore = new ArrayList<>();

  /** The number of blocks that are open at the cursor. */
  final int depth;

  final boolean inCommentOrString;

  CompletionContext(SourceText text, int offset) {
    this.text = text;
    this.offset = offset;
    Span line = text.lineSpan(text.line(offset));
    Matcher word = PREFIX.matcher(text.text()).region(Math.max(line.start(), offset - 200), offset);
    prefix = word.find() ? word.group() : "";
    Matcher rest =
        (prefix.startsWith("<") ? REST_OF_OBJECT : REST_OF_STEP)
            .matcher(text.text())
            .region(offset, line.end());
    replaced =
        new Span(
            offset - prefix.length(),
            prefix.matches("[<\\[].*") && rest.lookingAt() ? rest.end() : offset);
    int open = 0;
    List<Lexeme> all = Lexeme.all(text.text().substring(0, replaced.start()));
    for (Lexeme lexeme : all) {
      if (DECLARATIONS.contains(lexeme.text())
          && (open == 0
              ? tokensBefore.size() != 1 && !isAfterName()
              : text.column(lexeme.span().start()) == 0)) {
        tokensBefore.clear();
        open = 0;
      }
      if (lexeme.kind() != Lexeme.Kind.COMMENT) {
        tokensBefore.add(lexeme);
        open = Math.max(0, open + depthChange(lexeme));
        if (open == 0 && (lexeme.is("}") || lexeme.kind() == Lexeme.Kind.STRING)) {
          tokensBefore.clear();
        }
      }
    }
    depth = open;
    inCommentOrString = Lexeme.all(text.text()).stream().anyMatch(this::isCommentOrStringAround);
  }

  /** Returns the current declaration's keyword, or "" between declarations. */
  String declarationKeyword() {
    return tokensBefore.isEmpty() ? "" : tokensBefore.get(0).text();
  }

  /** Returns the text of an earlier token, where 1 is the nearest, or "" if there is none. */
  String previousToken(int count) {
    return count > tokensBefore.size() ? "" : tokensBefore.get(tokensBefore.size() - count).text();
  }

  boolean follows(String... texts) {
    return Arrays.asList(texts).contains(previousToken(1));
  }

  /** Returns whether the cursor is in the number after an object, as in {@code <tv> (1.410)}. */
  boolean inObjectNumber() {
    String line = text.text().substring(text.lineSpan(text.line(offset)).start(), offset);
    return OBJECT_NUMBER.matcher(line).find();
  }

  /** Returns whether the cursor is inside the brackets of a call on this line. */
  boolean inArguments() {
    List<Lexeme> line = tokensOnLine();
    for (int index = line.size() - 1; index > 0 && !line.get(index).is(")"); index--) {
      if (line.get(index).is("(")) {
        return line.get(index - 1).kind() == Lexeme.Kind.WORD
            && !line.get(index - 1).is("when", "while", "not", "and", "or");
      }
    }
    return false;
  }

  /** Returns this line's tokens before the cursor, from the last brace on. */
  List<Lexeme> tokensOnLine() {
    int first = tokensBefore.size();
    while (first > 0
        && !tokensBefore.get(first - 1).is("{", "}")
        && text.line(tokensBefore.get(first - 1).span().start()) == text.line(offset)) {
      first--;
    }
    return tokensBefore.subList(first, tokensBefore.size());
  }

  /** Returns this line's tokens before the cursor, after those of any lines that it continues. */
  List<Lexeme> tokensOfClause() {
    int first = tokensBefore.size() - tokensOnLine().size();
    while (first > 0 && continuesLineAbove(first)) {
      int line = text.line(tokensBefore.get(first - 1).span().start());
      while (first > 0
          && !tokensBefore.get(first - 1).is("{", "}")
          && text.line(tokensBefore.get(first - 1).span().start()) == line) {
        first--;
      }
    }
    return tokensBefore.subList(first, tokensBefore.size());
  }

  private boolean continuesLineAbove(int first) {
    Lexeme above = tokensBefore.get(first - 1);
    return above.is(JOINERS)
        || (!above.is("{", "}")
            && first < tokensBefore.size()
            && tokensBefore.get(first).is(JOINERS));
  }

  /** Returns the tokens of the step that is being written, from its verb, or none. */
  List<Lexeme> tokensOfStep() {
    List<Lexeme> line = tokensOnLine();
    int verb = line.size() - 1;
    while (verb >= 0
        && line.get(verb).kind() != Lexeme.Kind.VERB
        && line.get(verb).kind() != Lexeme.Kind.WORD) {
      verb--;
    }
    return verb >= 0 && line.get(verb).kind() == Lexeme.Kind.VERB && !prefix.startsWith("[")
        ? line.subList(verb, line.size())
        : List.of();
  }

  /** Returns the last of these keywords on this line before the cursor, or "". */
  String lastKeywordOnLine(String... keywords) {
    return tokensOnLine().stream()
        .filter(lexeme -> lexeme.is(keywords))
        .reduce((earlier, later) -> later)
        .map(Lexeme::text)
        .orElse("");
  }

  /** Returns the declaration's tokens on both sides of the cursor. */
  List<Lexeme> declarationTokens() {
    List<Lexeme> whole = new ArrayList<>(tokensBefore);
    int open = depth;
    for (Lexeme lexeme : Lexeme.withoutComments(text.text().substring(replaced.end()))) {
      if (open == 0) {
        break;
      }
      whole.add(lexeme);
      open += depthChange(lexeme);
    }
    return whole;
  }

  /** Returns the text with this declaration closed at an offset, so that it parses. */
  String closedAt(int end) {
    return text.text().substring(0, end)
        + "\n}\n"
        + text.text().substring(text.nextLineStart(text.line(offset)));
  }

  /** Returns the offset after the declaration's opening brace. */
  int bodyStart() {
    return tokensBefore.stream()
        .filter(lexeme -> lexeme.is("{"))
        .findFirst()
        .map(brace -> brace.span().end())
        .orElse(replaced.start());
  }

  private static int depthChange(Lexeme lexeme) {
    if (lexeme.is("{")) {
      return 1;
    }
    return lexeme.is("}") ? -1 : 0;
  }

  private boolean isAfterName() {
    return tokensBefore.size() == 3 && tokensBefore.get(2).is("in", "for");
  }

  private boolean isCommentOrStringAround(Lexeme lexeme) {
    boolean openEnded =
        lexeme.kind() == Lexeme.Kind.COMMENT
            ? !lexeme.text().startsWith("/*")
            : !lexeme.text().matches("(?s)\".*\"");
    return (lexeme.kind() == Lexeme.Kind.COMMENT || lexeme.text().startsWith("\""))
        && lexeme.span().start() < offset
        && offset < lexeme.span().end() + (openEnded ? 1 : 0);
  }
}
