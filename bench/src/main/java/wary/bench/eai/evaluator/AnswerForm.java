package wary.bench.eai.evaluator;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wary.runtime.home.script.Step;
import wary.runtime.text.LowerCaseEnum;

/** How an answer names things. Each version of the official evaluator reads only one form. */
public enum AnswerForm implements LowerCaseEnum {
  /** As in {@code "WALK": ["light", 411]}, which version 1.0.5 reads. */
  IDS,
  /** As in {@code "WALK": ["light"]}, which version 1.0.4 reads. */
  NAMES;

  private static final Pattern FIRST_THING =
      Pattern.compile(":\\s*+\\[\\s*+[\"'][^\"'\\]]++[\"'](?<id>\\s*+,\\s*+[\"']?+\\d)?");

  /** Returns the form of the first step that names a thing. */
  public static Optional<AnswerForm> of(String answer) {
    Matcher first = FIRST_THING.matcher(answer);
    return first.find() ? Optional.of(first.group("id") == null ? NAMES : IDS) : Optional.empty();
  }

  /** Writes steps, whose numbers are ids, as an answer in this form. */
  public String write(List<Step> steps) {
    return steps.stream().map(this::entry).collect(Collectors.joining(",\n", "{\n", "\n}"));
  }

  /** The official evaluator overlooks a step whose list is {@code []}, so that gets a space. */
  private String entry(Step step) {
    String things =
        step.objects().stream()
            .map(ref -> '"' + ref.name() + '"' + (this == IDS ? ", \"" + ref.number() + '"' : ""))
            .collect(Collectors.joining(", "));
    return "  \"" + step.verb() + "\": [" + (things.isEmpty() ? " " : things) + "]";
  }
}
