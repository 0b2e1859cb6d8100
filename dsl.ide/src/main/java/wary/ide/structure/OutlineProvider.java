package wary.ide.structure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Doorway;
import wary.dsl.model.Duration;
import wary.dsl.model.Effect;
import wary.dsl.model.Entities;
import wary.dsl.model.Fact;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.Item;
import wary.dsl.model.MapFile;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Room;
import wary.dsl.model.TickLength;
import wary.dsl.scoping.NamedElements;
import wary.ide.client.Positions;
import wary.ide.documents.NameOccurrence;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Provides a document's outline and its folding ranges. */
public final class OutlineProvider {
  private static final Map<String, SymbolKind> KINDS =
      Map.ofEntries(
          Map.entry("house", SymbolKind.Namespace),
          Map.entry("scenario", SymbolKind.Interface),
          Map.entry("problem", SymbolKind.Interface),
          Map.entry("script", SymbolKind.Function),
          Map.entry("path", SymbolKind.Array),
          Map.entry("plan", SymbolKind.Class),
          Map.entry("action", SymbolKind.Method),
          Map.entry("routine", SymbolKind.Function),
          Map.entry("state", SymbolKind.EnumMember),
          Map.entry("fact", SymbolKind.Boolean),
          Map.entry("condition", SymbolKind.Boolean),
          Map.entry("event", SymbolKind.Event),
          Map.entry("hazard", SymbolKind.Key),
          Map.entry("never", SymbolKind.Key),
          Map.entry("goal", SymbolKind.Key),
          Map.entry("room", SymbolKind.Package));

  private OutlineProvider() {}

  /** Lists declarations that do not parse too, so that the outline stays still during typing. */
  public static List<DocumentSymbol> symbols(ParsedDocument document) {
    Stream<DocumentSymbol> broken =
        BrokenDeclarations.of(document.model()).stream()
            .filter(each -> KINDS.containsKey(each.keyword()) && !each.name().isBlank())
            .map(
                each ->
                    new DocumentSymbol(
                        each.name(),
                        KINDS.get(each.keyword()),
                        Positions.range(document.text(), each.span()),
                        Positions.range(document.text(), Span.at(each.span().start())),
                        each.keyword()));
    return Stream.concat(children(document, document.model()).stream(), broken)
        .sorted(Comparator.comparingInt(symbol -> symbol.getRange().getStart().getLine()))
        .toList();
  }

  /** Folds blocks and runs of comments. A block's closing brace stays in view. */
  public static List<FoldingRange> folds(SourceText text) {
    List<FoldingRange> folds = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    FoldingRange comments = null;
    for (Lexeme lexeme : Lexeme.all(text.text())) {
      int line = text.line(lexeme.span().start());
      if (lexeme.is("{")) {
        open.push(line);
      } else if (lexeme.is("}") && !open.isEmpty()) {
        folds.add(new FoldingRange(open.pop(), line - 1));
      } else if (lexeme.kind() == Lexeme.Kind.COMMENT && text.beginsLine(lexeme.span().start())) {
        if (comments == null || comments.getEndLine() + 1 < line) {
          comments = new FoldingRange(line, line);
          comments.setKind(FoldingRangeKind.Comment);
          folds.add(comments);
        }
        comments.setEndLine(text.line(lexeme.span().end()));
      }
    }
    return folds.stream()
        .filter(fold -> fold.getStartLine() < fold.getEndLine())
        .sorted(Comparator.comparingInt(FoldingRange::getStartLine))
        .toList();
  }

  private static List<DocumentSymbol> children(ParsedDocument document, EObject parent) {
    List<DocumentSymbol> symbols = new ArrayList<>();
    for (EObject part : parent.eContents()) {
      if (part instanceof Room room) {
        symbols.add(symbol(document, part, Spans.of(room.getObject())));
      } else if (part instanceof Item item) {
        symbols.add(symbol(document, part, Spans.of(item.getObject())));
      } else if (part instanceof Doorway doorway) {
        symbols.add(symbol(document, part, Spans.of(doorway.getCentre())));
      } else if (part instanceof MapFile) {
        symbols.add(symbol(document, part, Spans.of(part, Literals.MAP_FILE__FILE)));
      } else if (NamedElements.nameFeature(part).isPresent()) {
        symbols.add(symbol(document, part, NameOccurrence.nameOf(part)));
      } else if (part instanceof Entities) {
        symbols.addAll(children(document, part));
      } else {
        unnamedClause(document, part).ifPresent(symbols::add);
      }
    }
    return symbols;
  }

  /** Lists a clause that says how time passes or which action may fail, by its first words. */
  private static Optional<DocumentSymbol> unnamedClause(ParsedDocument document, EObject part) {
    Range range = Positions.range(document.text(), Spans.of(part));
    BiFunction<String, String, Optional<DocumentSymbol>> symbol =
        (name, detail) ->
            Optional.of(
                new DocumentSymbol(name, SymbolKind.Constant, range, range, detail, List.of()));
    if (part instanceof TickLength tick) {
      return symbol.apply("tick", Spans.tokenText(tick.getTime()));
    } else if (part instanceof DefaultDuration duration) {
      return symbol.apply("duration", Spans.tokenText(duration.getTime()));
    } else if (part instanceof Duration duration) {
      return symbol.apply(
          "duration " + Spans.tokenText(duration.getPattern()),
          Spans.tokenText(duration.getTime()));
    } else if (part instanceof Effect effect && effect.isSometimes()) {
      return symbol.apply("effect " + Spans.tokenText(effect.getPattern()), "may fail");
    }
    return Optional.empty();
  }

  private static String qualifier(EObject part) {
    if (part instanceof Fact fact && fact.getRange() != null) {
      return " " + Spans.tokenText(fact.getRange());
    } else if (part instanceof Hazard hazard && hazard.getWithin() != null) {
      return " within " + Spans.tokenText(hazard.getWithin());
    }
    return part instanceof Goal goal && goal.isAtEnd() ? " at end" : "";
  }

  private static DocumentSymbol symbol(ParsedDocument document, EObject part, Span name) {
    String kind =
        part.eContainer() instanceof Entities list
            ? list.getKind()
            : NamedElements.kind(part.eClass());
    return new DocumentSymbol(
        name.textIn(document.input().text()),
        part instanceof Fact fact && fact.getRange() != null
            ? SymbolKind.Number
            : KINDS.getOrDefault(kind, SymbolKind.Object),
        Positions.range(document.text(), Spans.of(part)),
        Positions.range(document.text(), name),
        part instanceof Item ? "" : kind + qualifier(part),
        children(document, part));
  }
}
