package wary.dsl.revise;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.SearchIncomplete;
import wary.runtime.home.repair.Change;
import wary.runtime.home.repair.Repair;
import wary.runtime.home.repair.Repairer;
import wary.runtime.work.Cancellation;

/**
 * New steps for one answer, not yet checked.
 *
 * @param notes what the author should know, such as a part of the description that was left out
 * @param refusal why there are no new steps, if there are none
 */
public record Proposal(
    Repair repair, List<String> notes, int modelCalls, @Nullable Refusal refusal) {
  private static final Repair NOTHING = new Repair(List.of(), List.of(), true);

  /** Why a result is not ok: a code for programs, and a sentence. */
  public record Refusal(String code, String message) {
    static Refusal of(Diagnostic problem) {
      return new Refusal(problem.code().name(), problem.message());
    }
  }

  public static Proposal unchanged() {
    return new Proposal(NOTHING, List.of(), 0, null);
  }

  public static Proposal refused(String code, String message, int modelCalls) {
    return new Proposal(NOTHING, List.of(), modelCalls, new Refusal(code, message));
  }

  /** Refused if the repair did not finish or left no step. */
  public static Proposal of(Repair repair, List<String> notes, int modelCalls) {
    Refusal refusal = null;
    if (!repair.complete()) {
      refusal =
          new Refusal(
              SearchIncomplete.CODE.name(),
              "the repair reached its work limit before the last step");
    } else if (repair.steps().isEmpty()) {
      String cause =
          Stream.concat(repair.changes().stream().map(Change::reason), notes.stream())
              .findFirst()
              .map(first -> ": " + first)
              .orElse("");
      refusal = new Refusal(EmptyAnswer.CODE.name(), "no step can run" + cause);
    }
    return new Proposal(repair, notes, modelCalls, refusal);
  }

  /** Repairs a script that has a failing step, and leaves any other answer as it is. */
  public static Proposal repairOf(Answer answer, Cancellation cancellation) {
    return answer.source() == null || answer.outcome() == null || answer.failedStep() == 0
        ? unchanged()
        : of(Repairer.repair(answer.source().script(), cancellation), List.of(), 0);
  }
}
