package wary.cli.options;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.InteractiveWorld;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.dsl.runs.PlanRun;
import wary.operations.options.CheckOptions;
import wary.operations.options.RunOptions;
import wary.runtime.plans.run.FixedChoices;

/** The options that say what the world does while a plan runs. */
public final class PlanRunOptions {
  public static final int MAX_TICKS = 100_000;

  @Option(
      names = "--events",
      paramLabel = "NAME,...",
      description =
          "For plans: the events, one a tick; - is a quiet tick. Each waits until it can happen. By default only 'eventually' events do.")
  @Nullable String events;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For plans: events, unknown facts, conditions and outcomes by chance.")
  @Nullable Long seed;

  @Option(names = "--ask", description = "For plans: asks at the terminal what happens.")
  boolean ask;

  @Option(
      names = "--counterexample",
      description = "For plans: replays the run that violates the first rule that is violated.")
  boolean counterexample;

  @Option(
      names = "--rule",
      paramLabel = "NAME",
      description = "For plans: replays the counterexample to this rule.")
  @Nullable String rule;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description =
          "For plans: fixes an unknown fact or a condition, which is otherwise false, or an unknown number, which is otherwise at its lowest.")
  Map<String, String> values = new LinkedHashMap<>();

  @Option(
      names = "--outcomes",
      paramLabel = "fail|ok,...",
      split = ",",
      description =
          "For plans: what comes of each 'sometimes' effect in turn. By default they all happen.")
  List<String> outcomes = new ArrayList<>();

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "Stops a plan after this many. The default is ${DEFAULT-VALUE}.")
  int ticks = PlanRun.DEFAULT_TICKS;

  boolean replays() {
    return counterexample || rule != null;
  }

  private FixedChoices fixed() {
    return new FixedChoices(values, outcomes.stream().map("ok"::equals).toList());
  }

  public void validate(List<String> paths) {
    UsageException.require(
        values.values().stream().allMatch(value -> value.matches("(?i)true|false|-?\\d+")),
        "--set takes true, false or a whole number, as in --set wet=true");
    UsageException.require(
        outcomes.stream().allMatch(each -> each.matches("fail|ok")),
        "--outcomes takes fail and ok, as in --outcomes fail,fail,ok");
    UsageException.require(
        ticks > 0 && ticks <= MAX_TICKS, "--ticks must be from 1 to " + MAX_TICKS);
    UsageException.require(
        Stream.of(events != null, seed != null, ask, replays()).filter(given -> given).count() <= 1,
        "choose one of --events, --seed, --ask and --counterexample");
    UsageException.require(
        !ask || !paths.contains(InputFiles.STANDARD_INPUT),
        "--ask needs standard input for your answers, so name a file");
  }

  public RunOptions toOptions(CheckOptions check, Terminal terminal) {
    return new RunOptions(check, events(terminal), fixed(), ticks);
  }

  private RunOptions.Events events(Terminal terminal) {
    if (replays()) {
      return new RunOptions.Counterexample(rule);
    }
    if (ask) {
      return new RunOptions.Asked(
          new InteractiveWorld(terminal, fixed()),
          line -> terminal.err().println(Terminal.printable(line)));
    }
    if (seed != null) {
      return new RunOptions.Random(seed);
    }
    return new RunOptions.Listed(
        events == null
            ? null
            : Splitter.onPattern("[,\\s]+").omitEmptyStrings().splitToList(events));
  }
}
