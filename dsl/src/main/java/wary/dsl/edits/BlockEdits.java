package wary.dsl.edits;

import java.util.stream.IntStream;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Edits the clauses between a declaration's braces, in the layout that the text already has. */
public final class BlockEdits {
  public static final String INDENT = "  ";

  private BlockEdits() {}

  /** Adds clauses on new lines before the closing brace. Their own lines must end in LF. */
  public static TextEdit append(SourceText text, Span block, String clauses) {
    int brace = block.end() - 1;
    int start = brace;
    while (SourceText.isBlank(text.text().charAt(start - 1))) {
      start--;
    }
    String outer = text.indent(block.start());
    String lineEnd = text.lineEnd(start);
    String added =
        lineEnd + innerIndent(text, block) + indented(clauses, lineEnd, innerIndent(text, block));
    return text.line(start) < text.line(brace)
        ? new TextEdit(Span.at(text.lineSpan(text.line(start)).end()), added)
        : new TextEdit(new Span(start, brace), added + lineEnd + outer);
  }

  /** Adds a clause on new lines before the one that begins at an offset. */
  public static TextEdit insertBefore(SourceText text, int offset, String clause) {
    String lineEnd = text.lineEnd(offset);
    return new TextEdit(
        Span.at(offset),
        indented(clause, lineEnd, text.indent(offset)) + lineEnd + text.indent(offset));
  }

  /** Indents every line but the first, and converts the line ends. */
  public static String indented(String clause, String lineEnd, String indent) {
    return clause.replaceAll("\n(?=[^\n])", "\n" + indent).replace("\n", lineEnd);
  }

  /** Removes a part with the blanks after it, or its whole line if nothing else is on it. */
  public static TextEdit remove(SourceText text, Span part) {
    int lastLine = text.line(part.end());
    int lineEnd = text.lineSpan(lastLine).end();
    int end = part.end();
    while (end < lineEnd && SourceText.isBlank(text.text().charAt(end))) {
      end++;
    }
    int start = part.start();
    if (end == lineEnd && text.beginsLine(start)) {
      return new TextEdit(new Span(start - text.column(start), text.nextLineStart(lastLine)), "");
    }
    while (end == lineEnd && SourceText.isBlank(text.text().charAt(start - 1))) {
      start--;
    }
    return new TextEdit(new Span(start, end), "");
  }

  /** Returns the indent of the first line inside the block that has any text. */
  public static String innerIndent(SourceText text, Span block) {
    String outer = text.indent(block.start());
    return IntStream.range(text.line(block.start()) + 1, text.line(block.end()))
        .mapToObj(text::lineSpan)
        .filter(line -> !line.textIn(text.text()).isBlank())
        .findFirst()
        .map(line -> text.indent(line.start()))
        .filter(indent -> indent.length() > outer.length())
        .orElse(outer + INDENT);
  }

  /** A rewritten text takes the document's line ends, unless the old one had lines to go by. */
  public static String withLineEnds(String rewritten, String lineEnd, String old) {
    return old.contains("\n") || old.contains("\r") ? rewritten : rewritten.replace("\n", lineEnd);
  }
}
