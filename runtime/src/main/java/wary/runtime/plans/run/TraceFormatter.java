package wary.runtime.plans.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Timing;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.text.English;

/** Describes a run in words: each state, its actions, the event, and what became true. */
public final class TraceFormatter {
  private static final int MAX_ACTIONS = 12;

  private TraceFormatter() {}

  /**
   * Lists the unknown facts that are read or that change, as in "at the start: not door_open", or
   * returns "" for none.
   */
  public static String start(Run run) {
    Scenario scenario = run.machine().scenario();
    Stream<Formula> read =
        Stream.concat(scenario.rules().stream().map(Rule::condition), run.machine().guards());
    BitSet relevant = new FactDependencies(scenario, effect -> true).cone(new BitSet(), read);
    run.ticks().forEach(tick -> run.start().differences(tick.facts()).forEach(relevant::set));
    List<String> chosen =
        Arrays.stream(scenario.unknownFacts())
            .filter(relevant::get)
            .mapToObj(fact -> scenario.facts().get(fact).describe(run.start().get(fact)))
            .toList();
    return chosen.isEmpty() ? "" : "at the start: " + String.join(", ", chosen);
  }

  /**
   * Splits a run into single ticks, and stretches of quiet ticks that are all alike: an action goes
   * on, or the plan waits, or it tries the same thing again.
   */
  public static List<List<Tick>> stretches(Run run) {
    List<Tick> ticks = run.ticks();
    List<List<Tick>> stretches = new ArrayList<>();
    int from = 0;
    for (int next = 1; next <= ticks.size(); next++) {
      if (next == ticks.size()
          || next + 1 == run.loopFrom()
          || !areAlike(run.machine(), ticks.get(from), ticks.get(next))) {
        stretches.add(ticks.subList(from, next));
        from = next;
      }
    }
    return stretches;
  }

  private static boolean areAlike(StateMachine machine, Tick first, Tick other) {
    return first.state() == other.state()
        && first.event() == null
        && first.violated().isEmpty()
        && other.violated().isEmpty()
        && first.endsVisit() == other.endsVisit()
        && indexes(first).equals(indexes(other))
        && afterNumber(machine, first).equals(afterNumber(machine, other));
  }

  private static List<Integer> indexes(Tick tick) {
    return tick.acts().stream().map(Tick.Act::index).toList();
  }

  /** Describes a stretch, as in "ticks 2 to 6 (1 min), Deliver: delivering(cup) is under way". */
  public static String stretch(StateMachine machine, List<Tick> ticks) {
    Tick last = ticks.get(ticks.size() - 1);
    String from = ticks.size() == 1 ? "tick " : "ticks " + ticks.get(0).number() + " to ";
    return from + numberAndTime(machine, last) + ", " + afterNumber(machine, last);
  }

  private static String afterNumber(StateMachine machine, Tick tick) {
    String move = move(machine, tick);
    return whatIsDone(machine, tick) + (move.isEmpty() ? "" : "; " + move);
  }

  /** Describes the first half of a tick. */
  public static String actions(StateMachine machine, Tick tick) {
    return "tick " + numberAndTime(machine, tick) + ", " + whatIsDone(machine, tick);
  }

  private static String whatIsDone(StateMachine machine, Tick tick) {
    List<String> parts = new ArrayList<>();
    int passedOver = 0;
    for (Tick.Act act : tick.acts()) {
      if (parts.size() >= MAX_ACTIONS && act.violated().isEmpty()) {
        passedOver++;
        continue;
      }
      String verb = act.finishes() && act.failures().isEmpty() ? " VIOLATES " : " and VIOLATES ";
      String breaks = act.violated().isEmpty() ? "" : verb + names(act.violated());
      parts.add(action(machine.scenario(), act) + breaks);
    }
    if (passedOver > 0) {
      parts.add("(" + English.count(passedOver, "more action") + ")");
    }
    if (parts.isEmpty()) {
      parts.add("no action");
    }
    if (!tick.active().isEmpty()) {
      parts.add(names(tick.active()) + (tick.active().size() == 1 ? " is" : " are") + " active");
    }
    StateMachine.State state = machine.states().get(tick.state());
    if (tick.endsVisit() && state.isFinal()) {
      parts.add("the run ends");
    }
    state
        .failure()
        .filter(any -> tick.endsVisit())
        .ifPresent(failure -> parts.add(failure.reason()));
    List<Rule> seen =
        tick.violated().stream().filter(rule -> !(rule instanceof Rule.Never)).toList();
    String verdict = seen.isEmpty() ? "" : ", which VIOLATES " + names(seen);
    return state.name() + ": " + String.join("; ", parts) + verdict;
  }

