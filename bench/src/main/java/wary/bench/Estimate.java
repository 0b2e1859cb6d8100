package wary.bench;

import com.google.common.math.Stats;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.Locale;

/** A share from 0 to 1, or a mean, and its 95% interval. */
public record Estimate(double value, double low, double high) {
  private static final double Z = 1.959963984540054;

  /** Computes Wilson's score interval, which stays sound for few cases and at 0 or 100%. */
  public static Estimate wilson(double[] shares) {
    double share = Arrays.stream(shares).average().orElseThrow();
    double spread = Z * Z / shares.length;
    double centre = (share + spread / 2) / (1 + spread);
    double margin = Math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
    return new Estimate(share, Math.max(0, centre - margin), Math.min(1, centre + margin));
  }

  /** Computes the normal approximation's interval. A single value gets one of no width. */
  static Estimate mean(double[] values) {
    Stats stats = Stats.of(values);
    double margin =
        values.length < 2 ? 0 : Z * stats.sampleStandardDeviation() / Math.sqrt(values.length);
    return new Estimate(stats.mean(), stats.mean() - margin, stats.mean() + margin);
  }

  /**
   * Computes Bonett and Price's interval for the difference of paired shares. It adds one pair that
   * differs each way, so that it has a width even if all the pairs agree.
   */
  static Estimate pairedShares(double[] differences) {
    Stats padded = Stats.of(Doubles.concat(differences, new double[] {-1, 1}));
    double margin = Z * padded.populationStandardDeviation() / Math.sqrt((double) padded.count());
    return new Estimate(
        Arrays.stream(differences).average().orElseThrow(),
        Math.max(-1, padded.mean() - margin),
        Math.min(1, padded.mean() + margin));
  }

  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  String describe(Experiment.Measure measure) {
    return measure.mean()
        ? measure.format(value) + " \u00B1 " + measure.format(high - value)
        : describeShare();
  }

  /** Returns a text such as "95.6% (94.2 to 96.7)". */
  public String describeShare() {
    return String.format(Locale.ROOT, "%s (%.1f to %.1f)", percent(value), 100 * low, 100 * high);
  }
}
