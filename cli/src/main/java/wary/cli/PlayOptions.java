package wary.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.dsl.check.Explored;
import wary.dsl.report.Played;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.GivenWorld;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.RandomWorld;
import wary.runtime.plans.verify.Verification;
import wary.runtime.words.English;
import wary.runtime.work.Cancellation;

/** The options that say what the world does while a plan runs. */
final class PlayOptions {
  private static final int MOST_TICKS = 100_000;

  @Option(
      names = "--events",
      paramLabel = "NAME,...",
      description =
          "For plans: the events, one a tick; - is a quiet tick. Each waits until it can happen. By default only 'eventually' events do.")
  @Nullable String events;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For plans: events, unknown facts and conditions by chance.")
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
      paramLabel = "NAME=true",
      description = "For plans: fixes an unknown fact or a condition, which is otherwise false.")
  Map<String, Boolean> fixed = new LinkedHashMap<>();

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "Stops a plan after this many. The default is ${DEFAULT-VALUE}.")
  int ticks = Played.USUAL_TICKS;

  boolean replays() {
    return counterexample || rule != null;
  }

  void validate(List<String> paths) {
    UsageException.unless(
        ticks > 0 && ticks <= MOST_TICKS, "--ticks must be from 1 to " + MOST_TICKS);
    UsageException.unless(
        Stream.of(events != null, seed != null, ask, replays()).filter(given -> given).count() <= 1,
        "choose one of --events, --seed, --ask and --counterexample");
    UsageException.unless(
        !ask || !paths.contains(Inputs.STANDARD_INPUT),
        "--ask needs standard input for your answers, so name a file");
  }

  Played run(Explored plan, Terminal terminal) {
    Machine machine = plan.machine();
    Scenario scenario = machine.scenario();
    if (replays()) {
      English.firstUnknown(
              Stream.ofNullable(rule).toList(),
              scenario.rules().stream().map(Rule::name).toList(),
              "rule")
          .ifPresent(PlayOptions::refuse);
      Verification.Violation found =
          plan.verification().violations().stream()
              .filter(violation -> rule == null || violation.rule().name().equals(rule))
              .findFirst()
              .orElse(null);
      if (found != null) {
        return new Played(found.run(), List.of(found.rule()), List.of());
      }
      if (rule == null && !plan.verification().failures().isEmpty()) {
        return Played.of(plan.verification().failures().get(0));
      }
      terminal.notice(machine.name() + " has no such counterexample, so this is an ordinary run");
    }
    List<String> names =
        events == null
            ? null
            : Pattern.compile("[,\\s]+")
                .splitAsStream(events)
                .filter(name -> !name.isEmpty())
                .toList();
    GivenWorld.unknownName(machine, names, fixed).ifPresent(PlayOptions::refuse);
    if (ask) {
      return Played.of(new AskingWorld(terminal, fixed).run(machine, ticks));
    } else if (seed != null) {
      return Played.of(
          Interpreter.run(machine, new RandomWorld(seed, fixed), ticks, Cancellation.NEVER));
    }
    return Played.in(machine, new GivenWorld(names, fixed), ticks, Cancellation.NEVER);
  }

  private static void refuse(String reason) {
    throw new UsageException(reason);
  }
}
