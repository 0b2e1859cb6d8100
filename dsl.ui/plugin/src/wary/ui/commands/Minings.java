package wary.ui.commands;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.swt.events.MouseEvent;
import wary.ui.documents.OpenDocument;
import wary.ui.documents.OpenDocuments;

/** The server's code lenses, as links above each answer. */
public final class Minings extends AbstractCodeMiningProvider {
  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    return OpenDocuments.of(viewer.getDocument())
        .map(this::of)
        .orElseGet(() -> CompletableFuture.completedFuture(List.of()));
  }

  private CompletableFuture<List<? extends ICodeMining>> of(OpenDocument document) {
    return document
        .ask(server -> server.codeLens(new CodeLensParams(document.id())))
        .handle(
            (lenses, error) ->
                lenses == null
                    ? List.of()
                    : lenses.stream().flatMap(lens -> mining(document, lens).stream()).toList());
  }

  private Optional<ICodeMining> mining(OpenDocument document, CodeLens lens) {
    Command command = lens.getCommand();
    String name = ((JsonPrimitive) command.getArguments().get(1)).getAsString();
    Consumer<MouseEvent> click =
        event ->
            AnswerJob.start(
                command.getTitle().toLowerCase(Locale.ROOT) + " " + name,
                command.getCommand(),
                document.uri(),
                answers ->
                    answers.stream()
                        .filter(answer -> answer.name().equals(name))
                        .limit(1)
                        .toList());
    try {
      ICodeMining mining =
          new LineHeaderCodeMining(
              lens.getRange().getStart().getLine(), document.text(), this, click) {
            @Override
            public String getLabel() {
              return command.getTitle();
            }
          };
      return Optional.of(mining);
    } catch (BadLocationException e) {
      // The text has become shorter meanwhile, and will be asked about again.
      return Optional.empty();
    }
  }
}
