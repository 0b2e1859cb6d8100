package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.fromUi;
import static wary.ui.WorkbenchDriver.onUi;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.workbench.Ui;

/** A Wary file in its editor. */
record EditorFixture(ITextEditor editor, OpenDocument document) {
  static final String MILK =
      """
      script FetchMilk in Apartment {
        [WALK] <milk> (1)
        [GRAB] <milk> (1)
      }
      """;
  static final String HOLE =
      """
      script Tidy in Apartment {
        description "Pick up the plate and put it in the sink."
      }
      """;
  static final String SCENARIO =
      """
      scenario Drip {
        fact dripping = true
        fact wet = true
        event puddle when dripping sets wet
        effect closing() sets not dripping
        effect wiping() sets not wet
        hazard slip: wet
      }
      """;
  static final String PLAN =
      """
      plan WipeFirst for Drip {
        initial state Dry { wiping() -> Shut }
        final state Shut { closing() }
      }
      """;

  static final String UNDRAFTED = "scenario Tap {\n  description \"A tap is running.\"\n}\n";
  static final String RULES =
      "fact running = true\nduration = 1\neffect closing() sets not running\nhazard flood: running within 3";

  /** Opens the file in whichever editor the workbench chooses for it. */
  static EditorFixture open(URI location) throws Exception {
    EditorFixture source =
        fromUi(
            () -> {
              IEditorPart editor = IDE.openEditorOnFileStore(Ui.page(), EFS.getStore(location));
              return new EditorFixture(
                  (ITextEditor) editor, DocumentRegistry.in(editor).orElseThrow());
            });
    source.awaitCheck();
    return source;
  }

  void awaitCheck() throws Exception {
    eventually(() -> assertThat(document.isChecked()).as("checked").isTrue());
  }

  String text() {
    return document.text().get();
  }

  int offset(String words) {
    assertThat(text()).contains(words);
    return text().indexOf(words);
  }

  SourceViewer viewer() {
    return (SourceViewer) editor.getAdapter(ITextViewer.class);
  }

  void caretAt(String words) throws Exception {
    onUi(() -> editor.selectAndReveal(offset(words), 0));
  }

  void replace(String old, String typed) throws Exception {
    onUi(() -> document.text().replace(offset(old), old.length(), typed));
  }

  /** Presses a key for each character, at the caret. */
  void type(String characters) throws Exception {
    for (char typed : characters.replace('\n', SWT.CR).toCharArray()) {
      Event key = new Event();
      key.character = typed;
      key.keyCode = Character.toLowerCase(typed);
      onUi(() -> viewer().getTextWidget().notifyListeners(SWT.KeyDown, key));
    }
  }

  void undo() throws Exception {
    onUi(() -> viewer().doOperation(ITextOperationTarget.UNDO));
  }

  List<Annotation> annotations() {
    List<Annotation> all = new ArrayList<>();
    viewer().getAnnotationModel().getAnnotationIterator().forEachRemaining(all::add);
    return all;
  }

  /** Returns the texts that are underlined as errors. */
  List<String> squiggles() {
    return annotations().stream()
        .filter(annotation -> annotation.getType().endsWith(".error"))
        .map(viewer().getAnnotationModel()::getPosition)
        .map(place -> text().substring(place.offset, place.offset + place.length))
        .toList();
  }

  List<IMarker> markers() throws CoreException {
    return ProjectFixture.markers(document.file().orElseThrow());
  }
}
