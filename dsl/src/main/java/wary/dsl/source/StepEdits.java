package wary.dsl.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;
import wary.runtime.home.repair.Change;
import wary.runtime.home.repair.Repair;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;

/** Turns a repair into edits that touch only the steps concerned, so comments and layout stay. */
public final class StepEdits {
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
            case REPLACE -> new TextEdit(site.span(), written);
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

  /** The whole line goes if nothing else is on it. */
  private static TextEdit remove(SourceText text, Span step) {
    int lastLine = text.line(step.end());
    int lineEnd = text.lineSpan(lastLine).end();
    int end = step.end();
    while (end < lineEnd && SourceText.isBlank(text.text().charAt(end))) {
      end++;
    }
    return new TextEdit(
        end == lineEnd && text.beginsLine(step.start())
            ? new Span(step.start() - text.column(step.start()), text.nextLineStart(lastLine))
            : new Span(step.start(), end),
        "");
  }
}
