package wary.runtime.rosmap;

import java.math.BigDecimal;
import java.math.RoundingMode;
import wary.runtime.paths.scene.OccupancyMap.Cell;

/** Decides exactly which cell each shade stands for. */
final class CellRule {
  private static final int MAX_PERCENT = 100;

  private final MapDescription description;
  private final int white;

  /** A pixel is free if its darkness is below this, and occupied if it is above the next. */
  private final int freeBelow;

  private final int occupiedAbove;

  /** In the scale mode, darkness up to this is an occupancy that rounds to 0%. */
  private final int scaledToZero;

  /** Shades go from 0 to {@code white}. */
  CellRule(MapDescription description, int white) {
    this.description = description;
    this.white = white;
    BigDecimal free = description.freeThreshold();
    BigDecimal occupied = description.occupiedThreshold();
    freeBelow = darkness(free, RoundingMode.CEILING);
    occupiedAbove = darkness(occupied, RoundingMode.FLOOR);
    scaledToZero =
        darkness(
            free.add(occupied.subtract(free).multiply(new BigDecimal("0.005"))),
            RoundingMode.FLOOR);
  }

  /** A cell that is partly occupied counts as occupied. */
  Cell cell(int shade, boolean opaque) {
    if (!opaque) {
      return Cell.UNKNOWN;
    }
    int darkness = description.negate() ? shade : white - shade;
    return switch (description.mode()) {
      case TRINARY ->
          darkness < freeBelow
              ? Cell.FREE
              : darkness > occupiedAbove ? Cell.OCCUPIED : Cell.UNKNOWN;
      case SCALE -> darkness <= scaledToZero ? Cell.FREE : Cell.OCCUPIED;
      case RAW -> ofPercent(Math.round(255.0 * shade / white));
    };
  }

  private static Cell ofPercent(long percent) {
    return percent == 0 ? Cell.FREE : percent <= MAX_PERCENT ? Cell.OCCUPIED : Cell.UNKNOWN;
  }

  private int darkness(BigDecimal share, RoundingMode rounding) {
    return share.multiply(BigDecimal.valueOf(white)).setScale(0, rounding).intValue();
  }
}
