package wary.ide.completion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.ide.documents.TextWithCursor;
import wary.operations.FrontEnd;
import wary.operations.Operations;

class TimeCompletionTest {
  private static final String PART =
      """
      house H { room <den> { <tv> } }
      scenario Part in H {
        fact load = 1 from 0 to 9
        fact lit = <tv> is on
      }
      """;

  /** A line that begins with "when" or "after" stands in a plan, and any other in a scenario. */
  private static List<String> labels(String line) {
    String text =
        line.matches("(when|after) .*")
            ? "plan P for Part {\n  state A {\n    %s\n  }\n}"
            : "scenario S in H {\n  include Part\n  fact n = unknown from 0 to 5\n  fact b = true\n  %s\n}";
    TextWithCursor source = TextWithCursor.of(PART + text.formatted(line));
    return CompletionProvider.at(
            source.offset(), source.input(), new Operations(FrontEnd.SILENT), false)
        .stream()
        .map(CompletionItem::getLabel)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          tick $0                              # =
          tick = $0                            #
          tick = 10 $0                         # ms, s, min, h
          duration closing() $0                # =
          duration closing() = 2 m$0           # ms, s, min, h
          duration [WALK] <tv> = $0            #
          hazard h: b within $0                #
          hazard h: b within 3 $0              # ms, s, min, h
          fact m $0                            # =
          goal g $0                            # :
          given <tv> (1.$0                     #
          fact m = 3 $0                        # from
          fact m = 3 from 0 $0                 # to
          hazard h: n $0                       # <, <=, >, >=, ==, !=
          hazard h: b and not load $0          # <, <=, >, >=, ==, !=
          hazard h: n < $0                     #
          hazard h: n < 3 $0                   # within, and, or
          hazard h: (n < 3 $0                  # and, or
          hazard h: n < 3 and <$0              # <den>, <tv>
          hazard h: <tv> is on and b $0        # within, and, or
          goal g: b $0                         # at end, and, or
          goal g: b at $0                      # end
          goal g: did closing() $0             # at end, then, and, or
          never x: closing() $0                # while
          never x: closing() while character near $0 # <den>, <tv>
          effect closing() $0                  # sets, when, sometimes
          effect closing() when b $0           # sets, sometimes, and, or
          effect closing() when b sometimes $0 # sets
          event e when n > 1 $0                # sets, eventually, and, or
          effect closing() sets $0             # b, n, load, not
          effect closing() sets b, not $0      # b
          effect closing() sets n $0           # =, +=, -=
          effect closing() sets n += $0        #
          after $0                             #
          after 3 $0                           # tries, ms, s, min, h, ->
          after 3 tries $0                     # ->
          after 3 s -> $0                      # A
          when load $0                         # <, <=, >, >=, ==, !=
          when load < 3 $0                     # ->, and, or
          """)
  void onlyWhatCanStandThereIsOffered(String line, String expected) {
    assertThat(labels(line))
        .containsExactlyInAnyOrder(expected == null ? new String[0] : expected.split(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          hazard h: n < 3 and $0      # b, n, load, lit, did, character, <tv>
          when $0                     # load, lit, did, character, <tv>
          when not did $0             # closing, [GRAB]
          goal g: did [GRAB] then $0  # closing, [GRAB]
          duration $0                 # =, closing, [SLEEP]
          $0                          # start in, tick, duration =, effect sometimes, goal at end
          """)
  void aRuleCanNameFactsTheHouseCallsAndSteps(String line, String expected) {
    assertThat(labels(line)).contains(expected.split(", "));
  }
}
