package wary.runtime.home.script;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of VirtualHome text, in any of its spellings.
 *
 * @param steps more than one when characters act at once
 */
public record StepLine(List<Located> steps) {
  /** A step, the character who takes it, and where in the line it stands. */
  public record Located(Step step, String actor, int start, int end) {}

  /** A line that is not a step. The message says what was expected at the column. */
  public static final class MalformedException extends Exception {
    private static final long serialVersionUID = 1;

    private final int column;

    MalformedException(String message, int column) {
      super(message);
      this.column = column;
    }

    /** Counted from 0. */
    public int column() {
      return column;
    }
  }

  private static final Pattern ACTOR =
      Pattern.compile("\\h*+(<char\\d++>)", Pattern.CASE_INSENSITIVE);
  private static final Pattern VERB = Pattern.compile("\\h*+(\\[(\\w++)])");
  private static final Pattern NAME = Pattern.compile("\\h*+<([^<>]++)>");
  private static final Pattern NUMBER =
      Pattern.compile("\\h*+\\(\\h*+(\\d{1,18}+(?:\\.\\d{1,18}+)?+)(?!\\d)");
  private static final Pattern CLOSE = Pattern.compile("\\h*+\\)");
  private static final Pattern BAR = Pattern.compile("\\h*+\\|");
  private static final Pattern END = Pattern.compile("\\h*+(?:\\[\\d++]\\h*+)?(?:(?:#|//).*)?$");
  private static final Pattern UNCLOSED_NAME = Pattern.compile("\\h*+<");

  /** Reads the line from a column on. */
  public static StepLine parse(String line, int from) throws MalformedException {
    Cursor cursor = new Cursor(line, from);
    List<Located> steps = new ArrayList<>();
    do {
      steps.add(step(cursor));
    } while (cursor.take(BAR));
    cursor.require(END, "expected an object such as <tv> (1), or the end of the line");
    return new StepLine(steps);
  }

  private static Located step(Cursor cursor) throws MalformedException {
    String actor = cursor.take(ACTOR) ? cursor.matcher.group(1) : "";
    int actorStart = cursor.at - actor.length();
    cursor.require(VERB, "expected an action in square brackets, such as [WALK]");
    int start = actor.isEmpty() ? cursor.matcher.start(1) : actorStart;
    String verb = cursor.matcher.group(2);
    List<Ref> objects = new ArrayList<>();
    while (cursor.take(NAME)) {
      String name = cursor.matcher.group(1);
      cursor.require(
          NUMBER, "expected a number of up to 18 digits after <" + name + ">, such as (1)");
      objects.add(Ref.parse(name, cursor.matcher.group(1)));
      cursor.require(CLOSE, "expected ')' after the number of <" + name + ">");
    }
    if (cursor.take(UNCLOSED_NAME)) {
      throw new MalformedException("this object's name lacks its closing '>'", cursor.at - 1);
    }
    return new Located(new Step(verb, objects), actor, start, cursor.at);
  }

  private static final class Cursor {
    private final Matcher matcher;
    private final int length;
    private int at;

    Cursor(String line, int from) {
      matcher = END.matcher(line);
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
