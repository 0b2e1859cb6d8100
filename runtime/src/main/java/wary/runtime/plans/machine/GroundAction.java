package wary.runtime.plans.machine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.world.HouseState;

/**
 * Represents a script's step at one point of a run, or one segment of a path. It is compared by
 * identity, since the same step has different effects in different states of the house.
 */
public final class GroundAction {
  final String text;
  final List<Rule.Never> nevers;
  final List<Scenario.Effect> effects;
  final int ticks;
  private final @Nullable GroundStep step;
  private final @Nullable HouseState houseAfter;
  private final @Nullable PathSegment segment;

  public GroundAction(
      String text,
      List<Rule.Never> nevers,
      List<Scenario.Effect> effects,
      int ticks,
      @Nullable GroundStep step,
      @Nullable HouseState houseAfter) {
    this(text, nevers, effects, ticks, step, houseAfter, null);
  }

  private GroundAction(
      String text,
      List<Rule.Never> nevers,
      List<Scenario.Effect> effects,
      int ticks,
      @Nullable GroundStep step,
      @Nullable HouseState houseAfter,
      @Nullable PathSegment segment) {
    this.segment = segment;
    this.text = text;
    this.nevers = nevers;
    this.effects = effects;
    this.ticks = ticks;
    this.step = step;
    this.houseAfter = houseAfter;
  }

  /** Returns an action that changes nothing and matches no rule. */
  public static Call idle(String text, int ticks) {
    return new GroundAction(text, List.of(), List.of(), ticks, null, null).call();
  }

  /** A segment matches no pattern, and takes one tick whatever the scenario's durations are. */
  public static Call ofSegment(
      PathSegment segment, List<Scenario.Effect> effects, HouseState houseAfter) {
    int ticks = Math.min(1, segment.waypoints().size() - 1);
    return new GroundAction(
            "follow " + segment.path(), List.of(), effects, ticks, null, houseAfter, segment)
        .call();
  }

  public Call call() {
    return new Call("", List.of(), this);
  }

  /** Returns the step that runs, or empty for a segment or a step that fails. */
  public Optional<GroundStep> step() {
    return Optional.ofNullable(step);
  }

  public Optional<PathSegment> segment() {
    return Optional.ofNullable(segment);
  }

  /** Returns the house after the action, or empty if the action does not touch the house. */
  public Optional<HouseState> houseAfter() {
    return Optional.ofNullable(houseAfter);
  }
}
