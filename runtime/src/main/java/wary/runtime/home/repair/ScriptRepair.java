package wary.runtime.home.repair;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.planning.SearchFailure;
import wary.runtime.home.script.Step;

/**
 * Holds a script's steps after repair, and the changes that were made, in step order.
 *
 * @param complete false when the work limit was hit first
 * @param originalSteps the steps before repair
 * @param searchFailure why no steps were found for the expectations, if none were
 */
public record ScriptRepair(
    List<Step> steps,
    List<StepChange> changes,
    boolean complete,
    List<Step> originalSteps,
    @Nullable SearchFailure searchFailure) {
  /** Returns a repair that leaves the steps as they are. */
  public static ScriptRepair none(List<Step> steps) {
    return new ScriptRepair(steps, List.of(), true, steps, null);
  }

  public int count(StepChange.Kind kind) {
    return (int) changes.stream().filter(change -> change.kind() == kind).count();
  }

  /** Describes the repair as seen from a failing step, such as {@code insert [WALK] <tv> (1)}. */
  public String summary(int failing) {
    List<String> parts = new ArrayList<>();
    Map<Integer, List<String>> inserted = new LinkedHashMap<>();
    for (StepChange change : changes) {
      switch (change.kind()) {
        case INSERT ->
            inserted
                .computeIfAbsent(change.index(), at -> new ArrayList<>())
                .add(change.step().toString());
        case REPLACE ->
            parts.add(
                change.index() == failing ? "write " + change.step() : "the same in other steps");
        case MOVE ->
            parts.add(
                "move "
                    + change.step()
                    + (change.index() == failing ? " before this step" : " later"));
        case DROP -> parts.add("drop this step");
      }
    }
    inserted.forEach(
        (at, steps) ->
            parts.add(
                "insert "
                    + String.join(", ", steps)
                    + (at == failing ? "" : " before step " + (at + 1))));
    return String.join("; ", parts.stream().distinct().toList());
  }
}
