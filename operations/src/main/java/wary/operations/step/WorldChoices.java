package wary.operations.step;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wary.dsl.validation.report.VerifiedMachine.Counterexample;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Attempt;
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.run.World;

/**
 * Decides what the world does in a debugged run. The user's choices come first, then those of the
 * replayed counterexample, and then those of {@code wary run}.
 */
final class WorldChoices {
  private final @Nullable Run replayed;
  private final List<Rule> replayedRules;
  private final StepOptions options;
  private final TreeMap<Integer, String> firedEvents = new TreeMap<>();
  private final Map<List<Object>, Boolean> conditions = new HashMap<>();
  private final Map<List<Object>, Boolean> outcomes = new HashMap<>();

  /** From this tick on, the user has taken over from the counterexample. */
  private int firstChangedTick = Integer.MAX_VALUE;

  private int lastChangedTick;

  WorldChoices(@Nullable Counterexample replay, StepOptions options) {
    replayed = replay == null ? null : replay.run();
    replayedRules = replay == null || replay.rule() == null ? List.of() : List.of(replay.rule());
    this.options = options;
  }

  void fireEvent(String event, int tick) {
    firedEvents.tailMap(tick).clear();
    firedEvents.put(tick, event);
    chosen(tick, recorded(tick).map(Tick.Move::event).map(each -> each.name().equals(event)));
  }

  void setCondition(String condition, boolean value, int tick) {
    conditions.put(List.of(tick, condition), value);
    chosen(
        tick,
        recorded(tick).map(move -> move.readings().get(condition)).map(read -> read == value));
  }

  void setOutcome(Attempt attempt, boolean succeeds) {
    outcomes.put(key(attempt), succeeds);
    chosen(attempt.tick(), recordedOutcome(attempt).map(succeeded -> succeeded == succeeds));
  }

  /** A choice that the counterexample makes anyway does not end its replay. */
  private void chosen(int tick, Optional<Boolean> isAsRecorded) {
    lastChangedTick = Math.max(lastChangedTick, tick);
    if (!isAsRecorded.orElse(false)) {
      firstChangedTick = Math.min(firstChangedTick, tick + 1);
    }
  }

  /** An earlier choice can lead to another action in that tick, which the outcome is not for. */
  private static List<Object> key(Attempt attempt) {
    return List.of(attempt.tick(), attempt.action(), attempt.position(), attempt.call().toString());
  }

  int outcomesGiven() {
    return options.fixed().outcomes().size();
  }

  /** Returns the length of the counterexample, or 0 if none is replayed. */
  int replayedTicks() {
    return replayed == null ? 0 : replayed.ticks().size();
  }

  /**
   * The world of one run from the start.
   *
   * @param ordinary the part of it that plays the launch's list of events
   * @param loops is given each tick in turn, and returns the loop that the tick closes
   */
  record Playback(World world, EventListWorld ordinary, Function<Tick, Optional<Loop>> loops) {}

  Playback playback(StateMachine machine) {
    EventListWorld ordinary = new EventListWorld(options.events(), options.fixed());
    LoopDetector detector = new LoopDetector(machine, outcomesGiven());
    return new Playback(
        world(ordinary),
        ordinary,
        tick -> {
          int number = tick.number();
          boolean isSettled = number >= lastChangedTick && recordedTick(number + 1).isEmpty();
          return detector
              .next(tick, isSettled, ordinary.entriesLeft())
              .or(() -> replayedLoop(number));
        });
  }

  private Optional<Loop> replayedLoop(int tick) {
    return replayed != null
            && tick == replayed.ticks().size()
            && firstChangedTick == Integer.MAX_VALUE
            && replayed.loopFrom() > 0
        ? Optional.of(new Loop(replayed.loopFrom(), tick, replayedRules))
        : Optional.empty();
  }

  private World world(EventListWorld ordinary) {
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
            key(attempt), recordedOutcome(attempt).orElse(ordinary.succeeds(attempt)));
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

  private Optional<Boolean> recordedOutcome(Attempt attempt) {
    return recordedTick(attempt.tick())
        .map(tick -> tick.failures().stream().noneMatch(attempt::repeats));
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
