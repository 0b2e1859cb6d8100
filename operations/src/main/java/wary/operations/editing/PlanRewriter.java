package wary.operations.editing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.dsl.edits.BlockEdits;
import wary.dsl.edits.CommentScanner;
import wary.dsl.edits.TextEdit;
import wary.dsl.lowering.PlanSource;
import wary.dsl.outline.PlanWriter;
import wary.runtime.joint.repair.EditablePlan;
import wary.runtime.joint.repair.EditablePlan.Block;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.joint.repair.EditablePlan.Transition;
import wary.runtime.plans.machine.Formula;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * Edits a plan's text so that it says what a repaired plan does. What did not change stays as it is
 * written, and a statement that moves takes its comments along.
 */
public final class PlanRewriter {
  /**
   * Holds a statement or a transition of the repaired plan.
   *
   * @param old where the author wrote it, or null if it is new
   * @param stays whether it is still in that place
   * @param edits those within its old text
   */
  private record Part(String text, @Nullable Span old, boolean stays, List<TextEdit> edits) {}

  private final PlanDraft.Parsed draft;
  private final SourceText text;
  private final String masked;
  private final PlanSource source;
  private final EditablePlan repaired;
  private final List<TextEdit> edits = new ArrayList<>();

  private PlanRewriter(PlanDraft.Parsed draft, PlanSource source, EditablePlan repaired) {
    this.draft = draft;
    this.source = source;
    this.repaired = repaired;
    text = new SourceText(draft.text());
    masked = CommentScanner.masked(draft.text());
  }

  /** The repaired plan must have every block of the source, in the same order. */
  public static String rewrite(PlanDraft.Parsed draft, PlanSource source, EditablePlan repaired) {
    PlanRewriter rewriter = new PlanRewriter(draft, source, repaired);
    rewriter.editBlocks();
    return TextEdit.apply(draft.text(), TextEdit.disjoint(rewriter.edits));
  }

  private void editBlocks() {
    int next = 0;
    for (Block block : repaired.blocks()) {
      List<Block> old = source.plan().blocks();
      if (next < old.size() && old.get(next).name().equals(block.name())) {
        edit(old.get(next), source.blocks().get(next), block);
        next++;
      } else if (next == 0) {
        int start = withComments(draft.within(source.blocks().get(0).span())).start();
        edits.add(BlockEdits.insertBefore(text, start, write(block, null)));
      } else {
        Span before = draft.within(source.blocks().get(next - 1).span());
        String lineEnd = text.lineEnd(before.end());
        String indent = text.indent(before.start());
        edits.add(
            new TextEdit(
                Span.at(withComments(before).end()),
                lineEnd + indent + BlockEdits.indented(write(block, null), lineEnd, indent)));
      }
    }
  }

  private String write(Block state, @Nullable Block old) {
    String marks =
        (state.name().equals(repaired.initial()) ? "initial " : "")
            + (state.isFinal() ? "final " : "");
    String block =
        PlanWriter.block(
            marks + "state " + state.name(), parts(state, old).stream().map(Part::text).toList());
    return draft.text().contains("\n\t") ? block.replace("\n" + BlockEdits.INDENT, "\n\t") : block;
  }

  private void edit(Block old, PlanSource.BlockText written, Block block) {
    Span span = draft.within(written.span());
    String before = span.textIn(draft.text());
    boolean isOnePlainLine =
        before.lines().count() == 1
            && CommentScanner.in(before).isEmpty()
            && !before.contains("description");
    if (isOnePlainLine && block.transitions().size() > Math.max(1, old.transitions().size())) {
      // Several transitions are hard to read on one line.
      edits.add(
          new TextEdit(
              span,
              BlockEdits.indented(
                  write(block, old), text.lineEnd(span.start()), text.indent(span.start()))));
      return;
    }
    editMarks(written, block, old);
    List<Part> parts = parts(block, old);
    List<String> pending = new ArrayList<>();
    for (Part part : parts) {
      if (part.stays) {
        insert(pending, withComments(requireNonNull(part.old)).start());
        edits.addAll(part.edits);
      } else {
        pending.add(part.text);
      }
    }
    if (!pending.isEmpty() && text.beginsLine(span.end() - 1)) {
      // The line above the brace may be removed, so the new lines go in at the start of the
      // brace's.
      int brace = span.end() - 1;
      String lineEnd = text.lineEnd(brace);
      String indent = BlockEdits.innerIndent(text, span);
      edits.add(
          new TextEdit(
              Span.at(brace - text.column(brace)),
              indent + BlockEdits.indented(String.join("\n", pending), lineEnd, indent) + lineEnd));
    } else {
      insert(pending, span.end() - 1);
    }
    removeOthers(old, parts);
  }

  private void editMarks(PlanSource.BlockText written, Block block, Block old) {
    Span initial = written.initialMark();
    Span isFinal = written.finalMark();
    if (initial != null && !block.name().equals(repaired.initial())) {
      edits.add(BlockEdits.remove(text, draft.within(initial)));
    }
    if (isFinal != null && !block.isFinal()) {
      edits.add(BlockEdits.remove(text, draft.within(isFinal)));
    } else if (block.isFinal() && !old.isFinal()) {
      edits.add(
          initial == null || !block.name().equals(repaired.initial())
              ? new TextEdit(Span.at(draft.within(written.span()).start()), "final ")
              : new TextEdit(Span.at(draft.within(initial).end()), " final"));
    }
  }

