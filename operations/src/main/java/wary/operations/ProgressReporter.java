package wary.operations;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.Locale;
import wary.dsl.validation.Checker;

/** Tells the user every few seconds how far a verification has come, so a quick one is silent. */
final class ProgressReporter implements Checker.Progress {
  private static final Duration INTERVAL = Duration.ofSeconds(2);

  private final FrontEnd frontEnd;
  private final Stopwatch sinceLast = Stopwatch.createStarted();

  ProgressReporter(FrontEnd frontEnd) {
    this.frontEnd = frontEnd;
  }

  @Override
  public void explored(String plan, long ticks) {
    if (sinceLast.elapsed().compareTo(INTERVAL) >= 0) {
      sinceLast.reset().start();
      frontEnd.progress(String.format(Locale.ROOT, "%s: %,d ticks explored so far", plan, ticks));
    }
  }
}
