package wary.dsl.grammar;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.runtime.Token;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.parser.antlr.internal.InternalWaryLexer;
import wary.runtime.text.English;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Puts a parser's error into plain words, at the place where the author has to type. */
final class SyntaxErrorMessages {
  private static final int MAX_QUOTE_LENGTH = 30;
  private static final String HOUSE_CONDITION = "a condition such as <tv> is on";
  private static final String STATEMENT = "an action such as pushing(pot), do, run, follow";

  private static final Map<String, String> TOKENS =
      Map.ofEntries(
          entry("RULE_STRING", "a string in double quotes"),
          entry("RULE_NUMBER", "a number"),
          entry("RULE_CLASS", "an object such as <tv>"),
          entry("RULE_VERB", "an action such as [WALK]"),
          entry(ParserMismatch.END, English.either(Keywords.TOP_LEVEL)));

  /** These phrases say what can stand between the braces of each rule. */
  static final Map<String, String> BLOCKS =
      Map.ofEntries(
          entry("HouseDeclaration", "room, start in, description"),
          entry("Room", "an object such as <sofa>, doorway"),
          entry("Item", "an object such as on <plate>"),
          entry(
              "ScriptDeclaration",
              "a step such as [WALK] <tv> (1), description, start in, given, expect, numbering, target"),
          entry(
              "Problem",
              "start, goal, obstacle, bounds, robot, clearance, step, room, map, description"),
          entry("Path", "a waypoint such as (1.5, 0), description"),
          entry(
              "Scenario",
              "description, photo, include, level, person, animal, object, start in, given, tick, fact, event, effect, duration, sensor, hazard, never, goal"),
          entry("Plan", "state, condition, routine, description"),
          entry("Routine", STATEMENT),
          entry("PlanState", STATEMENT + ", then when, after, else, ->"));

  /** These phrases say what had to come where a rule has alternatives. */
  static final Map<String, String> CHOICES =
      Map.ofEntries(
          entry("Name", "a name"),
          entry("FactName", "a name other than not, true and false"),
          entry("VerbName", "an action's name"),
          entry("NumberingClause", "instances or ids"),
          entry("TargetClause", "symbolic, unity or aist"),
          entry("Trait", "a state or property, such as open or grabbable"),
          entry("HouseDeclaration", "from \"FILE.json\" or '{'"),
          entry("ScriptDeclaration", "'in' and a house, or 'for' and a scenario"),
          entry("Subject", "character, an object such as <tv>, or _ for any"),
          entry("Selection", "an object such as <tv>, or _ for any"),
          entry("HouseNot", HOUSE_CONDITION),
          entry(
              "HouseTest",
              "a test such as is open, in <kitchen>, on <desk>, near <tv>, facing <tv> or holds <mug>"),
          entry("Place", "a point such as (1.5, 0), or near and an object"),
          entry("StepBounds", "min or max"),
          entry("Obstacle", "polygon or circle"),
          entry("Fact", "true, false, unknown, a number or " + HOUSE_CONDITION),
          entry("Pattern", "an action such as lifting(pot) or [GRAB] <knife>"),
          entry("DidPattern", "an action such as lifting(pot) or [GRAB] <knife>"),
          entry("Transition", "a time such as 30 s, or a count such as 3 tries"),
          entry("Argument", "an entity or a string"),
          entry("Statement", "a name or '(' to complete it"),
          entry(
              "Not",
              "a fact, true, false, not, did, '(' or a test of the house, which begins with an object, character, all or at least"));

  private SyntaxErrorMessages() {}

