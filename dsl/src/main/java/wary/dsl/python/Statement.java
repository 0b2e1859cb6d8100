package wary.dsl.python;

import java.util.List;
import java.util.stream.Stream;

/**
 * One Python statement, on one line and without comments.
 *
 * @param text of a compound statement, its header without the colon
 * @param line counted from 1
 */
record Statement(String text, int line, List<Statement> body) {
  /** Its first word. */
  String keyword() {
    return text.replaceFirst("(?s)\\W.*", "");
  }

  /** What follows the first word. */
  String rest() {
    return text.substring(keyword().length()).strip();
  }

  /** Itself and all within it. */
  Stream<Statement> all() {
    return Stream.concat(Stream.of(this), body.stream().flatMap(Statement::all));
  }
}
