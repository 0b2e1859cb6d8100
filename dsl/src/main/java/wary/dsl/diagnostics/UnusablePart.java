package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a script or path that a plan names and cannot use. */
public final class UnusablePart {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "unusable-part",
          "A plan runs a script that has no steps or an error in its text, or follows a path that is not valid. Or a fact depends on where the character is, and the path is not in the scenario's house.");

  private UnusablePart() {}

  public static Diagnostic at(Span span, String kind, String name, String cause) {
    return CODE.at(span, "the " + kind + " '" + name + "' cannot be used: " + cause);
  }
}
