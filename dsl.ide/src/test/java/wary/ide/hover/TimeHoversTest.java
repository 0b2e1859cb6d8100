package wary.ide.hover;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.ide.documents.TextWithCursor;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.runtime.text.Span;

class TimeHoversTest {
  private static final String TEXT =
      """
      scenario S in Apartment {
        tick = 10 s
        fact charge = 50 from 0 to 100
        fact held = false
        duration grasping() = 25 s
        duration [WALK] = 1 min
        effect grasping() sometimes sets held, charge -= 5
        hazard flat: charge < 10 within 35 s
        goal got: held at end
        never early: closing() while not did grasping()
      }
      plan P for S {
        initial state A { grasping( ) when <tv> is off -> B after 3 tries -> B after 2 -> B }
        final state B { closing( ) }
      }
      script Go for S { [WALK] <tv> (1) }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          charge <     | A whole number from 0 to 100, which starts at 50
          35 s         | active for **30 s (3 ticks)** in a row. That is 35 s, rounded
          flat         | **30 s (3 ticks)**
          25 s         | takes **30 s (3 ticks)**, unless an earlier duration matches it. That is 25 s, rounded
          10 s         | every **10 s (1 tick)**
          after 2      | in this state for **20 s (2 ticks)**
          3 tries      | visit **3** in a row
          grasping( )  | Takes **30 s (3 ticks)**
          grasping( )  | **May fail**
          closing( )   | Takes no time
          tick =       | every **10 s (1 tick)**
          duration [   | takes **1 min (6 ticks)**
          within       | active for **30 s (3 ticks)** in a row
          sometimes    | This effect **may fail**
          -= 5         | A change stops at either bound
          < 10         | A whole number from 0 to 100
          from 0       | which starts at 50
          at end       | must hold in the run's **last tick**
          [WALK] =     | the character is standing
          did          | Holds once a matching action has finished
          is off       | At the start, this **holds**
          [WALK] <tv>  | Takes **1 min (6 ticks)**
          """)
  void aHoverGivesRangesAndRoundedTimes(String place, String expected) {
    TextWithCursor source = TextWithCursor.of(TEXT);

    assertThat(
            HoverProvider.at(
                TEXT.indexOf(place) + 1,
                source.parsed(),
                source.report(),
                new Operations(FrontEnd.SILENT)))
        .hasValueSatisfying(
            hover -> assertThat(hover.getContents().getRight().getValue()).contains(expected));
  }

  @Test
  void aCallsHintSaysHowLongItTakesAndThatItMayFail() {
    TextWithCursor source = TextWithCursor.of(TEXT);

    assertThat(
            InlayHintProvider.within(new Span(0, TEXT.length()), source.parsed(), source.report()))
        .extracting(hint -> hint.getLabel().getLeft())
        .contains("held, charge -= 5, sometimes; takes 30 s (3 ticks)");
  }
}
