package wary.runtime.home.script;

import java.util.List;
import java.util.stream.Collectors;

/** Matches the steps that have one of these verbs, and begin with such objects. */
public record StepPattern(List<String> verbs, List<Selector> objects) {
  public static StepPattern of(String verb, Selector... objects) {
    return new StepPattern(List.of(verb), List.of(objects));
  }

  @Override
  public String toString() {
    return verbs.stream().map(verb -> "[" + verb + "]").collect(Collectors.joining(" | "))
        + objects.stream().map(object -> " " + object).collect(Collectors.joining());
  }
}
