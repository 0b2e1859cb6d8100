package wary.operations.results;

import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.report.Answer;

/** What an operation says of one script, path, plan, scenario or file. */
public sealed interface Result
    permits RunResult,
        VerifyResult,
        EditResult,
        JudgeResult,
        DraftResult,
        ExportResult,
        ScoreResult,
        HouseResult,
        UnreadFile {
  Summary summary();

  default String name() {
    return summary().name();
  }

  default boolean ok() {
    return summary().ok();
  }

  default String message() {
    return summary().message();
  }

  /**
   * The fields that every result begins with.
   *
   * @param kind script, path, plan, scenario, problem, house or file
   * @param reason a code for why the result is not ok, or null if it is ok
   */
  record Summary(
      String file, String name, String kind, boolean ok, @Nullable String reason, String message) {
    public static Summary of(
        SourceDocument input, Answer.Heading heading, @Nullable String reason, String message) {
      return new Summary(
          input.name(), heading.name(), heading.kind().word(), reason == null, reason, message);
    }

    /** Sums up an answer that is ok unless the checker found an error in it. */
    public static Summary of(SourceDocument input, Answer answer, String message) {
      Diagnostic error = answer.error();
      return of(input, answer.heading(), error == null ? null : error.code().name(), message);
    }
  }
}
