package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.exporters.Theme;
import wary.dsl.formatter.WaryFormatter;
import wary.dsl.grammar.Lexeme;
import wary.dsl.validation.report.Report;
import wary.ide.completion.CompletionProvider;
import wary.ide.documents.RecoveredDocument;
import wary.ide.documents.TextWithCursor;
import wary.ide.hover.HoverProvider;
import wary.ide.hover.InlayHintProvider;
import wary.ide.navigation.NameNavigator;
import wary.ide.structure.OutlineProvider;
import wary.ide.structure.SemanticTokenProvider;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.assist.PreviewPicture;
import wary.operations.options.CheckOptions;
import wary.runtime.testing.Sampling;
import wary.runtime.text.Span;

/** Tests the features that only read: hovers, hints, colours, the outline and pictures. */
class ReadOnlyFeaturesTest {
  private static final String DRIP =
      """
      scenario Drip {
        fact wet = true
        effect wiping() sets not wet
        hazard slip: wet
      }
      plan Good for Drip { initial final state S { wiping() } }
      plan Bad for Drip { initial state A { -> B } final state B { } }
      """;
  private static final String MILK =
      "script S in Apartment {\n  [WALK] <fridge> (1)\n  [OPEN] <fridge> (1)\n  [SIT] <fridge> (1)\n}\n";
  private static final String HALL =
      "problem H { start (0, 0) goal (4, 0) robot radius 0.1 obstacle box circle (2, 2) radius 0.5 velocity (0, -1) }\npath P for H { (0, 0) (4, 0) }";

  private static String hover(String text, String marked) {
    TextWithCursor source = TextWithCursor.of(text.replace(marked.replace("$0", ""), marked));
    return HoverProvider.at(
            source.offset(), source.parsed(), source.report(), new Operations(FrontEnd.SILENT))
        .orElseThrow()
        .getContents()
        .getRight()
        .getValue();
  }

  private static PreviewPicture picture(String text) {
    TextWithCursor source = TextWithCursor.of(text);
    return PreviewPicture.at(
        source.offset(), PreviewPicture.View.PLAIN, source.parsed(), source.report());
  }

  @Test
  void hoversTellOfActionsObjectsHazardsAndSegments() {
    assertThat(hover(MILK, "[OP$0EN]")).contains("x is closed", "**Here:** the fridge is open");
    assertThat(hover(MILK, "[OPEN] <fr$0idge>"))
        .contains("Before this step", "it is closed", "in the kitchen", "is near it");
    assertThat(hover(MILK, "[SIT] <fr$0idge>")).contains("it is open");
    assertThat(hover(DRIP, "sl$0ip"))
        .contains("**Good** violates it in no run", "**Bad** can violate it", "tick 2, B");
    assertThat(hover(DRIP, "{ wip$0ing")).contains("effect wiping() sets not wet");
    assertThat(hover(HALL, "(4, $00) }")).contains("4 long", "Clearance 0.8552, from box");
    String walker =
        "problem P { start (0, 0) goal (0, 0) obstacle o circle (3, 3) radius 1 via (3, 4) (3, 5) }";
    assertThat(hover(walker, "(3, $05)")).contains("here at time 2, and then stays");
  }

  @Test
  void aUsersTextIsNoMarkup() {
    assertThat(hover("action poke description \"![x](http://a) <b>\"", "po$0ke"))
        .contains("\\!\\[x\\](http://a) \\<b\\>");
  }

  @Test
  void hintsSayWhatEachStepThatRunsChanges() {
    TextWithCursor source = TextWithCursor.of(MILK + DRIP);

    assertThat(
            InlayHintProvider.within(
                new Span(0, source.input().text().length()), source.parsed(), source.report()))
        .extracting(hint -> hint.getPosition().getLine() + " " + hint.getLabel().getLeft())
        .containsExactly("1 in the kitchen, at the fridge", "2 the fridge is open", "10 not wet");
  }

  @Test
  void aKeywordThatIsANameIsColouredAsOne() {
    List<Integer> data =
        SemanticTokenProvider.of(
                TextWithCursor.of("/* a\nb */ scenario S { fact start = true }").parsed())
            .getData();

    assertThat(
            IntStream.range(0, data.size() / 5)
                .mapToObj(
                    token ->
                        SemanticTokenProvider.legend()
                            .getTokenTypes()
                            .get(data.get(5 * token + 3))))
        .containsExactly("comment", "comment", "keyword", "type", "keyword", "property", "keyword");
    assertThat(data.subList(5, 13)).containsExactly(1, 0, 4, 1, 0, 0, 5, 8);
  }

  @Test
  void anUnderscoreIsColouredAsAnObjectUnlessItIsAName() {
    List<Integer> data =
        SemanticTokenProvider.of(
                TextWithCursor.of("scenario S { fact _ = all _ of <a> is on }").parsed())
            .getData();
    List<String> types = SemanticTokenProvider.legend().getTokenTypes();

    assertThat(IntStream.range(3, data.size() / 5).mapToObj(at -> types.get(data.get(5 * at + 3))))
        .containsExactly(
            "property", "keyword", "variable", "keyword", "variable", "keyword", "enumMember");
  }

