package wary.dsl.formatter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.BlockEdits;
import wary.dsl.edits.TextEdit;
import wary.dsl.grammar.BrokenDeclaration;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.Call;
import wary.dsl.model.CallPattern;
import wary.dsl.model.Doorway;
import wary.dsl.model.Element;
import wary.dsl.model.HouseClause;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Item;
import wary.dsl.model.Model;
import wary.dsl.model.PlanClause;
import wary.dsl.model.Point;
import wary.dsl.model.ProblemClause;
import wary.dsl.model.Reading;
import wary.dsl.model.ScenarioClause;
import wary.dsl.model.ScriptClause;
import wary.dsl.model.Statement;
import wary.dsl.model.Transition;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * Lays a document out by changing blanks alone. A block that the author wrote on one line stays on
 * one; in any other, each clause gets a line. A declaration that does not parse is left as it is.
 */
public final class WaryFormatter {
  /** Each part of one of these types begins a line. */
  static final List<Class<?>> CLAUSES =
      List.of(
          Element.class,
          HouseClause.class,
          Item.class,
          Doorway.class,
          ScriptClause.class,
          ProblemClause.class,
          ScenarioClause.class,
          PlanClause.class,
          Statement.class,
          Transition.class);

  private final SourceText text;
  private final List<Lexeme> lexemes;
  private final List<Span> broken;
  private final Set<Integer> clauseStarts = new HashSet<>();
  private final Set<Integer> waypointStarts = new HashSet<>();

  /** These offsets are in calls, where no blank comes before a bracket or around a bar. */
  private final BitSet inCalls = new BitSet();

  /** This stack tells for each open brace whether its block has several lines. */
  private final Deque<Boolean> blocks = new ArrayDeque<>();

  private WaryFormatter(SourceDocument document) {
    text = document.source();
    Model model = new DocumentSet(FileAccess.DISK).open(document);
    broken = BrokenDeclarations.of(model).stream().map(BrokenDeclaration::span).toList();
    lexemes = Lexeme.around(text.text(), broken);
    model.eAllContents().forEachRemaining(this::note);
  }

  public static List<TextEdit> edits(SourceDocument document) {
    return new WaryFormatter(document).edits();
  }

  /** Returns the first error that keeps a declaration from being laid out. */
  public static Optional<Diagnostic> firstSyntaxError(SourceDocument document) {
    return BrokenDeclarations.of(new DocumentSet(FileAccess.DISK).open(document)).stream()
        .map(BrokenDeclaration::error)
        .findFirst();
  }

  private void note(EObject part) {
    Span span = Spans.of(part);
    if (part instanceof Call || part instanceof CallPattern) {
      inCalls.set(span.start(), span.end());
    }
    if (part instanceof Point && part.eContainer() instanceof wary.dsl.model.Path) {
      waypointStarts.add(span.start());
    } else if (CLAUSES.stream().anyMatch(type -> type.isInstance(part))
        && !followsItsOwnersName(part)) {
      clauseStarts.add(span.start());
    }
  }

  private static boolean followsItsOwnersName(EObject part) {
    EObject owner = part.eContainer();
    return owner instanceof Reading
        || owner instanceof ActionDeclaration
        || (owner instanceof HouseDeclaration house && house.getFile() != null);
  }

  private List<TextEdit> edits() {
    List<TextEdit> edits = new ArrayList<>();
    Set<Integer> severalLines = bracesOfSeveralLines();
    int done = 0;
    for (int index = 0; index < lexemes.size(); index++) {
      Lexeme next = lexemes.get(index);
      Span gap = new Span(done, next.span().start());
      if (index == 0) {
        change(gap, "", edits);
      } else if (!broken.contains(lexemes.get(index - 1).span())) {
        change(gap, between(lexemes.get(index - 1), next, gap), edits);
      }
      if (next.is("{")) {
        blocks.push(severalLines.contains(index));
      } else if (next.is("}")) {
        blocks.poll();
      }
      done = next.span().end();
    }
    if (broken.stream().noneMatch(span -> span.end() == text.text().length())) {
      change(new Span(done, text.text().length()), done == 0 ? "" : text.lineEnd(done), edits);
    }
    return edits;
  }

  private void change(Span gap, String wanted, List<TextEdit> edits) {
    if (!gap.textIn(text.text()).equals(wanted)) {
      edits.add(new TextEdit(gap, wanted));
    }
  }

  private Set<Integer> bracesOfSeveralLines() {
    Set<Integer> found = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (int index = 0; index < lexemes.size(); index++) {
      if (lexemes.get(index).is("{")) {
        open.push(index);
      } else if (lexemes.get(index).is("}") && !open.isEmpty()) {
        int first = open.pop();
        if (text.line(lexemes.get(first).span().start())
            != text.line(lexemes.get(index).span().start())) {
          found.add(first);
        }
      }
    }
    return found;
  }

  private String between(Lexeme before, Lexeme next, Span gap) {
    int lineBreaks = text.line(gap.end()) - text.line(gap.start());
    boolean comment = next.kind() == Lexeme.Kind.COMMENT;
    boolean starts = clauseStarts.contains(gap.end());
    boolean atBrace = before.is("{") || next.is("}");
    boolean multiLine = !Objects.equals(blocks.peek(), false);
    boolean ownLine =
        multiLine && !comment && (atBrace || (starts && before.kind() != Lexeme.Kind.COMMENT));
    if (lineBreaks == 0 && !ownLine) {
      // Comments at the ends of lines are often aligned.
      if (comment && gap.textIn(text.text()).matches(" +")) {
        return gap.textIn(text.text());
      }
      return isTight(before, next) ? "" : " ";
    }
    boolean continues =
        !comment && !starts && !next.is("{", "}") && !waypointStarts.contains(gap.end());
    int depth = blocks.size() + (continues ? 1 : 0) - (next.is("}") ? 1 : 0);
    String lineEnds = text.lineEnd(gap.start()).repeat(lineBreaks > 1 && !atBrace ? 2 : 1);
    return lineEnds + BlockEdits.INDENT.repeat(depth);
  }

  private boolean isTight(Lexeme before, Lexeme next) {
    return before.kind() != Lexeme.Kind.COMMENT
        && next.kind() != Lexeme.Kind.COMMENT
        && (before.is("(")
            || next.is(")", ",", ":")
            || (inCalls.get(next.span().start()) && (before.is("|") || next.is("(", "|"))));
  }
}
