package wary.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.llm.paths.PathWishes;

/** The options of AIFP's loop. */
final class AifpOptions {
  private static final int MOST_POINTS = 1000;

  @Option(
      names = "--horizon",
      paramLabel = "N",
      description = "For AIFP: the points in a proposal. The default is ${DEFAULT-VALUE}.")
  int horizon = PathWishes.USUAL.horizon();

  @Option(
      names = "--execute",
      paramLabel = "K",
      description = "For AIFP: how many of them are carried out. The default is 2.")
  @Nullable Integer execute;

  @Option(
      names = "--max-iterations",
      paramLabel = "Q",
      description = "For AIFP: the most requests. The default is ${DEFAULT-VALUE}.")
  int iterations = PathWishes.USUAL.iterations();

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "ADDITION",
      description =
          "For AIFP: switches off detail, memory or stuck. Without all three it is as published.")
  List<PathWishes.Addition> without = List.of();

  PathWishes wishes(PathWishes.@Nullable Method method) {
    int carriedOut = execute == null ? Math.min(horizon, PathWishes.USUAL.execute()) : execute;
    UsageException.unless(
        horizon > 0 && horizon <= MOST_POINTS && iterations > 0,
        "--horizon must be from 1 to " + MOST_POINTS + ", and --max-iterations 1 or more");
    UsageException.unless(
        carriedOut > 0 && carriedOut <= horizon, "--execute must be from 1 to --horizon");
    return new PathWishes(
        method,
        horizon,
        carriedOut,
        iterations,
        Stream.of(PathWishes.Addition.values())
            .filter(addition -> !without.contains(addition))
            .collect(Collectors.toSet()));
  }
}
