package wary.dsl.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import wary.dsl.diagnostics.Diagnostic.TraceLine;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.text.English;
import wary.runtime.text.Span;

/** Adds a run to a diagnostic: briefly in the message, and tick by tick in its trace. */
final class CounterexampleMessage {
  /** A longer run is shown by this many lines at each end. */
  private static final int ENDS = 6;

  private CounterexampleMessage() {}

  /** Builds the diagnostic. The function gives the span of a state's name. */
  static Diagnostic of(
      DiagnosticCode code, Span span, String claim, Run run, IntFunction<Span> states) {
    List<TraceLine> lines = new ArrayList<>();
    lines.add(new TraceLine(states.apply(run.machine().initial()), TraceFormatter.start(run)));
    List<List<Tick>> stretches = TraceFormatter.stretches(run);
    List<String> brief = new ArrayList<>();
    for (int index = 0; index < stretches.size(); index++) {
      List<Tick> stretch = stretches.get(index);
      Span state = states.apply(stretch.get(0).state());
      if (index < ENDS || index >= stretches.size() - ENDS) {
        lines.add(new TraceLine(state, TraceFormatter.stretch(run.machine(), stretch)));
        addBriefly(run, stretch, brief);
      } else if (index == ENDS) {
        int passedOver =
            stretches.get(stretches.size() - ENDS).get(0).number() - stretch.get(0).number();
        lines.add(new TraceLine(state, "(" + English.count(passedOver, "more tick") + ")"));
        brief.add("...");
      }
    }
    lines.add(new TraceLine(states.apply(run.last().state()), TraceFormatter.loop(run)));
    lines.removeIf(line -> line.text().isEmpty());
    return code.at(span, claim + summary(run, brief)).withTrace(List.copyOf(lines));
  }

  /** The later ticks of a visit only add what went against the plan. */
  private static void addBriefly(Run run, List<Tick> stretch, List<String> brief) {
    Tick tick = stretch.get(0);
    Scenario.Event event = tick.event();
    String setbacks =
        tick.failures().stream()
                .map(failed -> ", " + failed.call() + " fails")
                .distinct()
                .collect(Collectors.joining())
            + (event == null ? "" : ", then " + event.name())
            + (tick.endsVisit() && stretch.size() > 1 ? " (" + stretch.size() + " times)" : "");
    boolean repeats = tick.number() == run.loopFrom();
    if (tick.beginsVisit() || repeats || brief.get(brief.size() - 1).equals("...")) {
      brief.add((repeats ? "repeating: " : "") + run.stateName(tick) + setbacks);
    } else {
      brief.add(brief.remove(brief.size() - 1) + setbacks);
    }
  }

  /** Lists the steps of one state as one, and says nothing of a script that runs alone. */
  private static String summary(Run run, List<String> ticks) {
    boolean hasSteps = run.machine().isSliced();
    List<String> listed = new ArrayList<>();
    for (int at = 0; at < ticks.size(); at++) {
      String next = at + 1 < ticks.size() ? ticks.get(at + 1) + "," : "";
      if (!hasSteps || !next.startsWith(ticks.get(at) + ",")) {
        listed.add(ticks.get(at));
      }
    }
    if (hasSteps && List.of("...", run.machine().name()).containsAll(listed)) {
      return "";
    }
    return " (run: " + String.join(" -> ", listed) + ")";
  }
}
