package wary.dsl.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.Syntax;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Start;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.StepLine;

/** Reads VirtualHome's own text format: an optional title and description, then a step a line. */
public final class PlainScript {
  /** The list marks that come along when steps are copied from a chat. */
  private static final String MARK = "\\h*+(?:(?i:step\\h*+)?\\d++[.):]\\h*+|[-*\u2022]\\h++)?+";

  private static final Pattern LIST_MARK = Pattern.compile(MARK);
  private static final Pattern STEP_START = Pattern.compile(MARK + "(?:(?i:<char\\d)|\\[)");
  private static final Pattern HAS_OBJECT =
      Pattern.compile("<[^<>]++>\\h*+\\(\\d|]\\h*+<|^\\h*+\\w++\\h*+<[^<>]++>\\h*+$");
  private static final Pattern PASSED_OVER = Pattern.compile("\\h*+(?:#|//|```|$)");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?m)^\\h*+(?:(?:house|script|problem|path|scenario|plan)\\h[^{\\r\\n]*+\\s*+\\{|(?:import|house\\h++\\S++\\h++from)\\h*+\")");

  private final SourceText text;
  private final List<String> header = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<ScriptSource.Site> sites = new ArrayList<>();
  private @Nullable Diagnostic error;

  public PlainScript(SourceText text) {
    this.text = text;
    for (int line = 0; line < text.lineCount() && error == null; line++) {
      read(text.lineSpan(line));
    }
  }

  /** For a text whose name does not tell: it has a step, and no Wary declaration. */
  public static boolean resembles(String text) {
    return text.lines().anyMatch(PlainScript::isStep) && !DECLARATION.matcher(text).find();
  }

  /** The first line that should be a step and is not. */
  public Optional<Diagnostic> error() {
    return Optional.ofNullable(error);
  }

  /** A lone title has to serve as one. */
  public String description() {
    return String.join(" ", header.subList(header.size() > 1 ? 1 : 0, header.size()));
  }

  public Optional<String> title() {
    return header.stream().findFirst();
  }

  public boolean hasDescription() {
    return header.size() > 1;
  }

  public List<Step> steps() {
    return List.copyOf(steps);
  }

  public ScriptSource source(PlainOptions options) {
    Numbering numbering =
        options.numbering() == null ? Numbering.guess(options.house(), steps) : options.numbering();

    Script.Task task =
        new Script.Task(
            Start.of(options.house()), numbering, options.target(), description(), List.of());
    return new ScriptSource(new Script(task, steps), sites, List.of(), List.of(), gap());
  }

  private void read(Span span) {
    String line = span.of(text.text());
    if (PASSED_OVER.matcher(line).lookingAt()) {
      return;
    }
    if (steps.isEmpty() && !isStep(line) && !HAS_OBJECT.matcher(line).find()) {
      header.add(line.strip());
      return;
    }
    Matcher mark = LIST_MARK.matcher(line);
    int from = mark.lookingAt() ? mark.end() : 0;
    try {
      List<StepLine.Located> parsed = StepLine.parse(line, from).steps();
      Span whole =
          new Span(text.indent(span.start()).length(), endOfSteps(line, parsed))
              .shifted(span.start());
      for (StepLine.Located step : parsed) {
        steps.add(step.step());
        sites.add(
            new ScriptSource.Site(
                new Span(step.start(), step.end()).shifted(span.start()),
                whole,
                step.actor(),
                step.start() > parsed.get(0).start()));
      }
    } catch (StepLine.MalformedException e) {
      int end = line.stripTrailing().length();
      int start = e.column() + new SourceText(line.substring(e.column())).indent(0).length();
      error =
          Syntax.at(
              new Span(Math.max(0, Math.min(start, end - 1)), end).shifted(span.start()),
              String.valueOf(e.getMessage()));
    }
  }

  /** Takes in a step counter, and leaves a comment. */
  private static int endOfSteps(String line, List<StepLine.Located> parsed) {
    int end = parsed.get(parsed.size() - 1).end();
    return line.substring(end).stripLeading().startsWith("[") ? line.indexOf(']', end) + 1 : end;
  }

  private static boolean isStep(String line) {
    return STEP_START.matcher(line).lookingAt();
  }

  /** At the end, after an empty line. */
  private ScriptSource.Gap gap() {
    int end = text.text().length();
    String lineEnd = text.lineEnd(end);
    int lineEndsAtEnd = text.lineCount() - 1 - text.line(text.text().stripTrailing().length());
    return new ScriptSource.Gap(
        Span.at(end), lineEnd.repeat(Math.max(0, 2 - lineEndsAtEnd)), lineEnd, lineEnd);
  }
}
