package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a ROS map that cannot be used. */
public final class MapUnreadable {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "map-unreadable",
          "A problem's map or its image is missing, damaged, rotated or too large, or may not be named from here.");

  private MapUnreadable() {}

  public static Diagnostic at(Span span, String file, String cause) {
    return CODE.at(span, "cannot read the map \"" + file + "\": " + cause);
  }

  public static Diagnostic image(Span span, String file, String image, String cause) {
    return CODE.at(
        span, "cannot read \"" + image + "\", the image of the map \"" + file + "\": " + cause);
  }
}
