package wary.dsl.lowering;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.MissingTick;
import wary.dsl.diagnostics.OutOfRange;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.document.Spans;
import wary.dsl.model.Declaration;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Scenario;
import wary.dsl.model.TickLength;
import wary.dsl.model.Time;
import wary.dsl.model.Transition;
import wary.dsl.scoping.ScenarioIncludes;
import wary.runtime.plans.machine.TimeUnit;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.text.Span;

/** Reads the numbers and times of a scenario or a plan, and reports those that cannot be. */
final class QuantityReader {
  /** No range is wider than this on either side of 0. */
  static final int MAX_NUMBER = 1_000_000_000;

  /** A counterexample has every tick of an action or a timeout, so these cannot be endless. */
  static final int MAX_TICKS = 1_000_000;

  private static final long MAX_TICK_MILLIS = 1000 * TimeUnit.H.millis();

  private final Scenario scenario;
  private final Declaration owner;
  private final Consumer<Diagnostic> report;
  private final long tickMillis;

  /** The owner is the scenario or the plan in whose file the errors are shown. */
  QuantityReader(Scenario scenario, Declaration owner, Consumer<Diagnostic> report) {
    this.scenario = scenario;
    this.owner = owner;
    this.report = report;
    tickMillis = tickOf(scenario).orElse(0L);
  }

  private Optional<Long> tickOf(Scenario declaration) {
    return ScenarioIncludes.clauses(declaration, TickLength.class).stream()
        .findFirst()
        .map(clause -> tickLength(clause.getTime()));
  }

  /** An included scenario may have a tick of its own, and its deadlines must not grow with ours. */
  private long tickWhereWritten(Time time) {
    return Optional.ofNullable(EcoreUtil2.getContainerOfType(time, Scenario.class))
        .filter(written -> !written.equals(scenario))
        .flatMap(this::tickOf)
        .orElse(tickMillis);
  }

  /** Returns whether a time is a whole number of ticks, and so needs no rounding. */
  boolean isExact(Time time) {
    return tickMillis == 0
        || writtenMillis(time, unit(time).orElse(null))
                .remainder(BigDecimal.valueOf(tickMillis))
                .signum()
            == 0;
  }

  private BigDecimal writtenMillis(Time time, @Nullable TimeUnit unit) {
    return unit == null
        ? new BigDecimal(time.getAmount()).multiply(BigDecimal.valueOf(tickWhereWritten(time)))
        : millis(time, unit);
  }

  /** Returns the length of a tick, or 0 if the scenario gives none. */
  long tickMillis() {
    return tickMillis;
  }

  private long tickLength(Time time) {
    BigDecimal millis = unit(time).map(unit -> millis(time, unit)).orElse(BigDecimal.ZERO);
    if (!isWhole(millis, 1, MAX_TICK_MILLIS)) {
      report.accept(
          OutOfRange.at(
              spanOf(time),
              "a tick",
              "a time with a unit, such as 10 s, in whole milliseconds up to 1000 h"));
      return 1;
    }
    return millis.longValue();
  }

  /** Reads a deadline. Rounding it down is on the safe side. */
  long within(Time time) {
    return ticks(time, "'within'", RoundingMode.FLOOR, Long.MAX_VALUE);
  }

  /** Reads a duration or a timeout. Rounding it up is on the safe side. */
  int lasting(Time time, String keyword) {
    return (int) ticks(time, "'" + keyword + "'", RoundingMode.CEILING, MAX_TICKS);
  }

