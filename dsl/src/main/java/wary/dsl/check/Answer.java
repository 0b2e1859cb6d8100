package wary.dsl.check;

import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.source.ScriptSource;
import wary.dsl.text.Span;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.words.Worded;

/**
 * A script, path or plan that parses, and what checking it found.
 *
 * @param source null unless it is a script that could be set up in its house
 * @param outcome null unless it was simulated
 * @param problem why it is not ok, or null if it is ok or a sound hole
 * @param failedStep counted from 1, or 0
 */
public record Answer(
    Heading heading,
    @Nullable ScriptSource source,
    @Nullable Outcome outcome,
    @Nullable Diagnostic problem,
    int failedStep) {
  /** The three kinds of answer. */
  public enum Kind implements Worded {
    SCRIPT,
    PATH,
    PLAN
  }

  /** What is known of an answer from its text alone. */
  public record Heading(String name, Kind kind, Span span, Span nameSpan, boolean hole) {}

  static Answer blocked(Heading heading, Diagnostic problem) {
    return new Answer(heading, null, null, problem, 0);
  }

  public String name() {
    return heading.name();
  }

  public boolean ok() {
    return problem == null && !heading.hole();
  }

  /** The same answer, not ok if it had no problem of its own. */
  Answer orFailing(Diagnostic error) {
    return problem == null ? new Answer(heading, source, outcome, error, failedStep) : this;
  }
}