  static Diagnostic of(ParserMismatch mismatch, SourceText source) {
    Token found = mismatch.found();
    List<Token> before = mismatch.before();
    String expected = expected(mismatch);
    if (before.isEmpty()) {
      return SyntaxError.at(
          TokenReader.span(found), "expected " + expected + ", but found " + quote(found));
    }
    Token previous = before.get(before.size() - 1);
    Optional<Diagnostic> earlierCause =
        runawayString(previous, found, source)
            .or(() -> strayComma(before, source))
            .or(() -> NumberAndTimeMistakes.explain(mismatch, source));
    if (earlierCause.isPresent()) {
      return earlierCause.get();
    }
    boolean inBlock = mismatch.expected().equals("'}'");
    if (inBlock && isTakenForAUnit(before, source)) {
      return SyntaxError.at(
          TokenReader.span(previous), "expected " + expected + ", but found " + quote(previous));
    }
    if (inBlock && TokenReader.isEnd(found)) {
      return SyntaxError.at(
          TokenReader.span(previous),
          "this "
              + before.get(0).getText()
              + " is never closed; expected '}' after "
              + quote(previous));
    }
    if (TokenReader.isEnd(found)
        || (!inBlock && source.beginsLine(TokenReader.span(found).start()))) {
      return SyntaxError.at(
          TokenReader.span(previous), "expected " + expected + " after " + quote(previous));
    }
    return SyntaxError.at(
        TokenReader.span(found), "expected " + expected + ", but found " + quote(found));
  }

  private static String expected(ParserMismatch mismatch) {
    String token = mismatch.expected();
    if (token.isEmpty()) {
      return innermost(mismatch, CHOICES).orElse("something else");
    }
    if (token.equals("'}'")) {
      return innermost(mismatch, BLOCKS).map(contents -> contents + " or '}'").orElse(token);
    }
    if (token.equals("'('") && mismatch.rules().contains("NumberedMention")) {
      return "a number in brackets, such as (1)";
    }
    if (token.equals("'('") && mismatch.rules().contains("Point")) {
      return "a point such as (1.5, 0)";
    }
    if (token.equals("'from'") && mismatch.rules().contains("NumberRange")) {
      return "the number's range, such as 'from 0 to 100'";
    }
    return TOKENS.getOrDefault(token, token);
  }

  private static Optional<String> innermost(ParserMismatch mismatch, Map<String, String> phrases) {
    return mismatch.rules().stream().filter(phrases::containsKey).findFirst().map(phrases::get);
  }

  /** Strings may span lines, so one that is left open runs on to the start of the next. */
  private static Optional<Diagnostic> runawayString(
      Token previous, Token found, SourceText source) {
    Span string = TokenReader.span(previous);
    int line = source.line(string.start());
    if (previous.getType() != InternalWaryLexer.RULE_STRING
        || line == source.line(string.end())
        || TokenReader.isEnd(found)
        || TokenReader.span(found).start() > string.end()) {
      return Optional.empty();
    }
    return Optional.of(
        SyntaxError.at(
            new Span(string.start(), source.lineSpan(line).end()),
            "this string is never closed; end it with \""));
  }

  /** Keywords are names too, so after a last comma the next line's keyword is taken for one. */
  private static Optional<Diagnostic> strayComma(List<Token> before, SourceText source) {
    if (before.size() < 2) {
      return Optional.empty();
    }
    Token comma = before.get(before.size() - 2);
    Token taken = before.get(before.size() - 1);
    boolean keyword =
        taken.getType() != InternalWaryLexer.RULE_ID
            && Character.isLetter(taken.getText().charAt(0));
    return comma.getText().equals(",")
            && keyword
            && source.beginsLine(TokenReader.span(taken).start())
        ? Optional.of(SyntaxError.at(TokenReader.span(comma), "expected a name after ','"))
        : Optional.empty();
  }

  /** A misspelt keyword on the line after a time is read as its unit. */
  private static boolean isTakenForAUnit(List<Token> before, SourceText source) {
    Token last = before.get(before.size() - 1);
    return before.size() > 1
        && before.get(before.size() - 2).getType() == InternalWaryLexer.RULE_NUMBER
        && last.getType() == InternalWaryLexer.RULE_ID
        && source.beginsLine(TokenReader.span(last).start());
  }

  private static String quote(Token token) {
    String text = TokenReader.text(token);
    String shown = text.lines().findFirst().orElse("");
    shown = shown.substring(0, Math.min(shown.length(), MAX_QUOTE_LENGTH));
    return "'" + shown + (shown.equals(text) ? "" : "...") + "'";
  }
}