  @Test
  void theOutlineAndFoldsKeepABrokenDeclaration() {
    TextWithCursor source =
        TextWithCursor.of("// a\n// b\n" + DRIP + "script Half in Apartment {\n  [WALK\n}");
    List<DocumentSymbol> symbols = OutlineProvider.symbols(source.parsed());

    assertThat(symbols)
        .extracting(DocumentSymbol::getName)
        .containsExactly("Drip", "Good", "Bad", "Half");
    assertThat(symbols.get(0).getChildren())
        .extracting(DocumentSymbol::getName)
        .containsExactly("wet", "slip");
    assertThat(OutlineProvider.folds(source.input().source()))
        .extracting(fold -> fold.getStartLine() + "-" + fold.getEndLine())
        .containsExactly("0-1", "2-5", "9-10");
  }

  @Test
  void aPictureFollowsTheCursorAndLeadsBackToTheText() {
    assertThat(picture(MILK.replace("[OPEN]", "$0[OPEN]")).svg())
        .contains("After step 2", "the fridge is open");
    assertThat(picture("$0" + MILK).svg()).contains("At step 3", "failed at step 3");
    assertThat(picture("$0" + DRIP).name()).isEqualTo("Good");
    assertThat(picture(DRIP.replace("state B", "state $0B")).parts().get("state-1").start())
        .isEqualTo(DRIP.indexOf("B { }"));
    assertThat(picture(HALL + "$0").parts())
        .containsOnlyKeys("start", "goal", "obstacle-box", "waypoint-0", "waypoint-1");
    assertThat(picture(HALL + "$0").withTheme(Theme.DARK).svg())
        .doesNotContain("\"#fff\"", "#2f3b4a");
    assertThat(
            picture(
                    "script S in H { $0[WALK] <mug> (1) } house H { room <den> { <box> { in <mug> } } }")
                .svg())
        .contains("schematic", ">box<")
        .doesNotContain("NaN");
    assertThat(picture("script S in Apartment { [WALK$0 }").note()).contains("syntax error");
  }

  @Test
  void aWaypointDroppedWhereItIsStaysThere() {
    Matcher dot =
        Pattern.compile("cx=\"(.*?)\" cy=\"(.*?)\"[^>]*waypoint-1")
            .matcher(picture(HALL + "$0").svg().replace("><", ">\n<"));
    assertThat(dot.find()).isTrue();

    assertThat(
            PreviewPicture.moveWaypoint(
                    TextWithCursor.of(HALL).report().answers().get(0),
                    1,
                    Double.parseDouble(dot.group(1)),
                    Double.parseDouble(dot.group(2)))
                .orElseThrow()
                .replacement())
        .isEqualTo("(4, 0)");
  }

  static Stream<Path> examples() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      return files.filter(file -> file.toString().endsWith(".wary")).toList().stream();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  @Execution(ExecutionMode.CONCURRENT)
  void noFeatureFailsOnAnExampleThatIsCutOffAtAnyToken(Path example) throws IOException {
    String whole = Files.readString(example);
    Operations operations = new Operations(FrontEnd.SILENT);
    for (Lexeme last : Sampling.of(Lexeme.all(whole))) {
      int end = last.span().end();
      for (String text : List.of(whole.substring(0, end), whole)) {
        SourceDocument input = SourceDocument.ofText("cut.wary", text);
        ParsedDocument parsed = ParsedDocument.of(input, FileAccess.DISK);
        Report report = operations.check(input, CheckOptions.DEFAULT).report();
        CompletionProvider.at(end, input, operations, true);
        HoverProvider.at(end, parsed, report, operations);
        InlayHintProvider.within(new Span(0, end), parsed, report);
        OutlineProvider.symbols(parsed);
        OutlineProvider.folds(input.source());
        new NameNavigator(input, end, List.of(), operations).definition();
        if (!text.equals(whole) || last.is("{")) {
          PreviewPicture.at(end, PreviewPicture.View.PLAIN, parsed, report);
        }
        assertThat(SemanticTokenProvider.of(parsed).getData()).allMatch(number -> number >= 0);
        assertThat(TextEdit.apply(text, WaryFormatter.edits(input)).replaceAll("\\s", ""))
            .isEqualTo(text.replaceAll("\\s", ""));
      }
    }
  }

  @Test
  void aRuleTellsOfTheScriptsThatAreHeldToIt() {
    assertThat(
            hover(
                "scenario V { never noise: [WALK] } scenario W { include V } script S for W { [WALK] <tv> (1) }",
                "no$0ise"))
        .contains("**S** can violate it");
  }

  @Test
  void aHalfTypedStepLeavesTheOthersTheirHints() {
    TextWithCursor source =
        TextWithCursor.of("script S in Apartment {\n  [WALK] <tv> (1)\n  [SIT\n}");
    RecoveredDocument recovered =
        RecoveredDocument.of(source.report(), new Operations(FrontEnd.SILENT));

    assertThat(
            InlayHintProvider.within(
                new Span(0, source.input().text().length()),
                recovered.document(),
                recovered.report()))
        .hasSize(1);
  }
}
