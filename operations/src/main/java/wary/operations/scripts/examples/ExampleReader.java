package wary.operations.scripts.examples;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.dsl.importers.virtualhome.VirtualHomeConverter;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.WordReader;
import wary.dsl.model.Expect;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.validation.Checker;
import wary.llm.replies.JsonFields;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.text.English;
import wary.runtime.text.SourceText;

/** Reads worked scripts from Wary files, VirtualHome's text files and JSON Lines. */
public final class ExampleReader {
  private static final String STEPS_FIELD = "gold";

  private final Consumer<String> notices;
  private final List<Example> examples = new ArrayList<>();

  /** The number of scripts that were met, with those that were left out. */
  private int met;

  private ExampleReader(Consumer<String> notices) {
    this.notices = notices;
  }

  /**
   * Reads the examples in some files and folders. An error's message begins with the file and line.
   *
   * @param notices is told of each example that is left out
   */
  public static List<Example> read(List<Path> paths, Consumer<String> notices)
      throws UnreadableException {
    ExampleReader reader = new ExampleReader(notices);
    for (Path path : paths) {
      int before = reader.met;
      for (Path file : filesAt(path)) {
        try {
          reader.addFile(file, path);
        } catch (UnreadableException e) {
          throw new UnreadableException(file + ": " + e.getMessage());
        }
      }
      if (reader.met == before) {
        throw new UnreadableException(
            path
                + ": it has no JSON Lines record, no VirtualHome .txt file and no script in a .wary file");
      }
    }
    return List.copyOf(reader.examples);
  }

  /** Lists a folder's scripts. JSON Lines count only without them, as they may be their index. */
  private static List<Path> filesAt(Path path) throws UnreadableException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> walk = Files.walk(path.resolve("."))) {
      List<Path> files =
          walk.map(Path::normalize)
              .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
              .sorted()
              .toList();
      List<Path> texts =
          files.stream().filter(file -> has(file, ".txt") || has(file, ".wary")).toList();
      return texts.isEmpty() ? files.stream().filter(file -> has(file, ".jsonl")).toList() : texts;
    } catch (IOException | UncheckedIOException e) {
      throw new UnreadableException(path + ": " + e.getMessage());
    }
  }

  private static boolean has(Path file, String extension) {
    return TextFile.hasExtension(file.toString(), extension);
  }

  /** Adds a file's examples. The argument is the file itself, or the folder that it is in. */
  private void addFile(Path file, Path argument) throws UnreadableException {
    String text = TextFile.read(file).text();
    boolean inFolder = Files.isDirectory(argument);
    Path within =
        inFolder
            ? argument.toAbsolutePath().normalize().relativize(file.toAbsolutePath().normalize())
            : file.getFileName();
    String name = String.valueOf(within).replace('\\', '/');
    if (has(file, ".wary")) {
      addScripts(SourceDocument.ofFile(name, file, text), inFolder ? name + ":" : "");
    } else if (has(file, ".txt")) {
      add(name, new TextScriptReader(new SourceText(text)).description(), text, List.of());
    } else {
      addRecords(name, text.lines().toList());
    }
  }

  private void addScripts(SourceDocument document, String idPrefix) throws UnreadableException {
    // No declaration has an empty name, so this only parses.
    for (Diagnostic found : new Checker().only("").check(document).diagnostics()) {
      if (found.code().equals(SyntaxError.CODE)) {
        throw new UnreadableException(withLine(document.source(), found));
      }
    }
    Map<String, String> texts = VirtualHomeConverter.fromWary(document);
    for (ScriptDeclaration script :
        ParsedDocument.of(document, FileAccess.DISK).all(ScriptDeclaration.class)) {
      String text = texts.remove(script.getName());
      if (text != null) {
        String id = idPrefix + script.getName();
        TextScriptReader reader = new TextScriptReader(new SourceText(text));
        // A text file's lone title can serve as its description, but a script's name cannot.
        String description = reader.hasDescription() ? reader.description() : "";
        add(id, description, text, expectations(id, script, document.source()));
      }
    }
  }

  /** One faulty condition drops them all, since the rest would state only a part of the task. */
  private List<HouseCondition> expectations(String id, ScriptDeclaration script, SourceText text) {
    List<HouseCondition> conditions = new ArrayList<>();
    for (Expect expect : EcoreUtil2.typeSelect(script.getClauses(), Expect.class)) {
      LoweringResult<HouseCondition> lowered = WordReader.conditionOf(expect.getCondition());
      if (lowered.value().isEmpty()) {
        String cause = withLine(text, lowered.errors().get(0));
        notices.accept("left out the conditions of the example " + id + ": " + cause);
        return List.of();
      }
      conditions.add(lowered.value().get());
    }
    return conditions;
  }

  private void addRecords(String name, List<String> lines) throws UnreadableException {
    for (int index = 0; index < lines.size(); index++) {
      try {
        if (!lines.get(index).isBlank()) {
          JsonObject record = parseRecord(lines.get(index));
          String id = text(record, "id");
          add(
              id.isEmpty() ? name + ":" + (index + 1) : id,
              text(record, "description"),
              script(record),
              List.of());
        }
      } catch (UnreadableException e) {
        throw new UnreadableException("line " + (index + 1) + ": " + e.getMessage());
      }
    }
  }

  private static JsonObject parseRecord(String line) throws UnreadableException {
    try {
      return JsonParser.parseString(line).getAsJsonObject();
    } catch (JsonParseException | IllegalStateException e) {
      throw new UnreadableException(
          "it is not a JSON object; JSON Lines has one whole record on each line");
    }
  }

  private static String text(JsonObject record, String key) {
    return record.get(key) instanceof JsonPrimitive value ? value.getAsString().strip() : "";
  }

  private static String script(JsonObject record) throws UnreadableException {
    if (!(record.get(STEPS_FIELD) instanceof JsonArray list)
        || !list.asList().stream().allMatch(JsonElement::isJsonPrimitive)) {
      String fields = English.all(List.copyOf(record.keySet()));
      throw new UnreadableException(
          "it has no list of steps \"" + STEPS_FIELD + "\"; its fields are " + fields);
    }
    List<String> steps = JsonFields.texts(record, STEPS_FIELD);
    String lines = String.join("\n", steps);
    // The reader may skip a line of prose as a title or a remark. In a list it is a wrong step, so
    // the list is then kept as JSON, where the reader reports it.
    TextScriptReader reader = new TextScriptReader(new SourceText(lines));
    boolean skipsLines =
        reader.error().isEmpty()
            && !reader.steps().isEmpty()
            && reader.writtenSteps().size()
                < steps.stream().filter(step -> !step.isBlank()).count();
    return skipsLines ? list.toString() : lines;
  }

  private void add(String id, String description, String script, List<HouseCondition> conditions) {
    met++;
    SourceText text = new SourceText(script);
    TextScriptReader reader = new TextScriptReader(text);
    reader
        .error()
        .ifPresentOrElse(
            error -> notices.accept("left out the example " + id + ": " + withLine(text, error)),
            () -> examples.add(new Example(description, reader.steps(), conditions)));
  }

  private static String withLine(SourceText text, Diagnostic error) {
    return "line " + (text.line(error.span().start()) + 1) + ": " + error.message();
  }
}
