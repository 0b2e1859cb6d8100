package wary.dsl.importers.virtualhome;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.edits.ScriptSource;
import wary.dsl.edits.ScriptSource.InsertionPoint;
import wary.dsl.edits.ScriptSource.StepLocation;
import wary.dsl.edits.StepListItem;
import wary.dsl.grammar.Keywords;
import wary.dsl.importers.virtualhome.ScriptScanner.Passage;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * Reads VirtualHome's own text format: an optional title and description, then a step a line. The
 * steps may also be in a chat reply, in Markdown, or in a list of strings.
 */
public final class TextScriptReader {
  private static final Pattern BEGINS_LIKE_STEP =
      Pattern.compile("(?i:<char\\d)|\\[\\p{Alpha}[\\w -]*+(?:$|<|](?![(,]))");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?m)^\\h*+(?:"
              + Keywords.ANY_BLOCK
              + "\\h[^{\\r\\n]*+\\s*+\\{|(?:import|house\\h++\\S++\\h++from)\\h*+\")");

  private final SourceText text;
  private final ScriptScanner scanner;

  /** There are several if the text repeats its script. */
  private final List<Passage> scripts;

  private final List<Step> steps;
  private final List<String> header;
  private final @Nullable Diagnostic ambiguityError;
  private final List<Diagnostic> errors = new ArrayList<>();

  public TextScriptReader(SourceText text) {
    this.text = text;
    scanner = new ScriptScanner(text);
    scripts = scanner.scripts();
    steps = stepsOf(entries());
    ambiguityError = findSecondScript();
    errors.addAll(scanner.errors());
    errors.addAll(ProseValidator.errors(text, scanner.passages(), steps));
    if (ambiguityError != null) {
      errors.add(ambiguityError);
    }
    if (steps.isEmpty()) {
      header = ScriptHeaderReader.of(text, scanner.lines());
      if (errors.isEmpty()) {
        ScriptHeaderReader.unread(text, scanner).ifPresent(errors::add);
      }
    } else {
      header =
          ScriptHeaderReader.before(text, scanner.lines(), entries().get(0).item().span().start());
    }
    errors.sort(Comparator.comparingInt(error -> error.span().start()));
  }

  /** Tells whether a text has a whole or partial step, and no Wary declaration. */
  public static boolean looksLikeScript(String text) {
    return !DECLARATION.matcher(text).find()
        && new ScriptScanner(new SourceText(text))
            .lines().stream().anyMatch(TextScriptReader::hasStep);
  }

  /** Tells whether a text looks like a script, or has steps in a notation that cannot be read. */
  public static boolean mayHoldSteps(String text) {
    return looksLikeScript(text)
        || (!DECLARATION.matcher(text).find()
            && text.lines().anyMatch(StepDetector::resemblesStep));
  }

  private static boolean hasStep(ScriptLine line) {
    return line.kind() == ScriptLine.Kind.STEPS
        || (line.kind() == ScriptLine.Kind.PROSE
            && (StepDetector.hasStep(line.words())
                || BEGINS_LIKE_STEP.matcher(line.words()).lookingAt()));
  }

  /** Returns the first error that keeps the text from being read. A typo has a quick fix. */
  public Optional<Diagnostic> error() {
    return error(false);
  }

  /** Returns the first error. Its fix makes up no number where numbers are ids. */
  public Optional<Diagnostic> error(TextScriptOptions options) {
    return error(numbering(options) == Numbering.IDS);
  }

  private Optional<Diagnostic> error(boolean numbersAreIds) {
    if (!errors.isEmpty()) {
      return Optional.of(errors.get(0));
    }
    List<StepEntry> all = scripts.stream().flatMap(script -> script.entries().stream()).toList();
    return StepSpellingValidator.error(all, numbersAreIds);
  }

  /** Returns an error if the text has neither a step nor a title. */
  public Optional<Diagnostic> emptyTextError() {
    return steps.isEmpty() && header.isEmpty()
        ? Optional.of(SyntaxError.at(text.lineSpan(0), ScriptHeaderReader.NOTHING_READ))
        : Optional.empty();
  }

  /** Tells whether the text has steps, perhaps with typos, and every line is accounted for. */
  public boolean isUnderstood() {
    return errors.isEmpty() && !steps.isEmpty();
  }

  /** Returns an error if the text has two different scripts. */
  public Optional<Diagnostic> ambiguityError() {
    return Optional.ofNullable(ambiguityError);
  }

  /** Returns the description, or the title if there is nothing else. */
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
    return steps;
  }

  public ScriptSource source(TextScriptOptions options) {
    String purpose = Objects.requireNonNullElse(options.description(), description());
    Script.Task task =
        new Script.Task(options.start(), numbering(options), options.target(), purpose, List.of());

    List<List<StepListItem>> lists = new ArrayList<>();
    if (!hasBareSteps()) {
      scripts.forEach(script -> lists.add(itemsOf(script)));
    }
    return new ScriptSource(
        new Script(task, steps), locations(), List.of(), List.of(), insertionPoint(), lists);
  }

  /** Returns where each step stands, and who takes it. */
  public List<StepLocation> locations() {
    return entries().stream().flatMap(entry -> entry.locations().stream()).toList();
  }

  /** Returns each step as it is spelt in the text, without the markup. */
  public List<String> writtenSteps() {
    return entries().stream().map(StepEntry::written).toList();
  }

  List<StepEntry> entries() {
    return scripts.isEmpty() ? List.of() : scripts.get(0).entries();
  }

  /** Tells whether the text has only a header, comments and steps without markup. */
  public boolean isBare() {
    long prose =
        scanner.lines().stream().filter(line -> line.kind() == ScriptLine.Kind.PROSE).count();
    return scanner.passages().size() == 1 && prose == header.size() && hasBareSteps();
  }

  private boolean hasBareSteps() {
    return scripts.size() <= 1 && entries().stream().allMatch(entry -> entry.isBare(text.text()));
  }

  /** Returns the errors that no quick fix mends, in the order of the text. */
  List<Diagnostic> errors() {
    return errors;
  }

  private Numbering numbering(TextScriptOptions options) {
    if (options.numbering() != null) {
      return options.numbering();
    }
    List<Step> numbered =
        steps.stream()
            .filter(step -> step.objects().stream().allMatch(ObjectRef::isNumbered))
            .toList();
    return Numbering.guess(options.house(), numbered);
  }

  private @Nullable Diagnostic findSecondScript() {
    for (Passage other : scripts) {
      if (stepsOf(other.entries()).equals(steps)) {
        continue;
      }
      int line = text.line(entries().get(0).item().span().start()) + 1;
      Passage.Kind first = scripts.get(0).kind();
      String wrapper = name(first == Passage.Kind.TEXT ? other.kind() : first);
      String cause =
          first == other.kind()
              ? "this " + wrapper + " has another script than the one at line "
              : "there are steps both inside and outside a " + wrapper + ", here and at line ";
      String advice = "keep one script, or join its parts in one " + wrapper;
      return SyntaxError.at(
          other.entries().get(0).item().step(),
          cause + line + ", so it is not clear which is meant; " + advice);
    }
    return null;
  }

  private static String name(Passage.Kind kind) {
    return kind == Passage.Kind.LIST ? "list" : "code fence";
  }

  private static List<Step> stepsOf(List<StepEntry> entries) {
    return entries.stream().flatMap(entry -> entry.steps().stream()).toList();
  }

  private static List<StepListItem> itemsOf(Passage script) {
    List<StepListItem> items = new ArrayList<>();
    for (StepEntry entry : script.entries()) {
      entry.steps().forEach(step -> items.add(entry.item()));
    }
    return items;
  }

  /** Returns where the first steps go: at the end of the text, after an empty line. */
  private InsertionPoint insertionPoint() {
    int end = text.text().length();
    String lineEnd = text.lineEnd(end);
    int lineEndsAtEnd = text.lineCount() - 1 - text.line(text.text().stripTrailing().length());
    return new InsertionPoint(
        Span.at(end),
        lineEnd.repeat(Math.max(0, 2 - lineEndsAtEnd)),
        lineEnd,
        lineEnd,
        VirtualHomeConverter.CLAUSE,
        "# ");
  }
}
