package wary.runtime.home.graph;

import com.google.gson.JsonParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words Gson's errors for users. */
public final class JsonErrors {
  private static final Pattern POSITION = Pattern.compile("line \\d+ column \\d+");

  private JsonErrors() {}

  /** Returns a text such as " (line 3 column 7)", or nothing if the error names no place. */
  public static String position(JsonParseException error) {
    Matcher position = POSITION.matcher(String.valueOf(error.getMessage()));
    return position.find() ? " (" + position.group() + ")" : "";
  }
}
