package wary.dsl.diagnostics;

import wary.dsl.text.Span;
import wary.runtime.home.actions.Reason;
import wary.runtime.home.setup.SetupException;

/** A set-up that cannot be made true. */
public final class BadGiven {
  public static final Code CODE =
      new Code(
          "bad-given",
          Severity.ERROR,
          "A `given` or `start in` does not say one way for things to be, or says an impossible one.");

  private BadGiven() {}

  public static Diagnostic at(Span span, SetupException cause) {
    Code code = cause.objectMissing() ? StepFailed.code(Reason.OBJECT_NOT_FOUND) : CODE;
    return code.at(span, String.valueOf(cause.getMessage()));
  }
}
