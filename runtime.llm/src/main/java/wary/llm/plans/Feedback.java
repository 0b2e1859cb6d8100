package wary.llm.plans;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import wary.dsl.revise.Draft;
import wary.dsl.text.SourceText;

/** What the checker found in a draft, as the generator is told it. */
final class Feedback {
  private static final int MOST_TOLD = 12;

  private Feedback() {}

  /** Errors first. Empty if there is nothing to say. */
  static String on(Draft draft) {
    SourceText text = new SourceText(draft.text());
    List<String> points =
        draft.diagnostics().stream()
            .sorted(Comparator.comparing(diagnostic -> !diagnostic.isError()))
            .limit(MOST_TOLD)
            .map(
                diagnostic ->
                    "- "
                        + diagnostic.code().severity().word()
                        + " "
                        + diagnostic.code().name()
                        + " on line "
                        + (text.line(diagnostic.span().start()) + 1)
                        + ": "
                        + diagnostic.message()
                        + diagnostic.story().stream()
                            .map(line -> "\n    " + line.text())
                            .collect(Collectors.joining()))
            .toList();
    return points.isEmpty() ? "" : "The checker found:\n" + String.join("\n", points);
  }
}