  /** Returns "3" or, with units, "3 (30 s)". The time is that at the tick's end. */
  private static String numberAndTime(StateMachine machine, Tick tick) {
    Timing timing = machine.scenario().timing();
    return tick.number() + (timing.hasUnits() ? " (" + timing.time(tick.number()) + ")" : "");
  }

  private static String action(Scenario scenario, Tick.Act act) {
    if (!act.finishes()) {
      return act.call() + " is under way";
    }
    List<String> unset =
        act.failures().stream().map(failed -> scenario.spell(failed.effect().sets())).toList();
    String failure = unset.isEmpty() ? "" : " fails to set " + English.all(unset);
    String place = act.call().segment().map(segment -> " to " + segment.end()).orElse("");
    return act.call() + place + failure + changes(scenario, act.before(), act.after());
  }

  /** Describes the second half, or returns "" if there was no event, reading or timeout. */
  public static String move(StateMachine machine, Tick tick) {
    Tick.Move move = tick.move();
    if (move == null) {
      return "";
    }
    List<String> parts = new ArrayList<>();
    if (move.event() != null) {
      String changes = changes(machine.scenario(), tick.facts(), move.facts());
      parts.add("then " + move.event().name() + " happens" + changes);
    }
    move.readings().forEach((name, value) -> parts.add(name + " reads " + value));
    machine.states().get(tick.state()).transitions().stream()
        .skip(move.transition())
        .limit(1)
        .flatMap(
            taken ->
                taken.guard() instanceof Formula.Timeout timeout
                    ? Stream.of(timeout)
                    : Stream.empty())
        .forEach(timeout -> parts.add(timeout(machine.scenario().timing(), timeout)));
    return String.join("; ", parts);
  }

  /** Says which ticks repeat, or returns "" for a finite run. */
  public static String loop(Run run) {
    if (run.loopFrom() == 0) {
      return "";
    }
    return run.loopFrom() == run.ticks().size()
        ? "that tick repeats"
        : "ticks " + run.loopFrom() + " to " + run.ticks().size() + " repeat";
  }

  public static List<String> lines(Run run) {
    List<String> lines = new ArrayList<>(List.of(start(run)));
    stretches(run).forEach(ticks -> lines.add(stretch(run.machine(), ticks)));
    lines.add(loop(run));
    return lines.stream().filter(line -> !line.isEmpty()).toList();
  }

  /** Returns at most this many lines. A violation is at the end, so the middle is left out. */
  public static List<String> ends(Run run, int maxLines) {
    List<String> lines = new ArrayList<>(lines(run));
    if (lines.size() > maxLines) {
      lines.subList(maxLines / 2, lines.size() - maxLines / 2 + 1).clear();
      lines.add(maxLines / 2, "...");
    }
    return lines;
  }

  private static String names(List<? extends Rule> rules) {
    return English.all(rules.stream().map(Rule::name).toList());
  }

  private static String changes(Scenario scenario, Valuation before, Valuation after) {
    List<String> literals =
        before
            .differences(after)
            .mapToObj(fact -> scenario.facts().get(fact).describe(after.get(fact)))
            .toList();
    return literals.isEmpty() ? "" : " (now " + String.join(", ", literals) + ")";
  }

  private static String timeout(Timing timing, Formula.Timeout timeout) {
    if (timeout.countsTries()) {
      return "moves on after " + timeout.count() + (timeout.count() == 1 ? " try" : " tries");
    }
    return "moves on after " + timing.describe(timeout.count());
  }
}
