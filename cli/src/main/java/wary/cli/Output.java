package wary.cli;

import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.check.Report;
import wary.dsl.document.Input;
import wary.dsl.revise.Revision;
import wary.llm.model.ModelSettings;

/** Where a command's findings go, in one of the formats. */
interface Output {
  void diagnostics(Report report);

  default void ran(Input input, Answer answer) {}

  default void revised(Input before, Revision revision, @Nullable ModelSettings model) {}

  /** After the last document. */
  void finish();
}
