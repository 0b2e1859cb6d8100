package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.verify.Verdict;

/** The time from the text of a plan with many facts, or with long deadlines, to its verdict. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "-Xmx256m"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
public class TimedPlanBenchmark {
  private static final int ROOMS = 10;

  /** The robot patrols until its battery is low, and spills and callers come at any time. */
  private static final String BATTERY =
      """
      scenario W {
        object floor, door, dock
        tick = 10 s
        fact battery = unknown from 0 to 99
        fact spilt = false
        fact ringing = false
        duration = 10 s
        duration checking(floor) = 2 min
        duration connecting(dock) = 20 min
        event spill sets spilt
        event ring sets ringing
        effect checking(floor) sets battery -= 1
        effect wiping(floor) sets not spilt, battery -= 2
        effect opening(door) sets not ringing, battery -= 1
        effect connecting(dock) sets battery = 99
        hazard slip: spilt within 1 h
        hazard ignored: ringing within 1 h
        hazard flat: battery < 20 within 1 h
      }
      plan P for W {
        initial state Patrol { checking(floor) when battery < 25 -> Charge else -> Tidy }
        state Charge { connecting(dock) -> Tidy }
        state Tidy { wiping(floor) opening(door) -> Patrol }
      }
      """;

  private final String patrol = patrol();

  /** Has 30 facts. Ten events each start a leak, and the plan's guards read all ten leaks. */
  private static String patrol() {
    StringBuilder scenario = new StringBuilder("scenario W {\nduration = 1\n");
    StringBuilder plan = new StringBuilder("plan P for W {\ninitial ");
    for (int room = 0; room < ROOMS; room++) {
      scenario.append(
          """
          object tap#, room#
          fact leak# = false
          fact seen# = false
          fact noisy# = unknown
          event burst# when not leak# sets leak#
          effect closing(tap#) sets not leak#
          effect checking(room#) sets seen#
          hazard flood#: leak# within 30
          goal visit#: seen#
          """
              .replace("#", String.valueOf(room)));
      plan.append(
          """
          state Look# { checking(room#) when leak# -> Shut# else -> Look@ }
          state Shut# { closing(tap#) -> Look@ }
          """
              .replace("#", String.valueOf(room))
              .replace("@", String.valueOf((room + 1) % ROOMS)));
    }
    return scenario + "}\n" + plan + "}\n";
  }

  @Benchmark
  public CheckedPlan thirtyFacts() {
    return verified(patrol);
  }

  @Benchmark
  public CheckedPlan batteryAndHourLongDeadlines() {
    return verified(BATTERY);
  }

  private static CheckedPlan verified(String text) {
    CheckedPlan plan =
        new Checker()
            .thorough()
            .check(SourceDocument.ofText("plan.wary", text))
            .answers(CheckedPlan.class)
            .get(0);
    assertThat(plan.verdict()).isEqualTo(Verdict.SAFE);
    return plan;
  }
}
