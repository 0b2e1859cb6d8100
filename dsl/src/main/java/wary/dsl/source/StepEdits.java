package wary.dsl.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wary.dsl.text.Blocks;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;
import wary.runtime.home.repair.Change;
import wary.runtime.home.repair.Repair;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;

/** Turns a repair into edits that touch only the steps concerned, so comments and layout stay. */
public final class StepEdits {
  private static final Pattern NAME_OR_COMMENT =
      Pattern.compile("<[^<>]*+>|(?s:/\\*.*?\\*/)|(?://|#)[^\\r\\n]*+");

  private StepEdits() {}

  public static List<TextEdit> of(SourceText text, ScriptSource source, Repair repair) {
    if (source.sites().isEmpty()) {
      return repair.steps().isEmpty() ? List.of() : List.of(fill(source, repair.steps()));
    }
    List<TextEdit> edits = new ArrayList<>();
    for (Change change : repair.changes()) {
      ScriptSource.Site site = source.sites().get(change.index());
      // Unity skips a line with no actor, so a new line takes its neighbour's.
      String written = (site.actor().isEmpty() ? "" : site.actor() + " ") + change.step();
      edits.add(
          switch (change.kind()) {
            case INSERT -> insertBefore(text, site.line().start(), written);
            case REPLACE -> new TextEdit(site.span(), commentsIn(text, site.span()) + written);
            case DROP -> remove(text, site.line());
          });
    }
    return edits;
  }

  private static TextEdit fill(ScriptSource source, List<Step> steps) {
    ScriptSource.Gap gap = source.gap();
    String actor = source.script().task().target() == Target.SYMBOLIC ? "" : "<char0> ";
    return new TextEdit(
        gap.span(),
        steps.stream()
            .map(step -> actor + step)
            .collect(Collectors.joining(gap.separator(), gap.opening(), gap.closing())));
  }

  private static TextEdit insertBefore(SourceText text, int offset, String step) {
    return new TextEdit(
        Span.at(offset),
        step + (text.beginsLine(offset) ? text.lineEnd(offset) + text.indent(offset) : " "));
  }

  /** A step can have comments between its parts. Each comes with what must follow it. */
  private static String commentsIn(SourceText text, Span step) {
    return NAME_OR_COMMENT
        .matcher(step.of(text.text()))
        .results()
        .map(MatchResult::group)
        .filter(found -> !found.startsWith("<"))
        .map(
            comment ->
                comment
                    + (comment.startsWith("/*")
                        ? " "
                        : text.lineEnd(step.start()) + text.indent(step.start())))
        .collect(Collectors.joining());
  }

  /** The whole line goes if nothing else is on it. */
  private static TextEdit remove(SourceText text, Span step) {
    String comments = commentsIn(text, step);
    return comments.isEmpty() ? Blocks.remove(text, step) : new TextEdit(step, comments);
  }
}
