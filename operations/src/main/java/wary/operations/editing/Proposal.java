package wary.operations.editing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.ExpectationFailed;
import wary.dsl.diagnostics.SearchIncomplete;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.home.planning.SearchFailure;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Target;
import wary.runtime.work.Cancellation;
import wary.runtime.work.UserOption;

/**
 * New content for one answer, which has not been checked in its file yet.
 *
 * @param notes what the author should know, such as a part of the description that was left out
 * @param refusal why it must not be used, if it must not
 * @param fromModel whether a model was asked for it
 * @param interruption what kept a model from answering, even if an earlier answer is good
 */
public record Proposal(
    ProposedContent content,
    List<Note> notes,
    Usage usage,
    @Nullable Refusal refusal,
    boolean fromModel,
    @Nullable Refusal interruption) {
  private static final ProposedContent.Steps NOTHING =
      new ProposedContent.Steps(ScriptRepair.none(List.of()));

  /** Why a result is not ok: a code for programs, and a sentence. */
  public record Refusal(String code, String message, @Nullable UserOption option) {
    public Refusal(String code, String message) {
      this(code, message, null);
    }

    public static Refusal of(ModelException failure) {
      return new Refusal(failure.kind().code(), failure.getMessage(), failure.option());
    }

    public static Refusal of(SearchFailure failure) {
      return new Refusal(ExpectationFailed.CODE.name(), failure.message());
    }

    public static Refusal of(Diagnostic error) {
      return new Refusal(error.code().name(), error.message());
    }
  }

  public static Proposal unchanged() {
    return of(NOTHING, List.of());
  }

  public static Proposal of(ProposedContent content, List<Note> notes) {
    return new Proposal(content, notes, Usage.NONE, null, false, null);
  }

  public static Proposal refused(String code, String message) {
    return refused(new Refusal(code, message));
  }

  public static Proposal refused(Refusal refusal) {
    return unchanged().withRefusal(refusal);
  }

  /** Proposes a repaired script, or refuses it if the repair did not finish or left no step. */
  public static Proposal of(ScriptRepair repair, List<Note> notes) {
    Refusal refusal = null;
    if (!repair.complete()) {
      refusal =
          new Refusal(
              SearchIncomplete.CODE.name(),
              "the repair reached its work limit before the last step");
    } else if (repair.searchFailure() != null) {
      refusal = Refusal.of(repair.searchFailure());
    } else if (repair.steps().isEmpty()) {
      String cause =
          Stream.concat(
                  repair.changes().stream().map(StepChange::reason), notes.stream().map(Note::text))
              .findFirst()
              .map(first -> ": " + first)
              .orElse("");
      refusal = new Refusal(EmptyAnswer.CODE.name(), "no step can run" + cause);
    }
    return of(new ProposedContent.Steps(repair), notes).withRefusal(refusal);
  }

  /** Repairs a script, but refuses to drop a step that only needs the AIST target. */
  public static Proposal repairOf(
      Script script, ScriptRepairer.Options options, Cancellation cancellation) {
    ScriptRepair repair = ScriptRepairer.repair(script, options, cancellation);
    for (StepChange change : repair.changes()) {
      Optional<FailureReason> rejected = ActionTable.of(Target.SYMBOLIC).rejection(change.step());
      if (change.kind() == StepChange.Kind.DROP
          && !options.useAoyamaRule()
          && script.task().target() == Target.SYMBOLIC
          && rejected.isPresent()
          && ActionTable.of(Target.AIST).rejection(change.step()).isEmpty()) {
        String message = change.reason() + ", so write 'target aist'";
        return refused(new Refusal(rejected.get().code(), message, UserOption.TARGET));
      }
    }
    return of(repair, List.of());
  }

  /** Returns the script's steps, which are none for a path or a plan. */
  public ProposedContent.Steps steps() {
    return content instanceof ProposedContent.Steps steps ? steps : NOTHING;
  }

  public ScriptRepair repair() {
    return steps().repair();
  }

  public Proposal withRefusal(@Nullable Refusal reason) {
    return new Proposal(content, notes, usage, reason, fromModel, interruption);
  }

  public Proposal withInterruption(@Nullable Refusal cause) {
    return new Proposal(content, notes, usage, refusal, fromModel, cause);
  }

  /** Marks the proposal as a model's, and adds the cost of the calls and the notes on them. */
  public Proposal withModelUsage(Usage used, List<Note> modelNotes) {
    List<Note> all = Stream.concat(modelNotes.stream(), notes.stream()).toList();
    return new Proposal(content, all, used, refusal, true, interruption);
  }
}
