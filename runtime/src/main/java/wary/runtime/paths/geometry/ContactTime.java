package wary.runtime.paths.geometry;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * Says exactly how far into a segment a contact happens: (whole - &radic;square) / divisor. The
 * divisor is positive. A circle is met at the root of a quadratic, so a fraction would not do.
 */
public record ContactTime(BigDecimal whole, BigDecimal square, BigDecimal divisor) {
  public static final ContactTime START = fraction(BigDecimal.ZERO, BigDecimal.ONE);
  public static final ContactTime END = fraction(BigDecimal.ONE, BigDecimal.ONE);
  private static final MathContext HIGH_PRECISION = new MathContext(80);

  public static ContactTime fraction(BigDecimal numerator, BigDecimal denominator) {
    return denominator.signum() < 0
        ? new ContactTime(numerator.negate(), BigDecimal.ZERO, denominator.negate())
        : new ContactTime(numerator, BigDecimal.ZERO, denominator);
  }

  /** Returns a negative number if this time is the earlier, and zero if they are equal. */
  public int compare(ContactTime other) {
    BigDecimal lead = whole.multiply(other.divisor).subtract(other.whole.multiply(divisor));
    if (square.signum() == 0 && other.square.signum() == 0) {
      return lead.signum();
    }
    // Squaring twice gives the sign of lead + sqrt(theirs) - sqrt(ours).
    BigDecimal ours = square.multiply(other.divisor.pow(2));
    BigDecimal theirs = other.square.multiply(divisor.pow(2));
    return sign(lead, BigDecimal.ONE, theirs) < 0
        ? -1
        : sign(lead.pow(2).add(theirs).subtract(ours), lead.add(lead), theirs);
  }

  /** Rescales a time within steps {@code first} to {@code last} to all {@code count} steps. */
  public ContactTime asPartOf(long first, long last, long count) {
    BigDecimal span = BigDecimal.valueOf(last - first);
    return new ContactTime(
        divisor.multiply(BigDecimal.valueOf(first)).add(whole.multiply(span)),
        square.multiply(span.pow(2)),
        divisor.multiply(BigDecimal.valueOf(count)));
  }

  public double value() {
    return (square.signum() == 0 ? whole : whole.subtract(square.sqrt(HIGH_PRECISION)))
        .divide(divisor, MathContext.DECIMAL64)
        .doubleValue();
  }

  /** Returns the earlier time. Null means that there is no contact. */
  public static @Nullable ContactTime earlier(
      @Nullable ContactTime one, @Nullable ContactTime other) {
    return one == null || (other != null && other.compare(one) < 0) ? other : one;
  }

  /** Returns the sign of plain + factor * sqrt(square). */
  private static int sign(BigDecimal plain, BigDecimal factor, BigDecimal square) {
    int root = factor.signum() * square.signum();
    return root * plain.signum() >= 0
        ? Integer.signum(root + plain.signum())
        : plain.signum() * plain.pow(2).compareTo(factor.pow(2).multiply(square));
  }
}
