package wary.dsl.importers.virtualhome;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Builtins;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.CommentScanner;
import wary.dsl.edits.ScriptSource;
import wary.dsl.model.Description;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Line;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.ScriptClause;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.outline.PlanOutlineBuilder;
import wary.dsl.outline.PlanWriter;
import wary.runtime.plans.machine.Argument;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * Carries a script between Wary and VirtualHome's text. What only one of the two can say goes into
 * comments that the way back reads: a title in Wary, and Wary's clauses in the text.
 */
public final class VirtualHomeConverter {
  private static final String TITLE = "// title: ";
  static final String CLAUSE = "# wary: ";
  private static final Pattern HOUSE = Pattern.compile("in \\S+|house .*");

  private static final Pattern LIKE_AN_ID = Pattern.compile(">\\s*\\(\\d{2,}\\)");

  private VirtualHomeConverter() {}

  /**
   * Converts a text that has no error to Wary.
   *
   * @param house what follows "in", unless the text says
   * @param clauses its numbering and target, unless the text says
   */
  public static String toWary(
      SourceText text, ScriptSource source, String name, String house, List<String> clauses) {
    TextScriptReader reader = new TextScriptReader(text);
    List<String> lines = new ArrayList<>();
    List<String> kept =
        text.text()
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith(CLAUSE))
            .map(line -> line.substring(CLAUSE.length()))
            .toList();
    reader.title().ifPresent(title -> lines.add(TITLE + title));
    if (!reader.description().isEmpty() && (reader.hasDescription() || kept.isEmpty())) {
      lines.add("description " + Argument.quote(reader.description()));
    }
    for (String clause : clauses) {
      String keyword = clause.substring(0, clause.indexOf(' '));
      if (kept.stream().noneMatch(own -> own.startsWith(keyword))) {
        lines.add(clause);
      }
    }
    for (String line : stepsAndComments(text, reader)) {
      lines.add(line.startsWith(CLAUSE) ? line.substring(CLAUSE.length()) : line);
    }
    lines.removeIf(line -> HOUSE.matcher(line).matches());
    String declared =
        kept.stream()
            .filter(line -> line.startsWith("house "))
            .map(line -> line + "\n\n")
            .collect(Collectors.joining());
    String in =
        kept.stream().filter(line -> line.matches("in \\S+")).findFirst().orElse("in " + house);
    return declared + PlanWriter.block("script " + name + " " + in, lines) + "\n";
  }

  /**
   * Returns the text as VirtualHome's own reader takes it, without the chat, Markdown or list
   * around the steps. A text that has none of these stays as it is. The text has no error.
   */
  public static String withoutMarkup(SourceText text) {
    TextScriptReader reader = new TextScriptReader(text);
    if (reader.isBare()) {
      return text.text();
    }
    String description = reader.hasDescription() ? reader.description() : "";
    StringBuilder bare = new StringBuilder();
    reader.title().ifPresent(title -> bare.append(title + "\n" + description + "\n\n\n"));
    stepsAndComments(text, reader).forEach(line -> bare.append(line).append('\n'));
    return bare.toString();
  }

  /**
   * Returns a Wary document for a text that has an error, so that an editor can open it. What could
   * not be read stays on its line, where it is a syntax error again, and other prose becomes
   * comments.
   */
  public static String toWaryWithErrors(SourceText text, String name) {
    TextScriptReader reader = new TextScriptReader(text);
    Map<Integer, String> errors = new HashMap<>();
    reader
        .errors()
        .forEach(error -> errors.putIfAbsent(text.line(error.span().start()), error.message()));
    Map<Integer, List<String>> steps = stepsByLine(text, reader);
    List<String> lines = new ArrayList<>();
    if (!reader.description().isEmpty() && !reader.steps().isEmpty()) {
      lines.add("description " + Argument.quote(reader.description()));
    }
    for (int line = 0; line < text.lineCount(); line++) {
      String written = text.lineSpan(line).textIn(text.text()).strip();
      if (errors.containsKey(line)) {
        // The mark makes sure of an error, since the line alone may be sound Wary.
        lines.add("? " + written + " // " + errors.get(line));
      } else if (steps.containsKey(line)) {
        lines.addAll(steps.get(line));
      } else if (!written.isEmpty()) {
        lines.add("// " + written);
      }
    }
    return PlanWriter.block("script " + name + " in " + Builtins.apartment().getName(), lines)
        + "\n";
  }

  private static List<String> stepsAndComments(SourceText text, TextScriptReader reader) {
    Map<Integer, List<String>> steps = stepsByLine(text, reader);
    List<String> lines = new ArrayList<>();
    for (int line = 0; line < text.lineCount(); line++) {
      String written = text.lineSpan(line).textIn(text.text()).strip();
      if (steps.containsKey(line)) {
        lines.addAll(steps.get(line));
      } else if (written.startsWith("#") || written.startsWith("//")) {
        lines.add(written);
      }
    }
    return lines;
  }

  private static Map<Integer, List<String>> stepsByLine(SourceText text, TextScriptReader reader) {
    Map<Integer, List<String>> steps = new HashMap<>();
    for (StepEntry entry : reader.entries()) {
      steps
          .computeIfAbsent(text.line(entry.item().step().start()), line -> new ArrayList<>())
          .add(entry.written() + entry.remark());
    }
    return steps;
  }

  /** Converts each script that parses to text, by name. Its house need not be readable. */
  public static Map<String, String> fromWary(SourceDocument document) {
    Map<String, String> texts = new LinkedHashMap<>();
    EcoreUtil2.typeSelect(
            new DocumentSet(FileAccess.DISK).open(document).getElements(), ScriptDeclaration.class)
        .forEach(
            script -> texts.putIfAbsent(script.getName(), fromWary(script, document.source())));
    return texts;
  }

  /** Writes a title, a description, two empty lines, and then a step a line. */
  private static String fromWary(ScriptDeclaration script, SourceText text) {
    Span whole = Spans.of(script);
    List<String> comments = CommentScanner.in(whole.textIn(text.text()));
    String title =
        comments.stream()
            .filter(comment -> comment.startsWith(TITLE))
            .map(comment -> comment.substring(TITLE.length()))
            .findFirst()
            .orElse(script.getName());
    List<String> body = new ArrayList<>();
    HouseDeclaration house = script.getHouse();
    if (house != null && !house.equals(Builtins.apartment())) {
      if (house.getFile() != null) {
        body.add(CLAUSE + "house " + house.getName() + " from " + Argument.quote(house.getFile()));
      }
      body.add(CLAUSE + "in " + Spans.tokenText(script, Literals.SCRIPT_DECLARATION__HOUSE));
    }
    String description = PlanOutlineBuilder.description(script.getClauses());
    TextScriptReader header =
        new TextScriptReader(new SourceText(title + "\n" + description + "\n[SLEEP]"));
    boolean fitsTheHeader =
        header.error().isEmpty()
            && header.hasDescription()
            && header.description().equals(description);
    if (description.isEmpty() && body.isEmpty() && title.equals(script.getName())) {
      // A clause tells toWary that the title is not a description.
      body.add(CLAUSE + "in " + Builtins.apartment().getName());
    }
    List<String> written = script.getClauses().stream().map(Spans::tokenText).toList();
    if (written.stream().noneMatch(clause -> clause.startsWith("numbering"))
        && written.stream().anyMatch(LIKE_AN_ID.asPredicate())) {
      body.add(CLAUSE + "numbering instances");
    }
    int done = whole.start();
    for (ScriptClause clause : script.getClauses()) {
      Span span = Spans.of(clause);
      String rest =
          new Span(span.end(), text.lineSpan(text.line(span.end())).end()).textIn(text.text());
      int end = span.end() + (rest.matches("\\h*(//|#).*") ? rest.length() : 0);
      addComments(text, new Span(done, end), body);
      if (!(clause instanceof Description) || !fitsTheHeader) {
        body.add((clause instanceof Line ? "" : CLAUSE) + Spans.tokenText(clause));
      }
      done = end;
    }
    addComments(text, new Span(done, whole.end()), body);
    String lines = body.stream().map(line -> line + "\n").collect(Collectors.joining());
    return title + "\n" + (fitsTheHeader ? description : "") + "\n\n\n" + lines;
  }

  /** Adds comments on lines of their own, which VirtualHome's reader skips. */
  private static void addComments(SourceText text, Span span, List<String> body) {
    CommentScanner.in(span.textIn(text.text()).replaceAll("<[^<>\\r\\n]*>", "")).stream()
        .filter(comment -> !comment.startsWith(TITLE))
        .flatMap(comment -> comment.replaceAll("^(?:#|//|/\\*)|\\*/$", "").strip().lines())
        .forEach(line -> body.add(asComment(line.strip())));
  }

  /** A numbered step under a single mark would be read as a heading that holds a step. */
  private static String asComment(String words) {
    String line = "# " + words;
    ScriptLine read = ScriptLineReader.read(new SourceText(line), new Span(0, line.length()));
    return read.kind() == ScriptLine.Kind.COMMENT ? line : "# " + line;
  }
}
