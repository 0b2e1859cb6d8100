package wary.dsl.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.ErrandFailed;
import wary.dsl.diagnostics.ForbiddenAction;
import wary.dsl.diagnostics.GoalUnmet;
import wary.dsl.diagnostics.HazardUnhandled;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.GivenWorld;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Story;
import wary.runtime.words.English;
import wary.runtime.work.Cancellation;

/**
 * One run of a plan, for the terminal and the editors alike.
 *
 * @param waiting the events that were asked for, and never could happen
 */
public record Played(Run run, List<Rule> violated, List<String> waiting) {
  public static final int USUAL_TICKS = 100;

  public static Played of(Run run) {
    return new Played(run, run.violated(), List.of());
  }

  public static Played in(
      Machine machine, GivenWorld world, int mostTicks, Cancellation cancellation) {
    Run run = Interpreter.run(machine, world, mostTicks, cancellation);
    return new Played(run, run.violated(), world.waiting());
  }

  public boolean ok() {
    return violated.isEmpty() && run.halt().isEmpty();
  }

  /** The code of the first violation. */
  public @Nullable String reason() {
    return violated.stream()
        .findFirst()
        .map(
            rule ->
                (rule instanceof Rule.Hazard
                        ? HazardUnhandled.CODE
                        : rule instanceof Rule.Never ? ForbiddenAction.CODE : GoalUnmet.CODE)
                    .name())
        .or(() -> run.halt().map(halt -> ErrandFailed.code(halt).name()))
        .orElse(null);
  }

  /** Such as "ended in Done after 3 ticks; this run violates no rule". */
  public String verdict() {
    String ticks = English.count(run.ticks().size(), "tick");
    String how =
        run.loopFrom() > 0
            ? "goes round for ever"
            : (run.ended() ? "ended in " : "was stopped in ")
                + run.stateName(run.last())
                + " after "
                + ticks;
    return how
        + run.halt().map(halt -> ", since " + halt.reason()).orElse("")
        + "; this run violates "
        + (violated.isEmpty()
            ? "no rule" + (run.ended() ? "" : " so far")
            : English.all(violated.stream().map(Rule::name).toList()))
        + (waiting.isEmpty() ? "" : "; " + English.all(waiting) + " never got to happen");
  }

  /** Ticks that only repeat the one before are counted, not told. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    String last = "";
    int repeats = 0;
    for (String line : Stream.concat(Story.lines(run).stream(), Stream.of("")).toList()) {
      String content = line.replaceFirst("^tick \\d+", "");
      if (content.equals(last)) {
        repeats++;
        continue;
      }
      lines.addAll(
          repeats == 0
              ? List.of()
              : List.of("  (the same for " + English.count(repeats, "more tick") + ")"));
      lines.addAll(line.isEmpty() ? List.of() : List.of("  " + line));
      last = content;
      repeats = 0;
    }
    return lines;
  }
}
