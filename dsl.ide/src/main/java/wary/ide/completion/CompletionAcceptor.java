package wary.ide.completion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import wary.dsl.edits.BlockEdits;
import wary.ide.client.Positions;
import wary.ide.hover.StepHovers;
import wary.runtime.home.actions.Action;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.text.LowerCaseEnum;

/** Collects completions, which the editor shows in the order that they were added. */
final class CompletionAcceptor {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{\\d+:([^}]*)}|\\$\\d");

  private final CompletionContext context;
  private final boolean supportsSnippets;
  private final Map<String, CompletionItem> items = new LinkedHashMap<>();

  CompletionAcceptor(CompletionContext context, boolean supportsSnippets) {
    this.context = context;
    this.supportsSnippets = supportsSnippets;
  }

  /** Adds a completion, unless there is already one with that label. */
  CompletionItem add(String label, CompletionItemKind kind, String detail, String snippet) {
    CompletionItem item = new CompletionItem(label);
    item.setKind(kind);
    item.setDetail(detail.isEmpty() ? null : detail);
    item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
    // An editor lets Enter pass if plain text is already written in full, but never a snippet.
    boolean isSnippet = supportsSnippets && PLACEHOLDER.matcher(snippet).find();
    item.setInsertTextFormat(isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
    String inserted =
        isSnippet
            ? snippet
            : BlockEdits.indented(
                PLACEHOLDER.matcher(snippet).replaceAll("$1"),
                context.text.lineEnd(context.offset),
                context.text.indent(context.offset));
    item.setTextEdit(
        Either.forLeft(new TextEdit(Positions.range(context.text, context.replaced), inserted)));
    items.putIfAbsent(label, item);
    return item;
  }

  void names(Stream<String> names, CompletionItemKind kind, String detail) {
    names.forEach(name -> add(name, kind, detail, name));
  }

  void thing(HouseState house, Thing thing, ObjectRef ref) {
    String place = thing.isRoom() ? "a room" : Locations.phrase(house, thing);
    add(ref.toString(), CompletionItemKind.Variable, place, ref.toString());
  }

  void action(Action action, String label, String detail, String inserted) {
    add(label, CompletionItemKind.Function, detail, inserted)
        .setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, StepHovers.documentation(action)));
  }

  void keywords(String... words) {
    names(Stream.of(words), CompletionItemKind.Keyword, "");
  }

  void values(LowerCaseEnum[] constants) {
    names(LowerCaseEnum.words(constants).stream(), CompletionItemKind.EnumMember, "");
  }

  /** Adds snippets, each labelled with its leading keywords. */
  void snippets(String... snippets) {
    for (String snippet : snippets) {
      snippet(snippet.replaceFirst("(?s) [^a-z].*", ""), snippet);
    }
  }

  void snippet(String label, String snippet) {
    add(
        label,
        CompletionItemKind.Snippet,
        PLACEHOLDER.matcher(snippet).replaceAll("$1").replaceAll("\\s+", " "),
        snippet);
  }

  List<CompletionItem> items() {
    return List.copyOf(items.values());
  }
}
