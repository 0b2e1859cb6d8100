package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.ExportFormat;
import wary.dsl.testing.ExternalPrograms;
import wary.dsl.testing.MarkedSources;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.verify.Verdict;

/** The time from a plan's text to its verdict, in 512 MB. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "-Xmx512m"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
public class PlanBenchmark {
  /** 10 states and 8 facts, which make 2,560 ticks; or 16 and 16, which make 1,048,576. */
  @Param({"10,8", "16,16"})
  public String size;

  /** Unless a rule reads every fact, the verifier need not explore most of those ticks. */
  @Param({"false", "true"})
  public boolean readsEveryFact;

  private String text;

  /**
   * A ring of states in which any fact can flip in any tick. It is safe, so nothing ends the search
   * early.
   */
  @Setup
  public void write() {
    int states = Integer.parseInt(size.substring(0, size.indexOf(',')));
    int facts = Integer.parseInt(size.substring(size.indexOf(',') + 1));
    StringBuilder source =
        new StringBuilder(
            "scenario W {\neffect closing() sets not f0\nhazard bounded: f0 and f1 within 3\nhazard lasting: f0\ngoal wanted: not f0\nnever forbidden: opening() while f0\n");
    for (int fact = 0; fact < facts; fact++) {
      source.append(
          "fact fN = false\nevent onN when not fN sets fN\nevent offN when fN sets not fN\n"
              .replace("N", String.valueOf(fact)));
    }
    if (readsEveryFact) {
      source
          .append("never all: opening() while ")
          .append(
              IntStream.range(0, facts)
                  .mapToObj(fact -> "f" + fact)
                  .collect(Collectors.joining(" and ")));
    }
    source.append("}\nplan P for W {\ncondition ready = checking()\ninitial ");
    for (int state = 0; state < states; state++) {
      source
          .append("state S")
          .append(state)
          .append(state % 2 == 0 ? " { closing() opening() when ready" : " {")
          .append(" -> S")
          .append((state + 1) % states)
          .append(" }\n");
    }
    text = source + "}\n";
    assertThat(wary().explored().verification().explored())
        .isGreaterThanOrEqualTo(readsEveryFact ? states << facts : 1);
    assertThat(wary().verdict()).isEqualTo(Verdict.SAFE);
  }

  @Benchmark
  public CheckedPlan wary() {
    return new Checker()
        .thorough()
        .check(SourceDocument.ofText("ring.wary", text))
        .answers(CheckedPlan.class)
        .get(0);
  }

  /** From the Promela text: generating the verifier, compiling it, and one search for each rule. */
  @State(Scope.Benchmark)
  public static class Exported {
    private String promela;
    private Path folder;

    @Setup
    public void export(PlanBenchmark plan) throws Exception {
      promela = ExportFormat.PROMELA.write(MarkedSources.plan(plan.text)).text();
      folder = Files.createDirectories(Path.of("target/spin")).toAbsolutePath();
    }
  }

  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public void spin(Exported model) throws IOException {
    boolean small = size.equals("10,8");
    assertThat(
            ExternalPrograms.spin(
                model.folder,
                model.promela,
                List.of("bounded", "lasting", "wanted", "forbidden"),
                small ? "-O0" : "-O2",
                small ? 100_000 : 60_000_000))
        .isEmpty();
  }
}
