package wary.ide.completion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.ide.documents.TextWithCursor;
import wary.operations.FrontEnd;
import wary.operations.Operations;

class ConditionCompleterTest {
  private static final String HOUSE =
      """
      house H {
        room <den> { <desk> { on <mug> } <tv> }
        room <kitchen> { <fridge> { in <milk> } }
      }
      """;

  private static List<CompletionItem> items(String keyword, String lines) {
    TextWithCursor source =
        TextWithCursor.of(HOUSE + keyword + " S in H {\n  " + lines.replace("; ", "\n  ") + "\n}");
    return CompletionProvider.at(
        source.offset(), source.input(), new Operations(FrontEnd.SILENT), false);
  }

  private static List<String> labels(String keyword, String lines) {
    return items(keyword, lines).stream().map(CompletionItem::getLabel).toList();
  }

  private static List<String> expanded(String labels) {
    return labels == null
        ? List.of()
        : List.of(
            labels
                .replace("THINGS", "<den>, <kitchen>, <desk>, <mug>, <tv>, <fridge>, <milk>")
                .replace(
                    "STATES",
                    "open, closed, on, off, plugged_in, plugged_out, clean, dirty, sitting, lying")
                .split(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          expect $0                                  # not, did, all, at least, character, _, THINGS
          expect <tv> is on and not ($0              # not, did, all, at least, character, _, THINGS
          expect all $0                              # _, THINGS
          expect at $0                               # least
          expect at least $0                         #
          expect at least 2 <$0                      # THINGS
          expect <mug> $0                            # of, is, in, on, near, facing
          expect all _ $0                            # of, is, in, on, near, facing
          expect <mug> (1) of <den> $0               # is, in, on, near, facing
          expect character $0                        # is, in, on, near, facing, holds
          expect character holds $0                  # _, <mug>, <milk>
          expect <mug> is $0                         # STATES, not, in, near, facing
          expect <mug> is clean $0                   # and, or
          expect <mug> in <fridge> $0                # of, and, or
          expect <mug> of $0                         # <den>, <desk>
          expect <mug> of <desk> of <$0              # <den>
          expect _ of $0                             # <den>, <desk>, <kitchen>, <fridge>
          expect did [STANDUP] $0                    # |, then, and, or
          expect did [GRAB] <$0                      # <mug>, <milk>
          expect did [GRAB] | [OPEN] $0              # |, then, and, or, _, <mug>, <milk>, <fridge>, <desk>
          expect did [GRAB] <milk> $0                # of, then, and, or
          expect did [GRAB] <milk>; then [GRAB] _ $0 # of, then, and, or
          given $0                                   # not, all, at least, character, _, THINGS
          given not $0                               # character, _, THINGS
          given not <tv> $0                          # of, is
          given <mug> $0                             # of, is, in, on
          given <tv> is not $0                       # STATES
          given <tv> is off $0                       # and
          given <mug> in <fridge>; given <mug> of $0 # <kitchen>, <fridge>
          given <mug> of $0; given <mug> in <fridge> # <den>, <desk>
          [WALK] <mug> (1); [GRAB] <mug> (1); [WALK] <kitchen> (1); expect <mug> of $0 # <den>, <desk>
          """)
  void aScriptsConditionGetsOnlyWhatCanStandThere(String lines, String labels) {
    assertThat(labels("script", lines)).containsExactlyInAnyOrderElementsOf(expanded(labels));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          fact f = $0                    # true, false, unknown, number, not, all, at least, character, _, THINGS
          fact f = true $0               #
          never n: [GRAB] $0             # |, while, _, <mug>, <milk>
          never n: [GRAB] <milk> $0      # of, while
          effect [GRAB] _ $0             # of, sets, when, sometimes
          effect [GRAB] _ of <$0         # <den>, <desk>, <kitchen>, <fridge>
          fact f = true; never n: [GRAB] _ while $0             # f, not, did, all, at least, character, _, THINGS
          never n: [GRAB] <mug> of $0; given <mug> in <fridge>  # <kitchen>, <fridge>
          given <mug> of $0; given <mug> in <fridge>            # <den>, <desk>
          given <mug> in <fridge>; fact f = <mug> of $0; hazard h: f # <kitchen>, <fridge>
          """)
  void aScenariosConditionOrPatternGetsOnlyWhatCanStandThere(String lines, String labels) {
    assertThat(labels("scenario", lines)).containsExactlyInAnyOrderElementsOf(expanded(labels));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          script   # expect did $0
          script   # [WALK] <fridge> (1); expect not did [$0
          script   # expect did [WALK] <tv> then $0
          script   # expect did [WALK] then; [$0
          script   # expect did [WALK] | $0
          scenario # never n: [WALK] | $0
          scenario # effect [$0
          """)
  void aPatternBeginsWithABareVerb(String keyword, String lines) {
    assertThat(labels(keyword, lines))
        .contains("[GRAB]")
        .allMatch(label -> label.matches("\\[\\w+]"));
  }

  @Test
  void aRuleCanBeginWithAStepOrACall() {
    assertThat(labels("scenario", "never n: $0")).contains("[GRAB]", "lifting");
  }

  @Test
  void aPlaceSaysHowManyItHas() {
    assertThat(items("script", "expect <milk> of $0"))
        .extracting(CompletionItem::getDetail)
        .containsOnly("has 1 <milk>");
  }

  @Test
  void aStepCanFollowAGivenOnItsLine() {
    assertThat(labels("script", "given <mug> in <fridge> [GRAB] <$0"))
        .containsExactlyInAnyOrder("<mug> (1)", "<milk> (1)");
  }
}
