package wary.dsl.revise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wary.dsl.source.Outline;
import wary.dsl.syntax.Lexeme;
import wary.dsl.text.Blocks;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;

/**
 * Makes a plan safe by having it run the scripts that its file has: the fewest, as far as a short
 * search goes.
 */
final class ErrandSearch {
  private static final int MOST_DRAFTS = 300;

  private ErrandSearch() {}

  static Optional<Draft> from(Draft start, List<String> scripts, Workbench bench) {
    Deque<Draft> open = new ArrayDeque<>(List.of(start));
    Set<String> seen = new HashSet<>();
    while (!open.isEmpty()) {
      Draft draft = open.pop();
      for (String script : scripts) {
        for (TextEdit edit : insertions(draft, "run " + script)) {
          String text = TextEdit.apply(draft.text(), List.of(edit));
          if (seen.size() == MOST_DRAFTS) {
            return Optional.empty();
          } else if (seen.add(text)) {
            Draft next = bench.check(text);
            if (next.ok()) {
              return Optional.of(next);
            } else if (next.answer() != null) {
              open.add(next);
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  /** In each state: before each script that it runs, and after its last action. */
  private static List<TextEdit> insertions(Draft draft, String statement) {
    SourceText text = new SourceText(draft.text());
    List<TextEdit> edits = new ArrayList<>();
    for (Outline.Clause clause : draft.plan().orElseThrow().outline().clauses()) {
      Span span = draft.within(clause.span());
      for (Lexeme lexeme :
          clause.keyword().equals("state")
              ? Lexeme.code(span.of(draft.text()))
              : List.<Lexeme>of()) {
        int at = span.start() + lexeme.span().start();
        if (lexeme.is("run", "when", "else", "->", "}")) {
          edits.add(
              !text.beginsLine(at)
                  ? new TextEdit(Span.at(at), statement + " ")
                  : lexeme.is("}")
                      ? Blocks.append(text, span, statement)
                      : Blocks.insertBefore(text, at, statement));
          if (!lexeme.is("run")) {
            break;
          }
        }
      }
    }
    return edits;
  }
}
