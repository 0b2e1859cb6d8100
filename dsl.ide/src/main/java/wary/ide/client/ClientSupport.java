package wary.ide.client;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionItemKindCapabilities;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.SymbolKindCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Says which of the protocol's newer forms a client reads, and puts answers into older ones. */
public record ClientSupport(TextDocumentClientCapabilities declared) {
  public boolean codeActionLiterals() {
    return Optional.ofNullable(declared.getCodeAction())
        .map(CodeActionCapabilities::getCodeActionLiteralSupport)
        .isPresent();
  }

  public boolean prepareRename() {
    return Optional.ofNullable(declared.getRename())
        .map(RenameCapabilities::getPrepareSupport)
        .orElse(false);
  }

  public Hover fit(Hover hover) {
    Optional<List<String>> formats =
        Optional.ofNullable(declared.getHover()).map(HoverCapabilities::getContentFormat);
    if (!prefersMarkdown(formats)) {
      String text = PlainText.of(hover.getContents().getRight().getValue());
      hover.setContents(new MarkupContent(MarkupKind.PLAINTEXT, text));
    }
    return hover;
  }

  public CompletionItem fit(CompletionItem item) {
    Optional<CompletionCapabilities> completion = Optional.ofNullable(declared.getCompletion());
    Optional<List<String>> formats =
        completion
            .map(CompletionCapabilities::getCompletionItem)
            .map(CompletionItemCapabilities::getDocumentationFormat);
    if (item.getDocumentation() != null && !prefersMarkdown(formats)) {
      item.setDocumentation(PlainText.of(item.getDocumentation().getRight().getValue()));
    }
    // A client that lists its kinds promises to cope with any other.
    boolean takesAnyKind =
        completion
            .map(CompletionCapabilities::getCompletionItemKind)
            .map(CompletionItemKindCapabilities::getValueSet)
            .isPresent();
    if (!takesAnyKind && item.getKind().compareTo(CompletionItemKind.Reference) > 0) {
      item.setKind(CompletionItemKind.Value);
    }
    return item;
  }

  public List<Either<SymbolInformation, DocumentSymbol>> fit(
      List<DocumentSymbol> symbols, String uri) {
    Optional<DocumentSymbolCapabilities> outline =
        Optional.ofNullable(declared.getDocumentSymbol());
    if (outline
        .map(DocumentSymbolCapabilities::getSymbolKind)
        .map(SymbolKindCapabilities::getValueSet)
        .isEmpty()) {
      symbols.forEach(ClientSupport::useOldKinds);
    }
    if (outline
        .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
        .orElse(false)) {
      return symbols.stream().map(Either::<SymbolInformation, DocumentSymbol>forRight).toList();
    }
    return flattened(symbols, uri, null)
        .map(Either::<SymbolInformation, DocumentSymbol>forLeft)
        .toList();
  }

  /** A client lists its formats in the order that it prefers them. */
  private static boolean prefersMarkdown(Optional<List<String>> formats) {
    return formats.orElse(List.of()).indexOf(MarkupKind.MARKDOWN) == 0;
  }

  private static void useOldKinds(DocumentSymbol symbol) {
    if (symbol.getKind().compareTo(SymbolKind.Array) > 0) {
      symbol.setKind(SymbolKind.Field);
    }
    children(symbol).forEach(ClientSupport::useOldKinds);
  }

  @SuppressWarnings("deprecation") // Only this form is left for a client without nested symbols.
  private static Stream<SymbolInformation> flattened(
      List<DocumentSymbol> symbols, String uri, @Nullable String container) {
    return symbols.stream()
        .flatMap(
            symbol ->
                Stream.concat(
                    Stream.of(
                        new SymbolInformation(
                            symbol.getName(),
                            symbol.getKind(),
                            new Location(uri, symbol.getRange()),
                            container)),
                    flattened(children(symbol), uri, symbol.getName())));
  }

  private static List<DocumentSymbol> children(DocumentSymbol symbol) {
    return Objects.requireNonNullElse(symbol.getChildren(), List.of());
  }
}
