package wary.dsl.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wary.dsl.edits.ScriptSource.InsertionPoint;
import wary.dsl.edits.ScriptSource.StepLocation;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Turns a repair into edits that touch only the steps concerned, so comments and layout stay. */
public final class StepEdits {
  private static final Pattern NAME_OR_COMMENT =
      Pattern.compile("<[^<>]*+>|(?s:/\\*.*?\\*/)|(?://|#)[^\\r\\n]*+");

  /** This matches blanks, or a comment that carries neither a title nor a clause. */
  private static final Pattern REMARK =
      Pattern.compile("\\h*+(?:(?://|#)(?! (?:wary|title): ).*|/\\*(?:(?!\\*/).)*+\\*/\\h*+)?");

  private StepEdits() {}

  public static List<TextEdit> of(SourceText text, ScriptSource source, ScriptRepair repair) {
    if (source.locations().isEmpty()) {
      return fill(source, repair.steps(), List.of(), List.of());
    }
    if (!source.lists().isEmpty()) {
      return StepListEdits.of(text, source, repair);
    }
    List<TextEdit> edits = new ArrayList<>();
    repair.changes().forEach(change -> edits.addAll(edits(text, source, change)));
    return TextEdit.disjoint(edits);
  }

  private static List<TextEdit> edits(SourceText text, ScriptSource source, StepChange change) {
    List<StepLocation> locations = source.locations();
    boolean atEnd = change.index() >= locations.size();
    StepLocation at = locations.get(atEnd ? locations.size() - 1 : change.index());
    String written = at.withActor(change.step());
    TextEdit edit =
        switch (change.kind()) {
          case INSERT, MOVE ->
              atEnd
                  ? insertAfter(text, at.line(), written)
                  : insertBefore(text, at.line().start(), written);
          case REPLACE -> new TextEdit(at.span(), commentsIn(text, at.span()) + written);
          case DROP -> remove(text, at.line());
        };
    if (change.kind() != StepChange.Kind.MOVE) {
      return List.of(edit);
    }
    Span moved = withComments(text, locations.get(change.from())).orElse(null);
    Span beside = withComments(text, at).orElse(null);
    boolean unchanged = source.script().steps().get(change.from()).equals(change.step());
    if (moved == null || beside == null || !unchanged) {
      return List.of(edit, remove(text, locations.get(change.from()).line()));
    }
    Span place = Span.at(atEnd ? beside.end() : beside.start());
    return List.of(new TextEdit(place, moved.textIn(text.text())), new TextEdit(moved, ""));
  }

  /** Returns a step's line with the comment lines above it, if it has a line to itself. */
  private static Optional<Span> withComments(SourceText text, StepLocation location) {
    int first = text.line(location.line().start());
    int last = text.line(location.line().end());
    Span rest = new Span(location.line().end(), text.lineSpan(last).end());
    if (!text.beginsLine(location.line().start())
        || text.nextLineStart(last) == rest.end()
        || !REMARK.matcher(rest.textIn(text.text())).matches()) {
      return Optional.empty();
    }
    while (first > 0 && isRemark(text.lineSpan(first - 1).textIn(text.text()))) {
      first--;
    }
    return Optional.of(new Span(text.lineSpan(first).start(), text.nextLineStart(last)));
  }

  private static boolean isRemark(String line) {
    return !line.isBlank() && REMARK.matcher(line).matches();
  }

  /** Fills a script that has no steps. The comments go first, and the new expects last. */
  public static List<TextEdit> fill(
      ScriptSource source, List<Step> steps, List<HouseCondition> expected, List<String> comments) {
    InsertionPoint insertion = source.insertionPoint();
    String actor = source.script().task().target() == Target.SYMBOLIC ? "" : "<char0> ";
    List<String> lines = new ArrayList<>();
    comments.forEach(
        comment -> lines.add(insertion.commentMark() + comment.replaceAll("[\\s\\p{Cc}]+", " ")));
    steps.forEach(step -> lines.add(actor + step));
    expected.stream()
        .filter(condition -> !source.script().task().expectations().contains(condition))
        .forEach(
            condition ->
                lines.add(insertion.clauseMark() + "expect " + ConditionWriter.write(condition)));
    if (lines.size() == comments.size()) {
      return List.of();
    }
    String joined = String.join(insertion.separator(), lines);
    return List.of(
        new TextEdit(insertion.span(), insertion.opening() + joined + insertion.closing()));
  }

  /** Inserts a step after the last one, which keeps any comment that follows it. */
  private static TextEdit insertAfter(SourceText text, Span last, String step) {
    Span rest = new Span(last.end(), text.lineSpan(text.line(last.end())).end());
    String newLine = text.lineEnd(last.start()) + text.indent(last.start());
    if (!rest.textIn(text.text()).matches("\\h*((//|#).*)?")) {
      int blanks = new SourceText(rest.textIn(text.text())).indent(0).length();
      return new TextEdit(Span.at(last.end() + blanks), blanks == 0 ? " " + step : step + " ");
    }
    // The step goes at the start of the next line, since the last step's line may be removed.
    int next = text.nextLineStart(text.line(last.end()));
    return next > rest.end()
        ? new TextEdit(Span.at(next), text.indent(last.start()) + step + text.lineEnd(last.start()))
        : new TextEdit(Span.at(next), newLine + step);
  }

  private static TextEdit insertBefore(SourceText text, int offset, String step) {
    return new TextEdit(
        Span.at(offset),
        step + (text.beginsLine(offset) ? text.lineEnd(offset) + text.indent(offset) : " "));
  }

  /** Returns the comments inside a step, each with the blank or line end that must follow it. */
  private static String commentsIn(SourceText text, Span step) {
    String newLine = text.lineEnd(step.start()) + text.indent(step.start());
    return NAME_OR_COMMENT
        .matcher(step.textIn(text.text()))
        .results()
        .map(MatchResult::group)
        .filter(found -> !found.startsWith("<"))
        .map(comment -> comment + (comment.startsWith("/*") ? " " : newLine))
        .collect(Collectors.joining());
  }

  /** Removes a step, and its whole line if nothing else is on it. */
  private static TextEdit remove(SourceText text, Span step) {
    String comments = commentsIn(text, step);
    return comments.isEmpty() ? BlockEdits.remove(text, step) : new TextEdit(step, comments);
  }
}
