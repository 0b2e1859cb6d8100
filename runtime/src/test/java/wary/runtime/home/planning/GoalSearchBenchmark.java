package wary.runtime.home.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.House;
import wary.runtime.testing.SharedData;
import wary.runtime.work.Cancellation;

/** Measures the time to find steps for 20 random conditions in a real scene. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
public class GoalSearchBenchmark {
  private final List<Script> holes = new ArrayList<>();
  private int next;

  @Setup
  public void load() {
    for (int seed = 0; seed < 70; seed++) {
      House house = SharedData.scene("unity2_" + (seed % 7 + 1));
      holes.add(new Script(new RandomGoals(house, seed).task(20), List.of()));
    }
  }

  @Benchmark
  public ScriptRepair twentyConditions() {
    next = (next + 1) % holes.size();
    return ScriptRepairer.repair(
        holes.get(next), ScriptRepairer.Options.SEARCH, Cancellation.NEVER);
  }
}
