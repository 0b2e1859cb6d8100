package wary.dsl.validation.path;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import wary.dsl.document.SourceDocument;
import wary.dsl.testing.MarkedSources;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.planner.PathPlanner;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.testing.RandomMaps;
import wary.runtime.work.Cancellation;

/** Plans and checks paths across the Apartment and across maps of 1,000 by 1,000 cells. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m"})
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 4, time = 1)
public class NavigationBenchmark {
  private static final String APARTMENT =
      "problem P in Apartment { robot radius 0.2 clearance 0.1 start near <fridge> goal near <bed> }";

  /** Holds a map's files, and a problem that goes from corner to corner. */
  @State(Scope.Benchmark)
  public static class OnAMap {
    private static final int SIDE = 1000;

    @Param({"furniture", "specks", "aisles"})
    public String clutter;

    private Path folder;
    private long saves;
    private String problem;
    private String withAPath;
    private String withABrokenPath;

    @Setup
    public void write() throws IOException {
      OccupancyMap things =
          RandomMaps.cluttered(
              new Random(1),
              SIDE,
              SIDE,
              clutter.equals("specks") ? 4000 : 1100,
              clutter.equals("specks") ? 2 : 30,
              Point.ZERO);
      ByteArrayOutputStream image = new ByteArrayOutputStream();
      image.writeBytes("P5 1000 1000 255 ".getBytes(US_ASCII));
      for (int cell = 0; cell < SIDE * SIDE; cell++) {
        int column = cell % SIDE;
        int row = SIDE - 1 - cell / SIDE;
        boolean atAnEnd = Math.max(column, row) < 40 || Math.min(column, row) >= SIDE - 40;
        // The aisles make one corridor, which runs through the whole map.
        boolean shelf = row % 40 == 39 && (row / 40 % 2 == 0 ? column < SIDE - 40 : column >= 40);
        image.write(
            !atAnEnd && (clutter.equals("aisles") ? shelf : things.isFilled(column, row))
                ? 0
                : 254);
      }
      folder = Files.createTempDirectory("map");
      Files.write(folder.resolve("m.pgm"), image.toByteArray());
      Files.writeString(
          folder.resolve("m.yaml"),
          "image: m.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n");
      problem =
          "problem P { map \"m.yaml\" robot radius 0.15 clearance 0.05 start (1, 1) goal (49, 49) step max 1 }";
      List<Point> path = new ArrayList<>(plan(check(problem)));
      withAPath = withPath(path);
      path.set(path.size() / 2, path.get(path.size() / 2).plus(Point.of("1.5", "-2")));
      withABrokenPath = withPath(path);
      assertThat(check(withAPath).diagnostics()).isEmpty();
      assertThat(check(withABrokenPath).diagnostics()).isNotEmpty();
    }

    @TearDown
    public void delete() throws IOException {
      Files.delete(folder.resolve("m.pgm"));
      Files.delete(folder.resolve("m.yaml"));
      Files.delete(folder);
    }

    private String withPath(List<Point> path) {
      return problem
          + path.stream()
              .map(Point::toString)
              .collect(Collectors.joining(" ", " path A for P { ", " }"));
    }

    private Report check(String text) {
      return new Checker().check(SourceDocument.ofFile("p.wary", folder.resolve("p.wary"), text));
    }
  }

  @Benchmark
  public List<Point> planInTheApartment() {
    return plan(MarkedSources.check(APARTMENT));
  }

  /** The image gets a new date each time, so this includes reading it. */
  @Benchmark
  public List<Point> planOnAMap(OnAMap map) throws IOException {
    Files.setLastModifiedTime(map.folder.resolve("m.pgm"), FileTime.fromMillis(1000 * ++map.saves));
    return plan(map.check(map.problem));
  }

  @Benchmark
  public Report checkOnAMap(OnAMap map) {
    return map.check(map.withAPath);
  }

  /** This includes the search for quick fixes. */
  @Benchmark
  public Report checkABrokenPathOnAMap(OnAMap map) {
    return map.check(map.withABrokenPath);
  }

  private static List<Point> plan(Report report) {
    return PathPlanner.plan(report.problems().get(0).resolved(), Cancellation.NEVER)
        .orElseThrow()
        .waypoints();
  }
}
