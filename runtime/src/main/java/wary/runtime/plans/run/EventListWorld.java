package wary.runtime.plans.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.text.English;

/** Plays a list of events, one in each tick. An event that cannot happen yet waits until it can. */
public final class EventListWorld implements World {
  /** This entry in the list stands for a tick in which nothing happens. */
  public static final String NO_EVENT = "-";

  private final @Nullable Deque<String> events;
  private final FixedChoices fixed;

  /**
   * Unless they are fixed, unknown facts and free conditions are false, unknown numbers are at
   * their lowest, and attempts succeed.
   *
   * @param events null for a world in which only {@code eventually} events happen, as soon as they
   *     can
   */
  public EventListWorld(@Nullable List<String> events, FixedChoices fixed) {
    this.events = events == null ? null : new ArrayDeque<>(events);
    this.fixed = fixed;
  }

  /** Returns a message about the first name or value that is not one of the world's choices. */
  public static Optional<String> mistake(
      StateMachine machine, @Nullable List<String> events, FixedChoices fixed) {
    List<String> declared = machine.scenario().events().stream().map(Scenario.Event::name).toList();
    List<String> given = new EventListWorld(events, fixed).pendingEvents();
    return fixed.mistake(machine).or(() -> English.firstUnknown(given, declared, "event"));
  }

  /** Returns the events of the list that have not happened. */
  public List<String> pendingEvents() {
    return events == null
        ? List.of()
        : events.stream().filter(name -> !name.equals(NO_EVENT)).toList();
  }

  /** Returns how much of the list is left, with its quiet ticks. */
  public int entriesLeft() {
    return events == null ? 0 : events.size();
  }

  @Override
  public int initially(Scenario.Fact fact) {
    return fixed.of(fact).orElse(fact.range().low());
  }

  @Override
  public boolean succeeds(Attempt attempt) {
    return fixed.of(attempt).orElse(true);
  }

  @Override
  public Scenario.@Nullable Event event(int tick, List<Scenario.Event> possible) {
    if (events == null) {
      // The events take turns, so that one that is always possible does not shut out the others.
      List<Scenario.Event> due = possible.stream().filter(Scenario.Event::eventually).toList();
      return due.isEmpty() ? null : due.get((tick - 1) % due.size());
    }
    Scenario.Event next =
        possible.stream()
            .filter(event -> event.name().equals(events.peek()))
            .findFirst()
            .orElse(null);
    if (next != null || NO_EVENT.equals(events.peek())) {
      events.pop();
    }
    return next;
  }

  @Override
  public boolean reading(int tick, StateMachine.Reading reading) {
    return fixed.of(reading).orElse(false);
  }
}
