package wary.operations.step;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Attempt;
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.plans.run.World;

/**
 * Decides what the world does in a debugged run. The user's choices come first, then those of the
 * replayed counterexample, and then those of {@code wary run}.
 */
final class WorldChoices {
  private final @Nullable Run replayed;
  private final StepOptions options;
  private final TreeMap<Integer, String> firedEvents = new TreeMap<>();
  private final Map<List<Object>, Boolean> conditions = new HashMap<>();
  private final Map<List<Object>, Boolean> outcomes = new HashMap<>();

  /** From this tick on, the user has taken over from the counterexample. */
  private int firstChangedTick = Integer.MAX_VALUE;

  WorldChoices(@Nullable Run replayed, StepOptions options) {
    this.replayed = replayed;
    this.options = options;
  }

  void fireEvent(String event, int tick) {
    firedEvents.tailMap(tick).clear();
    firedEvents.put(tick, event);
    firstChangedTick = Math.min(firstChangedTick, tick + 1);
  }

  void setCondition(String condition, boolean value, int tick) {
    conditions.put(List.of(tick, condition), value);
    firstChangedTick = Math.min(firstChangedTick, tick + 1);
  }

  void setOutcome(Attempt attempt, boolean succeeds) {
    outcomes.put(key(attempt), succeeds);
    firstChangedTick = Math.min(firstChangedTick, attempt.tick() + 1);
  }

  /** An earlier choice can lead to another action in that tick, which the outcome is not for. */
  private static List<Object> key(Attempt attempt) {
    return List.of(attempt.tick(), attempt.action(), attempt.position(), attempt.call().toString());
  }

  /** Returns the length of the counterexample, or 0 if none is replayed. */
  int replayedTicks() {
    return replayed == null ? 0 : replayed.ticks().size();
  }

  /** Describes the loop at the last tick of an endless counterexample, and is otherwise "". */
  String loopClosedAt(int tick) {
    return replayed != null
            && tick == replayed.ticks().size()
            && tick < firstChangedTick
            && replayed.loopFrom() > 0
        ? TraceFormatter.loop(replayed) + " for ever"
        : "";
  }

  /** Returns a fresh world, for one run from the start. */
  World world() {
    EventListWorld ordinary = new EventListWorld(options.events(), options.fixed());
    return new World() {
      @Override
      public int initially(Scenario.Fact fact) {
        return replayed == null
            ? ordinary.initially(fact)
            : replayed.start().get(replayed.machine().scenario().facts().indexOf(fact));
      }

      @Override
      public boolean succeeds(Attempt attempt) {
        return outcomes.getOrDefault(
            key(attempt),
            recordedTick(attempt.tick())
                .map(tick -> tick.failures().stream().noneMatch(attempt::repeats))
                .orElse(ordinary.succeeds(attempt)));
      }

      @Override
      public Scenario.@Nullable Event event(int tick, List<Scenario.Event> possible) {
        if (firedEvents.containsKey(tick)) {
          return possible.stream()
              .filter(event -> event.name().equals(firedEvents.get(tick)))
              .findFirst()
              .orElse(null);
        }
        Optional<Tick.Move> move = recorded(tick);
        // An outcome that the user chose in this tick can rule the recorded event out.
        return move.isPresent()
            ? move.map(Tick.Move::event).filter(possible::contains).orElse(null)
            : ordinary.event(tick, possible);
      }

      @Override
      public boolean reading(int tick, StateMachine.Reading reading) {
        return conditions.getOrDefault(
            List.of(tick, reading.name()),
            recorded(tick)
                .map(move -> move.readings().get(reading.name()))
                .orElse(ordinary.reading(tick, reading)));
      }
    };
  }

  private Optional<Tick.Move> recorded(int tick) {
    return recordedTick(tick).map(Tick::move);
  }

  private Optional<Tick> recordedTick(int tick) {
    if (replayed == null
        || tick >= firstChangedTick
        || (tick > replayed.ticks().size() && replayed.loopFrom() == 0)) {
      return Optional.empty();
    }
    int from = replayed.loopFrom();
    int number =
        tick <= replayed.ticks().size()
            ? tick
            : from + (tick - from) % (replayed.ticks().size() - from + 1);
    return Optional.of(replayed.ticks().get(number - 1));
  }
}
