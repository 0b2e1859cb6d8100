package wary.ide.structure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.Builtins;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.document.WaryParsing;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Time;
import wary.dsl.model.Word;
import wary.dsl.scoping.NamedElements;
import wary.ide.documents.NameOccurrence;
import wary.runtime.text.SourceText;

/** Provides semantic tokens for the whole text, since some clients have no grammar for Wary. */
public final class SemanticTokenProvider {
  private static final List<String> TYPES =
      List.of(
          "keyword",
          "comment",
          "string",
          "number",
          "function",
          "variable",
          "type",
          "enumMember",
          "property",
          "event",
          "parameter",
          "macro");
  private static final int DECLARATION = 1;
  private static final int BUILT_IN = 2;
  private static final Map<String, String> BY_KIND =
      Map.ofEntries(
          Map.entry("action", "function"),
          Map.entry("routine", "function"),
          Map.entry("state", "enumMember"),
          Map.entry("fact", "property"),
          Map.entry("condition", "property"),
          Map.entry("fact or condition", "property"),
          Map.entry("event", "event"),
          Map.entry("entity", "parameter"),
          Map.entry("obstacle", "parameter"),
          Map.entry("hazard", "macro"),
          Map.entry("never", "macro"),
          Map.entry("goal", "macro"));

  private SemanticTokenProvider() {}

  public static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(TYPES, List.of("declaration", "defaultLibrary"));
  }

  public static SemanticTokens of(ParsedDocument document) {
    SourceText text = document.text();
    Map<Integer, NameOccurrence> names =
        NameOccurrence.in(document.model()).stream()
            .collect(Collectors.toMap(name -> name.span().start(), name -> name));
    // The parser reads states, properties and units as plain words.
    Map<Integer, String> words = new HashMap<>();
    document.all(Word.class).forEach(word -> words.put(Spans.of(word).start(), "enumMember"));
    for (Time time : document.all(Time.class)) {
      Spans.all(time, Literals.TIME__UNIT).forEach(unit -> words.put(unit.start(), "number"));
    }
    List<Integer> data = new ArrayList<>();
    int previous = 0;
    for (Lexeme lexeme : Lexeme.all(text.text())) {
      NameOccurrence name = names.get(lexeme.span().start());
      String type = words.getOrDefault(lexeme.span().start(), typeOf(lexeme));
      int modifiers = 0;
      if (name != null) {
        type = BY_KIND.getOrDefault(NamedElements.kind(name.target().eClass()), "type");
        if (name.declares()) {
          modifiers = DECLARATION;
        } else if (Builtins.contains(name.target())) {
          modifiers = BUILT_IN;
        }
      }
      for (int line = text.line(lexeme.span().start());
          type != null && line <= text.line(lexeme.span().end());
          line++) {
        int start = Math.max(lexeme.span().start(), text.lineSpan(line).start());
        int length = Math.min(lexeme.span().end(), text.lineSpan(line).end()) - start;
        if (length > 0) {
          int lineDelta = line - text.line(previous);
          int column = lineDelta == 0 ? start - previous : text.column(start);
          data.addAll(List.of(lineDelta, column, length, TYPES.indexOf(type), modifiers));
          previous = start;
        }
      }
    }
    return new SemanticTokens(data);
  }

  private static @Nullable String typeOf(Lexeme lexeme) {
    if (lexeme.is("_")) {
      return "variable";
    }
    return switch (lexeme.kind()) {
      case WORD -> WaryParsing.isKeyword(lexeme.text()) ? "keyword" : null;
      case VERB -> "function";
      case CLASS, ACTOR -> "variable";
      case NUMBER -> "number";
      case STRING -> "string";
      case COMMENT -> "comment";
      case MARK -> lexeme.text().matches("->|[<>]=?|[=!+-]=") ? "keyword" : null;
    };
  }
}
