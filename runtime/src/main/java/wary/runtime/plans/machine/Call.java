package wary.runtime.plans.machine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.GroundStep;

/** Represents one action of the robot: a verb with its arguments, or else a ground action. */
public record Call(String verb, List<Argument> arguments, @Nullable GroundAction groundAction) {
  public Call(String verb, List<Argument> arguments) {
    this(verb, arguments, null);
  }

  public Optional<GroundStep> step() {
    return Optional.ofNullable(groundAction).flatMap(GroundAction::step);
  }

  public Optional<PathSegment> segment() {
    return Optional.ofNullable(groundAction).flatMap(GroundAction::segment);
  }

  /** Returns whether it is a later segment of a path. A robot is given a path once, and whole. */
  public boolean continuesPath() {
    return segment().filter(each -> each.index() > 0).isPresent();
  }

  @Override
  public String toString() {
    return groundAction != null
        ? groundAction.text
        : arguments.stream()
            .map(Argument::toString)
            .collect(Collectors.joining(", ", verb + "(", ")"));
  }
}
