package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.fromUi;
import static wary.ui.WorkbenchDriver.onUi;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutline;
import org.junit.jupiter.api.Test;
import wary.ui.documents.DocumentProblem;
import wary.ui.editor.ParsedMarkdown;
import wary.ui.editor.StepEffects;
import wary.ui.editor.WaryTextHover;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;

class ReadingFeaturesTest extends ProjectFixture {
  private static final String USER = "import \"drip.wary\"\n\n" + EditorFixture.PLAN;

  @Test
  void eachStepsEffectStandsBesideItUntilThatIsTurnedOff() throws Exception {
    EditorFixture source =
        open(EditorFixture.MILK.replace("GRAB", "OPEN").replace("milk", "fridge"));
    IDocument text = source.document().text();
    eventually(
        () ->
            assertThat(StepEffects.byLine(text))
                .containsOnlyKeys(1, 2)
                .containsEntry(2, "the fridge is open"));

    source.replace("[OPEN]", "[WALK] <sofa> (1)\n  [OPEN]");
    eventually(
        () ->
            assertThat(StepEffects.byLine(text))
                .containsOnlyKeys(1, 2)
                .hasEntrySatisfying(2, effect -> assertThat(effect).contains("sofa")));

    WorkbenchDriver.command("wary.ui.effects");
    eventually(() -> assertThat(StepEffects.byLine(text)).isEmpty());
  }

  @Test
  void keywordsActionsAndCommentsHaveTheirColours() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);

    source.replace("script", "// first\nscript");

    eventually(
        () -> {
          assertThat(colour(source, "// first")).contains(themed("comment"));
          assertThat(colour(source, "script")).contains(themed("keyword"));
          assertThat(colour(source, "[WALK]")).contains(themed("function"));
          assertThat(colour(source, "{")).isEmpty();
        });
  }

  private static Optional<RGB> colour(EditorFixture source, String words) {
    return Optional.ofNullable(
            source.viewer().getTextWidget().getStyleRangeAtOffset(source.offset(words) + 1))
        .map(style -> style.foreground)
        .map(Color::getRGB);
  }

  private static RGB themed(String name) {
    return JFaceResources.getColorRegistry().getRGB("wary.ui.colour." + name);
  }

  @Test
  void aHoverExplainsAnAction() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);

    ParsedMarkdown shown =
        ParsedMarkdown.of(
            Objects.requireNonNull(
                new WaryTextHover()
                    .getHoverInfo2(source.viewer(), new Region(source.offset("GRAB"), 0))));

    assertThat(shown.text()).startsWith("[GRAB] <x> (1)\n\nNeeds:\n• ").doesNotContain("```", "\\");
    assertThat(shown.bold()).contains(new Region(0, "[GRAB] <x> (1)".length()));
  }

  @Test
  void aHoverTellsACounterexample() throws Exception {
    EditorFixture source = open(EditorFixture.SCENARIO + EditorFixture.PLAN);
    DocumentProblem problem =
        source.document().problems().stream()
            .filter(each -> each.diagnostic().getRelatedInformation() != null)
            .findFirst()
            .orElseThrow();

    assertThat(new WaryTextHover().getHoverInfo2(source.viewer(), problem.region()))
        .contains("puddle");
  }

  @Test
  void theOutlineFollowsEditsAndLeadsToNames() throws Exception {
    EditorFixture source = open(EditorFixture.SCENARIO + EditorFixture.PLAN);
    ContentOutline view = fromUi(() -> (ContentOutline) Ui.page().showView(IPageLayout.ID_OUTLINE));
    Tree tree = fromUi(() -> (Tree) view.getCurrentPage().getControl());

    source.replace("WipeFirst", "Mop");

    eventually(
        () ->
            assertThat(tree.getItems())
                .extracting(TreeItem::getText)
                .containsExactly("Drip  scenario", "Mop  plan"));
    onUi(() -> view.setSelection(new StructuredSelection(tree.getItem(1).getData())));
    eventually(() -> assertThat(Editors.selection(source.editor()).getText()).isEqualTo("Mop"));
  }

  @Test
  void openDefinitionCrossesAnImport() throws Exception {
    write("drip.wary", EditorFixture.SCENARIO);
    EditorFixture source = open(USER);
    eventually(() -> assertThat(colour(source, "Drip")).isPresent());
    source.caretAt("Drip");

    WorkbenchDriver.command("org.eclipse.ui.edit.text.open.hyperlink");

    eventually(
        () -> {
          ITextEditor editor = (ITextEditor) Ui.page().getActiveEditor();
          assertThat(editor.getTitle()).isEqualTo("drip.wary");
          assertThat(Editors.selection(editor).getText()).isEqualTo("Drip");
        });
  }
}
