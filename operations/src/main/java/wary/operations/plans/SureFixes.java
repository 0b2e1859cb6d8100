package wary.operations.plans;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.DiagnosticCode;
import wary.dsl.diagnostics.FinalStateContinues;
import wary.dsl.diagnostics.NoInitialState;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.diagnostics.SeveralInitialStates;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.edits.TextEdit;
import wary.operations.editing.CandidateChecker;
import wary.operations.editing.PlanDraft;
import wary.runtime.text.Spelling;

/** Applies the quick fixes that cannot be wrong, such as the correction of a misspelt verb. */
final class SureFixes {
  private static final int MAX_FIXES = 200;
  private static final int MIN_GUESSED_LENGTH = 5;
  private static final Set<DiagnosticCode> SETTLED_BY_THEIR_FIX =
      Set.of(NoInitialState.CODE, SeveralInitialStates.CODE, FinalStateContinues.CODE);

  private SureFixes() {}

  /** Fixes one error of the author's plan after another, while it still parses. */
  static PlanDraft.Parsed apply(CandidateChecker checker, Consumer<String> notes) {
    PlanDraft.Parsed draft = checker.original();
    for (int count = 0; count < MAX_FIXES; count++) {
      String text = draft.text();
      Optional<QuickFix> fix =
          draft.diagnostics().stream()
              .filter(Diagnostic::isError)
              .flatMap(error -> error.fixes().stream().filter(each -> isSure(each, text, error)))
              .findFirst();
      Optional<PlanDraft.Parsed> next =
          fix.flatMap(chosen -> checker.checkIfParses(TextEdit.apply(text, chosen.edits())));
      if (next.isEmpty()) {
        break;
      }
      notes.accept("edit: " + fix.get().summary());
      draft = next.get();
    }
    return draft;
  }

  /** A fix is sure if it corrects a near miss of a known name, or quotes an unknown entity. */
  private static boolean isSure(QuickFix fix, String text, Diagnostic error) {
    if (SETTLED_BY_THEIR_FIX.contains(error.code())) {
      return true;
    }
    String written = error.span().textIn(text);
    TextEdit edit = fix.edits().get(0);
    String meant = edit.replacement();
    return edit.span().equals(error.span())
        && !meant.isEmpty()
        && (fix.kind() == QuickFix.Kind.QUOTE
            || meant.equals(UnknownName.gerund(written))
            || Spelling.correction(written, List.of(meant), MIN_GUESSED_LENGTH).isPresent());
  }
}
