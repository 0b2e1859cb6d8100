package wary.operations.drafting;

import wary.dsl.diagnostics.Diagnostic;
import wary.runtime.text.SourceText;

/**
 * One reason why a draft goes back to the model.
 *
 * @param code the result's reason, if the fault stays
 */
record DraftFault(String code, String message) {
  /** This is the code of a fault that has no diagnostic. */
  static final String INCOMPLETE = "draft-incomplete";

  /** Quotes the line, since the model does not see the file that the checker saw. */
  static DraftFault of(Diagnostic found, SourceText text) {
    return new DraftFault(
        found.code().name(), found.message() + ", in `" + lineOf(found, text) + "`");
  }

  static String lineOf(Diagnostic found, SourceText text) {
    return text.lineSpan(text.line(found.span().start())).textIn(text.text()).strip();
  }
}
