package wary.dsl.grammar;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.RecognitionException;
import wary.dsl.parser.antlr.internal.InternalWaryLexer;

/** Tells the comparison in {@code a < 3 and b > 2} from a class such as {@code <3d printer>}. */
final class ComparisonLexer extends InternalWaryLexer {
  /** A comparison has a number, and after it comes a mark, a keyword or the line's end. */
  private static final Pattern COMPARISON =
      Pattern.compile(
          "<=|<\\s*+-?\\d[\\d.]*+\\h*+(?:$|[\\r\\n)}#]|->|/[/*]|(?<word>\\p{L}++\\b))|<\\h*+(?:$|[\\r\\n}])");

  private static final Set<String> AFTER_A_CONDITION =
      Set.of(
          "and",
          "or",
          "sets",
          "sometimes",
          "eventually",
          "within",
          "at",
          "animal",
          "description",
          "duration",
          "effect",
          "event",
          "fact",
          "given",
          "goal",
          "hazard",
          "include",
          "level",
          "never",
          "object",
          "person",
          "photo",
          "sensor",
          "start",
          "tick");

  private final String text;
  private final Matcher comparison;

  ComparisonLexer(String text, ANTLRStringStream characters) {
    super(characters);
    this.text = text;
    comparison = COMPARISON.matcher(text);
  }

  @Override
  public void mTokens() throws RecognitionException {
    if (input.LA(1) == '<' && beginsComparison(input.index())) {
      mRULE_COMPARATOR();
    } else {
      super.mTokens();
    }
  }

  private boolean beginsComparison(int offset) {
    if (followsAStep(offset) || !comparison.region(offset, text.length()).lookingAt()) {
      return false;
    }
    String word = comparison.group("word");
    return word == null || AFTER_A_CONDITION.contains(word);
  }

  /** What follows a verb or another object's number is an object, whatever its name. */
  private boolean followsAStep(int offset) {
    int before = offset - 1;
    while (before >= 0 && Character.isWhitespace(text.charAt(before))) {
      before--;
    }
    return before >= 0 && "])".indexOf(text.charAt(before)) >= 0;
  }
}
