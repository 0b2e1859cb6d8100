package wary.dsl.diagnostics;

import wary.runtime.joint.UnseenRoom;
import wary.runtime.text.Span;

/** Reports a deadline that is kept only because the actions take no time. */
public final class HazardBetweenActions {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "hazard-between-actions",
          "A hazard with `within` arises between two actions of one tick, and is over before it can be seen. The fix adds `duration = 1`. Or a hazard or an event could arise in a room that a followed path crosses with no waypoint in it.");

  private HazardBetweenActions() {}

  public static Diagnostic onPath(Span span, UnseenRoom unseen) {
    return CODE.at(
        span,
        "segment %d of this path crosses %s within one tick, so %s is never looked at there; add a waypoint in that room"
            .formatted(unseen.segment(), unseen.room(), unseen.watcher()));
  }

  public static Diagnostic at(Span span, String hazard, String state, String scenario) {
    return CODE.at(
        span,
        "the hazard '%s' holds between two actions of %s, and is over before it is seen, since calls take no time; add 'duration = 1' to %s"
            .formatted(hazard, state, scenario));
  }
}
