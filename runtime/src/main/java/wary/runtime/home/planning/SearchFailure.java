package wary.runtime.home.planning;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.text.English;

/**
 * Says why a search found no steps.
 *
 * @param limitReached whether it stopped with moves left to try
 * @param unmeetable conditions that it could not meet even without the others, if it found such
 * @param cause what stood in the way of those, if it is known
 */
public record SearchFailure(
    boolean limitReached, List<HouseCondition> unmeetable, @Nullable String cause) {
  public String message() {
    if (limitReached) {
      return "the search reached its work limit before it met every expect, so steps may still exist";
    }
    List<String> quoted =
        unmeetable.stream().map(each -> "'" + ConditionWriter.write(each) + "'").toList();
    String what =
        quoted.isEmpty()
            ? "every expect"
            : (quoted.size() == 2 ? "both " : "") + English.all(quoted);
    return "the search hit no limit, and found no steps that meet "
        + what
        + (cause == null ? "" : ": " + cause);
  }
}
