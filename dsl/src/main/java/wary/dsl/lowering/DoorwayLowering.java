package wary.dsl.lowering;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.HouseUnreadable;
import wary.dsl.diagnostics.OutOfRange;
import wary.dsl.document.Spans;
import wary.dsl.model.Doorway;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.world.Footprint;

/** Finds the wall of its room that a written doorway is in. */
final class DoorwayLowering {
  /** A doorway may be written this many metres off the wall, as in the middle of a thick one. */
  private static final double MAX_OFFSET = 0.1;

  /** Floor plans have three decimals. */
  private static final double ROUNDING = 0.0005;

  private DoorwayLowering() {}

  /** Returns the opening, moved exactly onto the wall. Returns empty after an error. */
  static Optional<Footprint> opening(
      Doorway doorway, @Nullable Footprint room, Consumer<Diagnostic> report) {
    double x = Double.parseDouble(doorway.getCentre().getX());
    double y = Double.parseDouble(doorway.getCentre().getY());
    double width = Double.parseDouble(doorway.getWidth());
    String cause;
    if (width <= ROUNDING) {
      report.accept(OutOfRange.at(Spans.of(doorway), "a doorway's width", "above 0"));
      return Optional.empty();
    } else if (room == null || room.width() <= 0 || room.depth() <= 0) {
      cause = "a doorway needs its room to have 'at' and 'size'";
    } else {
      // These are negative inside the room.
      double pastX = Math.abs(x - room.x()) - room.width() / 2;
      double pastY = Math.abs(y - room.y()) - room.depth() / 2;
      if (Math.abs(pastY) <= MAX_OFFSET + ROUNDING && pastX + width / 2 <= ROUNDING) {
        return Optional.of(
            new Footprint(x, room.y() + Math.copySign(room.depth() / 2, y - room.y()), width, 0));
      } else if (Math.abs(pastX) <= MAX_OFFSET + ROUNDING && pastY + width / 2 <= ROUNDING) {
        return Optional.of(
            new Footprint(room.x() + Math.copySign(room.width() / 2, x - room.x()), y, 0, width));
      }
      cause =
          (Math.abs(Math.max(pastX, pastY)) <= MAX_OFFSET + ROUNDING
                  ? "this doorway goes past the end of its wall"
                  : "this doorway is on no wall of its room")
              + "; the room goes from "
              + RoomFloors.box(room);
    }
    report.accept(HouseUnreadable.written(Spans.of(doorway), cause));
    return Optional.empty();
  }
}
