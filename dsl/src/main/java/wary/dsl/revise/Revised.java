package wary.dsl.revise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.runtime.home.repair.Change;
import wary.runtime.words.English;

/**
 * What came of one proposal, after the checker saw its text.
 *
 * @param text the declaration with the proposal in it
 * @param steps the lines of that text's steps
 * @param refusal null when it is ok
 */
public record Revised(
    Answer.Heading heading,
    Proposal proposal,
    String text,
    List<String> steps,
    Proposal.@Nullable Refusal refusal,
    boolean changed) {
  public boolean ok() {
    return refusal == null;
  }

  /** Such as "inserted 2 steps, dropped 1 step". */
  public String summary() {
    return outcome()
        + (proposal.usage().calls() == 0 ? "" : " (" + proposal.usage().phrase() + ")");
  }

  private String outcome() {
    if (refusal != null) {
      return refusal.message();
    }
    if (!changed) {
      return "nothing to change";
    }
    List<String> parts = new ArrayList<>();
    if (heading.hole()) {
      parts.add("wrote " + English.count(steps.size(), "step"));
    }
    for (Change.Kind kind : Change.Kind.values()) {
      int count = proposal.repair().count(kind);
      if (count > 0 && !heading.hole()) {
        parts.add(pastTense(kind) + " " + English.count(count, "step"));
      }
    }
    return String.join(", ", parts);
  }

  /** One line for each thing that the author did not ask for, with its reason. */
  public List<String> details() {
    Stream<String> changes =
        proposal.repair().changes().stream()
            .filter(change -> change.kind() != Change.Kind.INSERT || !heading.hole())
            .map(
                change ->
                    (change.kind() == Change.Kind.REPLACE ? "wrote" : pastTense(change.kind()))
                        + " "
                        + change.step()
                        + ": "
                        + change.reason());
    return Stream.concat(proposal.notes().stream(), changes).toList();
  }

  private static String pastTense(Change.Kind kind) {
    return switch (kind) {
      case INSERT -> "inserted";
      case REPLACE -> "replaced";
      case DROP -> "dropped";
    };
  }
}
