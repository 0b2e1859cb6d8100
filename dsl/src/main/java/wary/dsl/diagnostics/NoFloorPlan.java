package wary.dsl.diagnostics;

import wary.runtime.home.world.Thing;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.text.Span;

/** Reports a problem that needs positions which its house does not give. */
public final class NoFloorPlan {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "no-floor-plan",
          "A problem uses a room or a thing that has no position, is `near` something outside any house, or has no free point within reach of it.");

  private static final String ADVICE =
      "; write 'at' and 'size' in its house, or use a graph with bounding boxes";

  private NoFloorPlan() {}

  public static Diagnostic ofRoom(Span span, Thing room) {
    return CODE.at(span, room + " has no position and size, so it has no floor plan" + ADVICE);
  }

  public static Diagnostic ofThing(Span span, Thing thing) {
    return CODE.at(
        span,
        thing
            + " has no position; name a point or a thing that has one, or in a house of your own write 'at' and 'size'");
  }

  public static Diagnostic ofHouse(Span span, Thing room) {
    return CODE.at(
        span,
        "this problem goes beyond one room, but " + room + " has no position and size" + ADVICE);
  }

  public static Diagnostic forNear(Span span) {
    return CODE.at(
        span, "'near' needs a house; write one after the problem's name, such as 'in Apartment'");
  }

  public static Diagnostic noFreePoint(Span span, String thing) {
    String reach = "within " + ReachRegion.ARM_LENGTH + " m of " + thing;
    return CODE.at(span, "no free point was found " + reach + " for a robot of this radius");
  }
}
