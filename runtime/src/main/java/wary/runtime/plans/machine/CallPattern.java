package wary.runtime.plans.machine;

import java.util.List;
import java.util.stream.IntStream;

/** Matches the actions that have one of these verbs and begin with these arguments. */
public record CallPattern(List<String> verbs, List<Argument> arguments) {
  public boolean matches(Call call) {
    return verbs.contains(call.verb())
        && arguments.size() <= call.arguments().size()
        && IntStream.range(0, arguments.size())
            .allMatch(index -> arguments.get(index).sameAs(call.arguments().get(index)));
  }

  /** Returns whether the verbs are those of a script's steps, such as [GRAB]. */
  public boolean namesSteps() {
    return verbs.stream().anyMatch(verb -> verb.startsWith("["));
  }

  /** Returns the shortest matching call for each verb, or none for a pattern of steps. */
  public List<Call> calls() {
    return namesSteps()
        ? List.of()
        : verbs.stream().map(verb -> new Call(verb, arguments)).toList();
  }

  @Override
  public String toString() {
    List<String> texts = arguments.stream().map(Argument::toString).toList();
    return namesSteps()
        ? (String.join(" | ", verbs) + " " + String.join(" ", texts)).strip()
        : String.join("|", verbs) + "(" + String.join(", ", texts) + ")";
  }
}
