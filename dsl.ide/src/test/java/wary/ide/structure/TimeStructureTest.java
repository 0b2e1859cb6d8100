package wary.ide.structure;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.edits.TextEdit;
import wary.ide.documents.TextWithCursor;
import wary.ide.navigation.NameNavigator;
import wary.operations.FrontEnd;
import wary.operations.Operations;

/** Tests the outline, colours and rename on numbers, durations and timeouts. */
class TimeStructureTest {
  private static final String TEXT =
      """
      action airing
      scenario S {
        object window
        fact smoke = 5 from 0 to 9
        fact lit = true
        duration airing(window) = 2
        effect airing(window) sometimes sets smoke -= 1
        goal g: smoke < 3 and did airing(window) at end
      }
      plan P for S {
        initial state A { airing(window) when smoke<3 -> Done after 3 tries -> Done }
        final state Done { }
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"airing", "window", "smoke", "Done"})
  void aRenameReachesEveryClause(String name) {
    TextWithCursor source = TextWithCursor.of(TEXT);
    NameNavigator navigator =
        new NameNavigator(
            source.input(), TEXT.lastIndexOf(name), List.of(), new Operations(FrontEnd.SILENT));

    assertThat(TextEdit.apply(TEXT, navigator.rename("other").get(source.input())))
        .isEqualTo(TEXT.replace(name, "other"));
  }

  @Test
  void theOutlineTellsNumbersFromTruths() {
    assertThat(OutlineProvider.symbols(TextWithCursor.of(TEXT).parsed()).get(1).getChildren())
        .extracting(DocumentSymbol::getKind)
        .containsSequence(SymbolKind.Number, SymbolKind.Boolean);
  }

  @Test
  void theOutlineShowsRangesDurationsFailuresAndDeadlines() {
    assertThat(OutlineProvider.symbols(TextWithCursor.of(TEXT).parsed()).get(1).getChildren())
        .map(symbol -> symbol.getName() + ": " + symbol.getDetail())
        .containsExactly(
            "window: object",
            "smoke: fact from 0 to 9",
            "lit: fact",
            "duration airing(window): 2",
            "effect airing(window): may fail",
            "g: goal at end");
  }

  @Test
  void aUnitIsColouredWithItsNumberAndAKeywordThatIsANameAsAName() {
    List<Integer> data =
        SemanticTokenProvider.of(
                TextWithCursor.of("scenario S { tick = 1 min duration = 2 s fact tick = true }")
                    .parsed())
            .getData();

    assertThat(Lists.partition(data, 5))
        .extracting(token -> SemanticTokenProvider.legend().getTokenTypes().get(token.get(3)))
        .containsExactly(
            "keyword",
            "type",
            "keyword",
            "number",
            "number",
            "keyword",
            "number",
            "number",
            "keyword",
            "property",
            "keyword");
  }
}
