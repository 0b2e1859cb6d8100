package wary.operations.results;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.json.Inline;

/**
 * An answer or a problem in another format.
 *
 * @param details null if it could not be exported
 */
public record ExportResult(@Inline Summary summary, @Inline @Nullable Details details)
    implements Result {
  /** The fields that depend on the format and on the kind of answer. */
  public sealed interface Details permits Text, Script, Plan, PathDetails {}

  /**
   * A file's text, and its name without an extension. The paths of one problem share a file.
   *
   * @param notes what the user of an exported program has to know
   */
  public record Text(String text, String fileName, List<String> notes) implements Details {
    public Text(String text, String fileName) {
      this(text, fileName, List.of());
    }
  }

  /** A script as data. */
  public record Script(List<String> steps) implements Details {}

  /** A plan as it is written, whatever errors it has. */
  public record Plan(
      String scenario, @Nullable String initial, List<State> states, List<Transition> transitions)
      implements Details {}

  /** One state of a plan. */
  public record State(
      String name,
      boolean initial,
      @SerializedName("final") boolean isFinal,
      List<String> actions) {}

  /** One transition of a plan. The guard is null for {@code else}. */
  public record Transition(String from, String to, @Nullable String guard) {}
}
