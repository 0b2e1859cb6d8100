package wary.dsl.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.plan;
import static wary.dsl.testing.MarkedSources.violated;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.diagnostics.Diagnostic;
import wary.runtime.plans.verify.Verdict;

class NumberAndTimeSyntaxTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a < 3 and b > 2",
        "a<3 and b>2",
        "not a < -1 and b>=3",
        "(a<3) and (b>2)",
        "a <3\n and b> 2",
        "a < 3 and <tv> is off and b > 2"
      })
  void aComparisonIsNotTakenForAnObject(String condition) {
    String text =
        "scenario S { fact a = %d from -9 to 9 fact b = %d from 0 to 9 goal g: %s } plan P for S { initial final state A { closing() } }";

    assertThat(plan(text.formatted(0, 3, condition)).verdict()).isEqualTo(Verdict.SAFE);
    assertThat(plan(text.formatted(0, 2, condition)).verdict()).isEqualTo(Verdict.UNSAFE);
  }

  @Test
  void anObjectsNameCanBeginWithADigit() {
    assertThat(Lexeme.all("[GRAB] <3 and b> (1) near <3d printer>"))
        .filteredOn(token -> token.kind() == Lexeme.Kind.CLASS)
        .extracting(Lexeme::text)
        .containsExactly("<3 and b>", "<3d printer>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "after",
        "did",
        "duration",
        "end",
        "photo",
        "sometimes",
        "tick",
        "to",
        "tries",
        "s",
        "min"
      })
  void aKeywordOfTimeIsANameToo(String word) {
    String text =
        """
        action NAME
        scenario NAME {
          object NAME
          fact NAME = 1 from 0 to 3
          effect NAME(NAME) when NAME < 2 sometimes sets NAME -= 1
          duration NAME(NAME) = 2
          hazard NAME: NAME > 0 within 9 tick = 1 s
        }
        plan P for NAME {
          initial state NAME { NAME(NAME) when NAME == 0 -> Done after 2 tries -> Done }
          final state Done { }
        }
        """;

    assertThat(violated(plan(text.replace("NAME", word)))).containsExactly(word);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          fact m = 3                                    | such as 'from 0 to 100'
          fact m = true from 0 to 1                     | only a number has a range
          hazard h: n = 3                               | write ==
          hazard h: n < n                               | with a whole constant
          hazard h: 0 < n                               | begins with the number's name
          hazard h: b == true                           | write b or not b
          hazard h: b at end                            | only a goal takes 'at end'
          goal g: b within 3                            | only a hazard has a deadline
          event e sometimes sets b                      | only an effect is marked 'sometimes'
          effect closing() eventually sets b            | only an event is marked 'eventually'
          effect closing() sometimes when b sets b      | come before 'sometimes'
          effect closing() sets b = true                | write 'sets b' or 'sets not b'
          effect closing() sets n = n                   | n += 1
          } plan P for S { state A { when b after 2 -> A } | either a guard or a timeout
          """)
  void aLikelyMistakeIsToldHowToWriteIt(String clause, String advice) {
    assertThat(
            check("scenario S { fact n = 1 from 0 to 5 fact b = true " + clause + " }")
                .diagnostics())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains(advice);
  }
}
