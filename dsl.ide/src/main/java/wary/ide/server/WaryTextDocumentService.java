package wary.ide.server;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.formatter.WaryFormatter;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.Positions;
import wary.ide.commands.CodeActionProvider;
import wary.ide.completion.CompletionProvider;
import wary.ide.documents.OpenDocuments;
import wary.ide.documents.QueryRunner;
import wary.ide.documents.RecoveredDocument;
import wary.ide.hover.HoverProvider;
import wary.ide.hover.InlayHintProvider;
import wary.ide.navigation.NameNavigator;
import wary.ide.structure.OutlineProvider;
import wary.ide.structure.SemanticTokenProvider;
import wary.operations.Operations;
import wary.runtime.text.Span;

/** Hands each request about one document to the feature that answers it. */
final class WaryTextDocumentService implements TextDocumentService {
  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final QueryRunner queries;

  WaryTextDocumentService(ClientConnection editor, OpenDocuments documents, QueryRunner queries) {
    this.editor = editor;
    this.documents = documents;
    this.queries = queries;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    documents.update(DocumentSnapshot.open(item.getUri(), item.getVersion(), item.getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    DocumentSnapshot before = documents.current(params.getTextDocument().getUri()).orElse(null);
    if (before == null) {
      return;
    }
    SourceDocument input = before.input();
    for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
      String text = change.getText();
      if (change.getRange() != null) {
        Span span = Positions.span(input.source(), change.getRange());
        text = TextEdit.apply(input.text(), List.of(new TextEdit(span, text)));
      }
      input = input.withText(text);
    }
    documents.update(
        new DocumentSnapshot(before.uri(), params.getTextDocument().getVersion(), input));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {}

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    List<String> only = params.getContext() == null ? null : params.getContext().getOnly();
    if (only != null
        && !only.contains(CodeActionKind.QuickFix)
        && !only.contains(CodeActionKind.Empty)) {
      return CompletableFuture.completedFuture(List.of());
    }
    return queries.onReport(
        params.getTextDocument(),
        (checked, operations) ->
            new QuickFixCommands(editor, documents)
                .fit(
                    CodeActionProvider.quickFixes(checked, params.getRange(), editor),
                    checked.document()));
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return queries.onReport(
        params.getTextDocument(), (checked, operations) -> CodeActionProvider.lenses(checked));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return queries.onText(
        params.getTextDocument(),
        (document, operations) -> {
          int offset = document.offset(params.getPosition());
          boolean snippets = editor.settings().supportsSnippets();
          return Either.forLeft(
              CompletionProvider.at(offset, document.input(), operations, snippets).stream()
                  .map(editor.settings().support()::fit)
                  .toList());
        });
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return queries.onReport(
        params.getTextDocument(),
        (checked, operations) -> {
          RecoveredDocument recovered = RecoveredDocument.of(checked.report(), operations);
          int offset = checked.document().offset(params.getPosition());
          return HoverProvider.at(offset, recovered.document(), recovered.report(), operations)
              .map(editor.settings().support()::fit)
              .orElse(null);
        });
  }

  @Override
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return queries.onReport(
        params.getTextDocument(),
        (checked, operations) -> {
          if (!editor.wantsHints()) {
            return List.of();
          }
          RecoveredDocument recovered = RecoveredDocument.of(checked.report(), operations);
          Span shown = Positions.span(recovered.document().text(), params.getRange());
          return InlayHintProvider.within(shown, recovered.document(), recovered.report());
        });
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return queries.onText(
        params.getTextDocument(),
        (document, operations) -> SemanticTokenProvider.of(parsed(document, operations)));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return queries.onText(
        params.getTextDocument(),
        (document, operations) ->
            editor
                .settings()
                .support()
                .fit(OutlineProvider.symbols(parsed(document, operations)), document.uri()));
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return queries.onText(
        params.getTextDocument(),
        (document, operations) -> OutlineProvider.folds(document.input().source()));
  }

  @Override
  public CompletableFuture<List<? extends org.eclipse.lsp4j.TextEdit>> formatting(
      DocumentFormattingParams params) {
    return queries.onText(
        params.getTextDocument(),
        (document, operations) ->
            ClientConnection.toProtocol(document, WaryFormatter.edits(document.input())));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return navigate(
        params,
        (document, names) ->
            Either.forLeft(
                names.definition().stream().map(place -> location(document, place)).toList()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    boolean withDeclaration =
        params.getContext() == null || params.getContext().isIncludeDeclaration();
    return navigate(
        params,
        (document, names) ->
            names.references().stream()
                .filter(place -> withDeclaration || !place.declares())
                .map(place -> location(document, place))
                .toList());
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return navigate(
        params,
        (document, names) ->
            names.highlights().stream().map(place -> highlight(document, place)).toList());
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return navigate(
        params, (document, names) -> Either3.forFirst(document.range(names.prepareRename())));
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return navigate(
        params,
        (document, names) -> {
          Map<DocumentSnapshot, List<TextEdit>> edits = new HashMap<>();
          names
              .rename(params.getNewName())
              .forEach((input, own) -> edits.put(documents.snapshotOf(input, document), own));
          return editor.workspaceEdit(edits);
        });
  }

  private <T> CompletableFuture<T> navigate(
      TextDocumentPositionParams params, BiFunction<DocumentSnapshot, NameNavigator, T> query) {
    return queries.onText(
        params.getTextDocument(),
        (document, operations) -> {
          int offset = document.offset(params.getPosition());
          List<Path> roots = editor.settings().roots();
          return query.apply(
              document, new NameNavigator(document.input(), offset, roots, operations));
        });
  }

  private static DocumentHighlight highlight(DocumentSnapshot document, NameNavigator.Place place) {
    return new DocumentHighlight(
        document.range(place.span()),
        place.declares() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read);
  }

  private Location location(DocumentSnapshot from, NameNavigator.Place place) {
    DocumentSnapshot holder = documents.snapshotOf(place.input(), from);
    return new Location(holder.uri(), holder.range(place.span()));
  }

  private static ParsedDocument parsed(DocumentSnapshot document, Operations operations) {
    return ParsedDocument.of(document.input(), operations.files());
  }
}
