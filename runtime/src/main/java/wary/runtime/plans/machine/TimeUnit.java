package wary.runtime.plans.machine;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import wary.runtime.text.LowerCaseEnum;

/** Lists the units that a time can be written in, the smallest first. */
public enum TimeUnit implements LowerCaseEnum {
  MS(1),
  S(1000),
  MIN(60_000),
  H(3_600_000);

  /** Up to this count, "90 s" reads better than "1 min 30 s". */
  private static final int MAX_UNDIVIDED = 180;

  private final long millis;

  TimeUnit(long millis) {
    this.millis = millis;
  }

  public long millis() {
    return millis;
  }

  /** Returns a text such as "2 min", "90 s", "1.5 s" or "1 h 5 min 10 s". */
  public static String describe(long millis) {
    if (millis > S.millis && millis < MIN.millis && millis % S.millis != 0) {
      return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
    }
    List<String> parts = new ArrayList<>();
    long left = millis;
    for (int index = values().length - 1; index >= 0; index--) {
      TimeUnit unit = values()[index];
      if (millis % unit.millis == 0 && millis / unit.millis <= MAX_UNDIVIDED) {
        return millis / unit.millis + " " + unit.word();
      }
      if (left >= unit.millis) {
        parts.add(left / unit.millis + " " + unit.word());
      }
      left %= unit.millis;
    }
    return String.join(" ", parts);
  }
}
