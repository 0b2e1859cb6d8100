package wary.dsl.formatter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.AbstractRule;
import org.junit.jupiter.api.Test;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.grammar.Lexeme;
import wary.dsl.testing.GrammarRules;

class WaryFormatterTest {
  private static String formatted(String text) {
    return TextEdit.apply(text, WaryFormatter.edits(SourceDocument.ofText("test.wary", text)));
  }

  @Test
  void laysOutBlocksAndKeepsCommentsAndShortLines() {
    String before =
        """

        // top
        scenario  W{fact a=true   // aligned
        \t\tnever n : lifting | holding ( "x  y" ) while not(a
        and a)



        /* two
           lines */ hazard h:a}plan P for W {condition c=checking( )
        initial state S{wiping ( )->S}
        }""";

    assertThat(formatted(before))
        .isEqualTo(
            """
        // top
        scenario W {
          fact a = true   // aligned
          never n: lifting|holding("x  y") while not (a
            and a)

          /* two
           lines */ hazard h: a
        }
        plan P for W {
          condition c = checking()
          initial state S { wiping() -> S }
        }
        """);
  }

  @Test
  void laysOutTaskConditionsAndThenLeavesThemAlone() {
    String before =
        """
        scenario W{never n:[PUTIN]|[PUTBACK]_  of<fridge><sink>while true
        }
        script S for W{given all<lightswitch>of<bedroom>(1)is   on
        expect at   least 2 _ of<fridge>of<kitchen>is not in<sink>expect not(did[WASH]|[RINSE]<plate>
        then[PUTIN]_<fridge>)or character   facing<tv>}""";
    String after =
        """
        scenario W {
          never n: [PUTIN] | [PUTBACK] _ of <fridge> <sink> while true
        }
        script S for W {
          given all <lightswitch> of <bedroom> (1) is on
          expect at least 2 _ of <fridge> of <kitchen> is not in <sink>
          expect not (did [WASH] | [RINSE] <plate>
            then [PUTIN] _ <fridge>) or character facing <tv>
        }
        """;

    assertThat(formatted(before)).isEqualTo(after);
    assertThat(formatted(after)).isEqualTo(after);
  }

  @Test
  void keepsLineEndsWaypointsOnALineAndWhatDoesNotParse() {
    assertThat(
            formatted("path P for Q {\r\n(0,0)(1,-1)\r\n(2,2)}\r\nscript S in H {  [WALK  }  \r\n"))
        .isEqualTo(
            "path P for Q {\r\n  (0, 0) (1, -1)\r\n  (2, 2)\r\n}\r\nscript S in H {  [WALK  }  \r\n");
  }

  @Test
  void anyLayoutOfAnExampleComesToRestWithItsTokensUnchanged() throws IOException {
    Random random = new Random(1);
    List<String> blanks =
        List.of(" ", " ", "\t ", "\n", "\n\n\n", " // c\n", " /* c */ ", "\u00A0");
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".wary")).sorted().toList()) {
        String text = Files.readString(file);
        assertThat(formatted(text)).as(file.toString()).isEqualTo(text);
        for (int round = 0; round < 10; round++) {
          String scrambled =
              Lexeme.withoutComments(text).stream()
                  .map(lexeme -> lexeme.text() + blanks.get(random.nextInt(blanks.size())))
                  .collect(Collectors.joining());
          String once = formatted(scrambled);
          assertThat(Lexeme.all(once).stream().map(Lexeme::text))
              .isEqualTo(Lexeme.all(scrambled).stream().map(Lexeme::text).toList());
          assertThat(formatted(once)).isEqualTo(once);
        }
      }
    }
  }

  @Test
  void everyClauseOfTheGrammarBeginsALine() {
    for (String block : GrammarRules.blocks()) {
      for (AbstractRule clause : GrammarRules.contents(block)) {
        Class<?> type = clause.getType().getClassifier().getInstanceClass();
        // A path keeps its waypoints on the lines where they were written.
        assertThat(
                type == wary.dsl.model.Point.class
                    || WaryFormatter.CLAUSES.stream()
                        .anyMatch(known -> known.isAssignableFrom(type)))
            .as(clause.getName())
            .isTrue();
      }
    }
  }

  @Test
  void numbersAndTimesGetBlanksAroundTheirSigns() {
    String text =
        """
        scenario S { tick=10s
        fact n=-3 from -5 to 5 duration closing ( )=2min duration=1
        effect closing() sometimes sets n-=1,n=-1
        never x:closing() while n<3 and not(n>=-2) and did closing | wiping ( )
        goal g:n!=0 at end}
        plan P for S { initial state A {
        closing() after 3 tries->A after 20s->A } }
        """;

    assertThat(TextEdit.apply(text, WaryFormatter.edits(SourceDocument.ofText("test.wary", text))))
        .isEqualTo(
            """
            scenario S {
              tick = 10 s
              fact n = -3 from -5 to 5
              duration closing() = 2 min
              duration = 1
              effect closing() sometimes sets n -= 1, n = -1
              never x: closing() while n < 3 and not (n >= -2) and did closing|wiping()
              goal g: n != 0 at end
            }
            plan P for S {
              initial state A {
                closing()
                after 3 tries -> A
                after 20 s -> A
              }
            }
            """);
  }
}
