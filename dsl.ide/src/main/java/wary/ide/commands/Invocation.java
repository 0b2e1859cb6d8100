package wary.ide.commands;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.Report;
import wary.ide.client.DocumentSnapshot;
import wary.operations.Response;
import wary.operations.results.Result;

/**
 * One call of a command.
 *
 * @param kind which answer is meant, where a script, a path or a plan share the name
 * @param format what to export as
 * @param preview whether the change is returned, and not applied
 */
public record Invocation(
    EditorCommand command,
    DocumentSnapshot document,
    String name,
    @Nullable String kind,
    @Nullable String format,
    boolean preview,
    CommandJob job) {
  boolean isFor(String otherName, String otherKind) {
    return name.equals(otherName) && (kind == null || kind.equals(otherKind));
  }

  /** Returns the same call, for the answer of that kind alone. */
  Invocation forKind(String chosen) {
    return new Invocation(command, document, name, chosen, format, preview, job);
  }

  Answer answerIn(Report report) {
    return report.allAnswers().stream()
        .filter(answer -> isFor(answer.name(), answer.heading().kind().word()))
        .findFirst()
        .orElseThrow();
  }

  <R extends Result> Optional<R> resultIn(Response<R> response) {
    return response.results().stream()
        .filter(result -> isFor(result.name(), result.summary().kind()))
        .findFirst();
  }
}
