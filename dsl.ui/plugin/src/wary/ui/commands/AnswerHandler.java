package wary.ui.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.lsp4j.Position;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.OpenDocument;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ConsoleLinks;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** Starts a command on the declaration at the caret. Between declarations, it asks which. */
public final class AnswerHandler extends EditorHandler {
  @Override
  protected void execute(ExecutionEvent event, ITextEditor editor, OpenDocument document) {
    // The command wary.ui.run calls the server's wary.run, and so on.
    String word = event.getCommand().getId().substring(Ui.PLUGIN.length() + 1);
    withTarget(
        word,
        editor,
        document,
        target -> {
          if (word.equals("export")) {
            export(document, target);
          } else {
            new AnswerJob("wary." + word, target, editor, document.uri()).start();
          }
        });
  }

  private static void withTarget(
      String word,
      ITextEditor editor,
      OpenDocument document,
      Consumer<ServerProtocol.Target> action) {
    Position caret = document.position(Editors.selection(editor).getOffset());
    document.requestForUser(
        word,
        server ->
            server.targets(new ServerProtocol.TargetsParams(document.id(), caret, "wary." + word)),
        found -> {
          if (found.refusal() != null) {
            WaryConsole.showResult(
                false, found.refusal(), List.of(ConsoleLinks.toPlace(document.uri(), caret)));
          } else {
            choose(
                    "Choose what to " + word + ":",
                    found.targets(),
                    each -> each.name() + " (" + each.kind() + ")")
                .ifPresent(action);
          }
        });
  }

  private static void export(OpenDocument document, ServerProtocol.Target target) {
    document.requestForUser(
        "export",
        server -> server.exportFormats(new ServerProtocol.FormatsParams(target.kind())),
        formats ->
            choose(
                    "Export " + target.name() + ", beside its file, as:",
                    formats,
                    each -> each.name() + " (." + each.extension() + ")")
                .ifPresent(format -> new ExportJob(document, target, format.name()).start()));
  }

  private static <T> Optional<T> choose(
      String question, List<T> choices, Function<T, String> label) {
    if (choices.size() == 1) {
      return Optional.of(choices.get(0));
    }
    ElementListSelectionDialog dialog =
        new ElementListSelectionDialog(Ui.shell(), new LabelProvider());
    dialog.setTitle("Wary");
    dialog.setMessage(question);
    dialog.setHelpAvailable(false);
    dialog.setSize(50, 8);
    dialog.setElements(choices.stream().map(label).toArray());
    return dialog.open() == Window.OK
        ? choices.stream()
            .filter(each -> label.apply(each).equals(dialog.getFirstResult()))
            .findFirst()
        : Optional.empty();
  }
}