  private long ticks(Time time, String what, RoundingMode rounding, long max) {
    String most = max == MAX_TICKS ? String.format(Locale.ROOT, ", up to %,d ticks", max) : "";
    TimeUnit unit = unit(time).orElse(null);
    if (unit == null) {
      long count =
          wholeNumber(
              time,
              Literals.TIME__AMOUNT,
              1,
              max,
              what,
              "a whole number of ticks, 1 or more" + most);
      if (tickWhereWritten(time) == tickMillis) {
        return count;
      }
    } else if (tickMillis == 0) {
      report.accept(missingTick(time, unit));
      return 1;
    }
    BigDecimal millis = writtenMillis(time, unit);
    BigDecimal ticks =
        millis.divide(BigDecimal.valueOf(tickMillis), 0, rounding).max(BigDecimal.ONE);
    if (millis.signum() <= 0 || !isWhole(ticks, 1, max)) {
      report.accept(OutOfRange.at(spanOf(time), what, "a time above 0" + most));
      return 1;
    }
    return ticks.longValue();
  }

  private Optional<TimeUnit> unit(Time time) {
    String word = time.getUnit();
    if (word == null || word.matches("ticks?")) {
      return Optional.empty();
    }
    List<String> known = new ArrayList<>(LowerCaseEnum.words(TimeUnit.values()));
    if (!known.contains(word)) {
      Diagnostic unknown =
          UnknownName.unit(spanOf(time, Literals.TIME__UNIT), word, known, meantUnit(time));
      report.accept(unknown);
    }
    return LowerCaseEnum.parse(
        TimeUnit.values(), Objects.requireNonNullElse(meantUnit(time), word));
  }

  private static @Nullable String meantUnit(Time time) {
    return switch (time.getUnit().toLowerCase(Locale.ROOT)) {
      case "ms", "msec", "millisecond", "milliseconds" -> "ms";
      case "s", "sec", "secs", "second", "seconds" -> "s";
      case "m", "min", "mins", "minute", "minutes" -> "min";
      case "h", "hr", "hrs", "hour", "hours" -> "h";
      case "try", "trys", "times", "attempts", "retries" ->
          time.eContainer() instanceof Transition ? "tries" : null;
      default -> null;
    };
  }

  private static BigDecimal millis(Time time, TimeUnit unit) {
    return new BigDecimal(time.getAmount()).multiply(BigDecimal.valueOf(unit.millis()));
  }

  private Diagnostic missingTick(Time time, TimeUnit unit) {
    String clause =
        switch (unit) {
          case MS -> "tick = 100 ms";
          case S -> "tick = 1 s";
          case MIN -> "tick = 10 s";
          case H -> "tick = 1 min";
        };
    return MissingTick.at(spanOf(time), scenario.getName(), clause)
        .withFix(ScenarioEdits.adding(clause, scenario, owner));
  }

  /** Reads a value, a bound or a constant of a number. */
  int number(EObject part, EStructuralFeature feature, String what) {
    String allowed =
        String.format(Locale.ROOT, "a whole number from %,d to %,d", -MAX_NUMBER, MAX_NUMBER);
    return (int) wholeNumber(part, feature, -MAX_NUMBER, MAX_NUMBER, what, allowed);
  }

  /** Returns the lowest number allowed if the one that is written is not. */
  long wholeNumber(
      EObject part, EStructuralFeature feature, long min, long max, String what, String allowed) {
    BigDecimal number = new BigDecimal((String) part.eGet(feature));
    if (!isWhole(number, min, max)) {
      report.accept(OutOfRange.at(spanOf(part, feature), what, allowed));
      return min;
    }
    return number.longValue();
  }

  private static boolean isWhole(BigDecimal number, long min, long max) {
    return number.stripTrailingZeros().scale() <= 0
        && number.compareTo(BigDecimal.valueOf(min)) >= 0
        && number.compareTo(BigDecimal.valueOf(max)) <= 0;
  }

  /** An included scenario may be in another file, so its errors go on the owner's name. */
  Span spanOf(EObject part) {
    return EcoreUtil.isAncestor(owner, part) ? Spans.of(part) : Spans.ofName(owner);
  }

  private Span spanOf(EObject part, EStructuralFeature feature) {
    return EcoreUtil.isAncestor(owner, part) ? Spans.of(part, feature) : Spans.ofName(owner);
  }
}
