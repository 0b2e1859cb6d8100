package wary.runtime.plans.machine;

/** Holds the whole numbers from the lowest to the highest, both included. */
public record Range(int low, int high) {
  /** A fact that is true or false is stored as 1 or 0. */
  public static final Range TRUTH = new Range(0, 1);

  public boolean contains(long value) {
    return low <= value && value <= high;
  }

  public int clamp(long value) {
    return (int) Math.max(low, Math.min(high, value));
  }

  public long size() {
    return (long) high - low + 1;
  }

  @Override
  public String toString() {
    return "from " + low + " to " + high;
  }
}
