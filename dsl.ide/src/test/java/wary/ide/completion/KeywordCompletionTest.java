package wary.ide.completion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;
import wary.dsl.WaryStandaloneSetup;
import wary.dsl.document.SourceDocument;
import wary.dsl.grammar.Lexeme;
import wary.operations.FrontEnd;
import wary.operations.Operations;

/** Holds the keywords that completion offers to the grammar. */
class KeywordCompletionTest {
  private static final String EVERY_KEYWORD =
      """
      import "other.wary"
      action airing
      house Graph from "graph.json"
      house Flat {
        description "A flat."
        room <den> {
          doorway at (0, 1) width 1
          <desk> at (0, 0) size (1, 1) is clean has surfaces near <tv> facing <tv> {
            on <mug>
          }
        }
      }
      script Off in Apartment {
        numbering ids
        target unity
        given <tv> is on
        expect character holds <mug>
        expect all <mug> of <kitchen> is clean and at least 2 <mug> is dirty
        expect did [WALK] then [SIT]
      }
      problem Across {
        bounds (0, 0) (9, 9)
        start (0, 0)
        goal (1, 2) tolerance 0.1 velocity (0, 1)
        robot radius 0.2
        step min 0.1 max 2
        obstacle wall polygon (0, 0) (1, 0) (1, 1)
        obstacle cat circle (3, 3) radius 1 via (3, 4)
        clearance 0.1
        map "floor.yaml"
      }
      path Direct for Across {
      }
      scenario Smoke {
        include Other
        level 2
        photo "smoke.jpg"
        tick = 10 s
        duration = 1
        fact litres = 3 from 0 to 9
        effect wiping() sometimes sets wet
        goal dry: not wet at end
        person cook
        animal cat
        object pan
        fact smoky = unknown
        fact lit = true
        fact wet = false
        event clears when smoky eventually sets not smoky
        effect airing() when lit or wet sets not smoky
        sensor checking(pan) = smoky
        hazard choke: smoky and lit within 3
        never burn: lifting(pan) while lit
      }
      plan Air for Smoke {
        condition seen = checking(pan)
        routine open {
        }
        initial state A {
          do open
          run Off
          follow Direct
          when seen -> A
          after 3 tries -> B
          else -> B
        }
        final state B {
        }
      }
      """;

  @Test
  void everyKeywordIsOfferedWhereItCanStand() {
    IGrammarAccess access =
        new WaryStandaloneSetup()
            .createInjectorAndDoEMFRegistration()
            .getInstance(IGrammarAccess.class);
    Set<String> missing = new TreeSet<>(GrammarUtil.getAllKeywords(access.getGrammar()));
    missing.removeIf(keyword -> !keyword.matches("[a-z]+"));
    for (Lexeme word : Lexeme.withoutComments(EVERY_KEYWORD)) {
      if (missing.contains(word.text())) {
        missing.removeAll(wordsOfferedAt(word.span().start()));
      }
    }
    assertThat(missing).isEmpty();
  }

  /** Cuts the line off at an offset, and returns the words of the keywords and snippets offered. */
  private static List<String> wordsOfferedAt(int offset) {
    String text =
        EVERY_KEYWORD.substring(0, offset)
            + EVERY_KEYWORD.substring(EVERY_KEYWORD.indexOf('\n', offset));
    SourceDocument document = SourceDocument.ofText("test.wary", text);
    return CompletionProvider.at(offset, document, new Operations(FrontEnd.SILENT), false).stream()
        .filter(
            item ->
                item.getKind() == CompletionItemKind.Keyword
                    || item.getKind() == CompletionItemKind.Snippet)
        .flatMap(item -> Arrays.stream(item.getTextEdit().getLeft().getNewText().split("\\W+")))
        .toList();
  }
}
