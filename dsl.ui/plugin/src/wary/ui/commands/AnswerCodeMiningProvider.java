package wary.ui.commands;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.swt.events.MouseEvent;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.Ui;

/** Shows the server's code lenses as links above each answer. */
public final class AnswerCodeMiningProvider extends AbstractCodeMiningProvider {
  private static final String DRAFT = "wary.draft";

  /**
   * Holds each answer's last commands. An answer has no lenses while it does not parse, and the
   * text would jump if its line of links came and went as the user types.
   */
  private final Map<String, List<Command>> lastCommands = new ConcurrentHashMap<>();

  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    return DocumentRegistry.of(viewer.getDocument())
        .map(this::of)
        .orElseGet(() -> CompletableFuture.completedFuture(List.of()));
  }

  private CompletableFuture<List<? extends ICodeMining>> of(OpenDocument document) {
    return document
        .request(server -> server.codeLens(new CodeLensParams(document.id())))
        .<List<Either<SymbolInformation, DocumentSymbol>>, List<? extends ICodeMining>>thenCombine(
            document.request(
                server -> server.documentSymbol(new DocumentSymbolParams(document.id()))),
            (lenses, symbols) ->
                lenses == null || symbols == null
                    ? List.of()
                    : minings(document, lenses, symbols.stream().map(Either::getRight).toList()))
        .exceptionally(error -> List.of());
  }

  private List<ICodeMining> minings(
      OpenDocument document, List<? extends CodeLens> lenses, List<DocumentSymbol> declarations) {
    Map<String, List<Command>> offered =
        lenses.stream()
            .map(CodeLens::getCommand)
            .distinct()
            .collect(Collectors.groupingBy(AnswerCodeMiningProvider::nameIn));
    lastCommands.putAll(offered);
    lastCommands
        .keySet()
        .retainAll(declarations.stream().map(DocumentSymbol::getName).collect(Collectors.toSet()));
    Stream<CodeLens> kept =
        declarations.stream()
            .filter(declaration -> !offered.containsKey(declaration.getName()))
            .flatMap(
                declaration ->
                    lastCommands.getOrDefault(declaration.getName(), List.of()).stream()
                        // A scenario loses its Draft for good once it has rules.
                        .filter(command -> !command.getCommand().equals(DRAFT))
                        .map(command -> new CodeLens(declaration.getRange(), command, null)));
    return Stream.concat(lenses.stream(), kept)
        .flatMap(lens -> mining(document, lens).stream())
        .toList();
  }

  /** Returns the name of the declaration that a code lens's command is for. */
  private static String nameIn(Command command) {
    return ((JsonPrimitive) command.getArguments().get(1)).getAsString();
  }

  private static void start(OpenDocument document, CodeLens lens) {
    Command command = lens.getCommand();
    // A lens names the kind only if answers share a name.
    String kind =
        command.getArguments().size() > 2
            ? ((JsonObject) command.getArguments().get(2)).get("kind").getAsString()
            : null;
    ServerProtocol.Target target =
        new ServerProtocol.Target(nameIn(command), kind, lens.getRange());
    new AnswerJob(command.getCommand(), target, Ui.page().getActiveEditor(), document.uri())
        .start();
  }

  private Optional<ICodeMining> mining(OpenDocument document, CodeLens lens) {
    Command command = lens.getCommand();
    Consumer<MouseEvent> click = event -> start(document, lens);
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
      // The text has become shorter meanwhile, and Eclipse will ask again.
      return Optional.empty();
    }
  }
}
