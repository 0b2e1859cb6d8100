package wary.runtime.plans.machine;

import java.util.List;
import java.util.stream.Collectors;

/** One action of the robot. */
public record Call(String verb, List<Argument> arguments) {
  @Override
  public String toString() {
    return arguments.stream()
        .map(Argument::toString)
        .collect(Collectors.joining(", ", verb + "(", ")"));
  }
}
