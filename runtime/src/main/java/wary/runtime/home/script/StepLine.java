package wary.runtime.home.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses one line of VirtualHome text, in any of its spellings.
 *
 * @param steps more than one when characters act at once
 * @param end the column after the last step and its counter
 * @param slips what is misspelt, though its meaning is clear
 */
public record StepLine(List<Located> steps, int end, List<Slip> slips) {
  /** Holds a step, the character who takes it, and its columns in the line. */
  public record Located(Step step, String actor, int start, int end) {}

  /** Marks a part of a step that VirtualHome would not read as it is written. */
  public record Slip(Kind kind, String name, int start, int end) {
    /** The name is the action's for the first kind, and the object's for the second. */
    public enum Kind {
      SPACED_ACTION,
      MISSING_NUMBER
    }

    public String message() {
      return kind == Kind.SPACED_ACTION
          ? "an action is written as one word, [" + name + "]"
          : "expected a number after <" + name + ">, such as (1)";
    }
  }

  /** Reports a line that is not a step. The message says what was expected at the column. */
  public static final class MalformedException extends Exception {
    private static final long serialVersionUID = 1;

    private final int column;

    MalformedException(String message, int column) {
      super(message);
      this.column = column;
    }

    /** Returns the column, counted from 0. */
    public int column() {
      return column;
    }
  }

  private static final Pattern ACTOR =
      Pattern.compile("\\h*+(<char\\d++>)", Pattern.CASE_INSENSITIVE);
  private static final Pattern VERB =
      Pattern.compile("\\h*+(\\[(\\w++|\\h*+\\p{Alpha}++(?:[\\h-]++\\p{Alpha}++){0,2}+\\h*+)])");
  private static final Pattern WORD_BREAK = Pattern.compile("[\\h-]");
  private static final Pattern NAME =
      Pattern.compile("\\h*+(?!(?i:<char\\d++>)\\h*+\\[)(<([^<>]++)>)");
  private static final Pattern NUMBER =
      Pattern.compile("\\h*+\\(\\h*+(\\d{1,18}+(?:\\.\\d{1,18}+)?+)(?!\\d)");

  /** Several words in brackets are a remark, and anything else there was meant as the number. */
  private static final Pattern BAD_NUMBER = Pattern.compile("(?=\\h*+\\((?!\\p{L}++\\h\\p{L}))");

  private static final Pattern CLOSE = Pattern.compile("\\h*+\\)");
  private static final Pattern BAR = Pattern.compile("\\h*+\\|(?=\\h*+(?:\\[|(?i:<char\\d)))");
  private static final Pattern COUNTER = Pattern.compile("\\h*+\\[\\d++]");

  private static final Pattern UNCLOSED_NAME =
      Pattern.compile("\\h*+(?!(?i:<char\\d++>)|<-|<!--)<");

  private static final Pattern BARE =
      Pattern.compile(
          "\\[([A-Za-z]++)](?: <([a-z]++(?:_[a-z]++)*+)> \\((\\d{1,9}+(?:\\.\\d{1,9}+)?+)\\))?+"
              + "(?: <([a-z]++(?:_[a-z]++)*+)> \\((\\d{1,9}+(?:\\.\\d{1,9}+)?+)\\))?+");

  /** Returns the step of a line that is spelt just as VirtualHome spells it, which is quick. */
  public static Optional<Step> bare(String line) {
    Matcher parts = BARE.matcher(line);
    if (!parts.matches()) {
      return Optional.empty();
    }
    List<ObjectRef> objects = new ArrayList<>(2);
    for (int name = 2; name < parts.groupCount() && parts.group(name) != null; name += 2) {
      objects.add(ObjectRef.parse(parts.group(name), parts.group(name + 1)));
    }
    return Optional.of(new Step(parts.group(1), objects));
  }

  /** Reads the steps that begin at a column, notes their slips, and leaves what follows them. */
  public static StepLine parsePrefix(String line, int from) throws MalformedException {
    Cursor cursor = new Cursor(line, from);
    List<Located> steps = new ArrayList<>();
    List<Slip> slips = new ArrayList<>();
    do {
      steps.add(step(cursor, slips));
    } while (cursor.take(BAR));
    cursor.take(COUNTER);
    return new StepLine(steps, cursor.at, slips);
  }

  private static Located step(Cursor cursor, List<Slip> slips) throws MalformedException {
    String actor = cursor.take(ACTOR) ? cursor.matcher.group(1) : "";
    int actorStart = cursor.at - actor.length();
    cursor.require(VERB, "expected an action in square brackets, such as [WALK]");
    int start = actor.isEmpty() ? cursor.matcher.start(1) : actorStart;
    String verb = WORD_BREAK.matcher(cursor.matcher.group(2)).replaceAll("");
    if (!verb.equals(cursor.matcher.group(2))) {
      String name = verb.toUpperCase(Locale.ROOT);
      slips.add(new Slip(Slip.Kind.SPACED_ACTION, name, cursor.matcher.start(1), cursor.at));
    }
    List<ObjectRef> objects = new ArrayList<>();
    while (cursor.take(NAME)) {
      objects.add(object(cursor, slips));
    }
    if (cursor.take(UNCLOSED_NAME)) {
      throw new MalformedException("this object's name lacks its closing '>'", cursor.at - 1);
    }
    return new Located(new Step(verb, objects), actor, start, cursor.at);
  }

  /** The cursor has just taken the name. */
  private static ObjectRef object(Cursor cursor, List<Slip> slips) throws MalformedException {
    int start = cursor.matcher.start(1);
    String name = cursor.matcher.group(2);
    if (cursor.take(NUMBER)) {
      ObjectRef object = ObjectRef.parse(name, cursor.matcher.group(1));
      cursor.require(CLOSE, "expected ')' after the number of <" + name + ">");
      return object;
    }
    if (cursor.take(BAD_NUMBER)) {
      throw new MalformedException(
          "expected a number of up to 18 digits after <" + name + ">, such as (1)", cursor.at);
    }
    slips.add(new Slip(Slip.Kind.MISSING_NUMBER, name, start, cursor.at));
    return ObjectRef.any(ObjectRef.className(name));
  }

  private static final class Cursor {
    private final Matcher matcher;
    private final int length;
    private int at;

    Cursor(String line, int from) {
      matcher = VERB.matcher(line);
      length = line.length();
      at = from;
    }

    boolean take(Pattern pattern) {
      boolean found = matcher.usePattern(pattern).region(at, length).lookingAt();
      if (found) {
        at = matcher.end();
      }
      return found;
    }

    void require(Pattern pattern, String message) throws MalformedException {
      if (!take(pattern)) {
        throw new MalformedException(message, at);
      }
    }
  }
}