  private void insert(List<String> pending, int at) {
    if (pending.isEmpty()) {
      return;
    }
    boolean needsLines =
        text.beginsLine(at) || !CommentScanner.in(String.join("\n", pending)).isEmpty();
    String gap = SourceText.isBlank(draft.text().charAt(at - 1)) ? "" : " ";
    edits.add(
        needsLines
            ? BlockEdits.insertBefore(text, at, String.join("\n", pending))
            : new TextEdit(Span.at(at), gap + String.join(" ", pending) + " "));
    pending.clear();
  }

  /** The comments of a statement that is removed for good stay behind. */
  private void removeOthers(Block old, List<Part> parts) {
    Set<Span> staying =
        parts.stream().filter(Part::stays).map(Part::old).collect(Collectors.toSet());
    Set<Integer> kept =
        repaired.blocks().stream()
            .flatMap(block -> block.statements().stream())
            .map(Statement::origin)
            .collect(Collectors.toSet());
    for (Statement statement : old.statements()) {
      Span span = draft.within(source.statements().get(statement.origin()));
      if (!staying.contains(span)) {
        edits.add(
            BlockEdits.remove(text, kept.contains(statement.origin()) ? withComments(span) : span));
      }
    }
    for (Transition transition : old.transitions()) {
      Span span = draft.within(source.transitions().get(transition.origin()).span());
      if (!staying.contains(span)) {
        edits.add(BlockEdits.remove(text, withComments(span)));
      }
    }
  }

  private List<Part> parts(Block block, @Nullable Block old) {
    List<Part> parts = new ArrayList<>();
    for (Statement statement : block.statements()) {
      parts.add(
          statement.origin() == EditablePlan.NEW
              ? new Part(statement.text(), null, false, List.of())
              : authors(
                  draft.within(source.statements().get(statement.origin())),
                  !statement.moved(),
                  List.of()));
    }
    for (Transition transition : block.transitions()) {
      boolean followsAnother = parts.size() > block.statements().size();
      parts.add(
          transition.origin() == EditablePlan.NEW
              ? new Part(repaired.spell(transition, followsAnother), null, false, List.of())
              : authors(transition, old, followsAnother));
    }
    return parts;
  }

  private Part authors(Transition transition, @Nullable Block old, boolean followsAnother) {
    PlanSource.TransitionText written = source.transitions().get(transition.origin());
    Span span = draft.within(written.span());
    int place =
        old == null
            ? -1
            : Iterables.indexOf(old.transitions(), each -> each.origin() == transition.origin());
    List<TextEdit> inner =
        new ArrayList<>(List.of(new TextEdit(draft.within(written.target()), transition.target())));
    if (!transition.guard().equals(writtenGuard(transition))) {
      inner = List.of(new TextEdit(span, repaired.spell(transition, followsAnother)));
    } else if (followsAnother && place <= 0 && draft.text().startsWith("->", span.start())) {
      inner.add(new TextEdit(Span.at(span.start()), "else "));
    }
    return authors(span, place >= 0, inner);
  }

  private Formula writtenGuard(Transition transition) {
    return source.plan().blocks().stream()
        .flatMap(block -> block.transitions().stream())
        .filter(each -> each.origin() == transition.origin())
        .findFirst()
        .orElseThrow()
        .guard();
  }

  private Part authors(Span span, boolean stays, List<TextEdit> inner) {
    Span whole = withComments(span);
    String edited =
        TextEdit.apply(
            whole.textIn(draft.text()),
            inner.stream().map(edit -> edit.shifted(-whole.start())).toList());
    String unindented =
        edited.replaceAll("\\r\\n?", "\n").replace("\n" + text.indent(whole.start()), "\n");
    return new Part(unindented, span, stays, inner);
  }

  /** Widens a span by the comment lines just above it, and by the comments that end its line. */
  private Span withComments(Span span) {
    int start = span.start();
    for (int line = text.line(start) - 1; line > 0 && text.beginsLine(span.start()); line--) {
      Span above = text.lineSpan(line);
      if (!hasOnlyComments(above)) {
        break;
      }
      start = above.start() + text.indent(above.start()).length();
    }
    Span rest = new Span(span.end(), text.lineSpan(text.line(span.end())).end());
    return new Span(start, hasOnlyComments(rest) ? rest.end() : span.end());
  }

  /** A comment that goes on in another line does not count. */
  private boolean hasOnlyComments(Span line) {
    List<String> comments = CommentScanner.in(line.textIn(draft.text()));
    return !comments.isEmpty()
        && line.textIn(masked).isBlank()
        && CommentScanner.masked(line.textIn(draft.text())).isBlank()
        && comments.stream()
            .allMatch(comment -> !comment.startsWith("/*") || comment.endsWith("*/"));
  }
}
