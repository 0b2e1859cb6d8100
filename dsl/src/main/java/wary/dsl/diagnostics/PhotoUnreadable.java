package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a scenario's photograph that cannot be read. */
public final class PhotoUnreadable {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "photo-unreadable",
          "A scenario's photo is missing, or may not be named from here. `draft` also says this of a file that is no whole PNG or JPEG.");

  private PhotoUnreadable() {}

  public static Diagnostic at(Span span, String file, String cause) {
    return CODE.at(span, "cannot read the photo \"" + file + "\": " + cause);
  }
}
