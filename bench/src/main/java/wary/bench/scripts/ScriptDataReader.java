package wary.bench.scripts;

import com.google.common.collect.Streams;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.bench.TaskDocuments;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.dsl.importers.virtualhome.VirtualHomeConverter;
import wary.dsl.validation.report.Report;
import wary.llm.replies.JsonFields;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.options.CheckOptions;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.English;
import wary.runtime.text.SourceText;

/** Reads data sets of descriptions and scripts: JSON Lines, and VirtualHome's text files. */
public final class ScriptDataReader {
  /** The field that holds a record's gold script, and that stands for a text file's own steps. */
  public static final String OWN_STEPS = "gold";

  /** This name selects the field "steps" where a record has it, and otherwise the gold script. */
  public static final String ANY_STEPS = "steps";

  private static final Pattern SCENE = Pattern.compile("(?i)scene[_ -]?(\\d+)");

  /** A field was asked of a text file, which has none. */
  public static final class NoFieldsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoFieldsException(Path file) {
      super(file + ": a text file has only its own steps");
    }
  }

  private final @Nullable String field;

  /** All the fields that hold an experiment's scripts, or null if the tasks are not wanted. */
  private final @Nullable List<String> scriptFields;

  private final Map<String, ScriptCase> cases = new LinkedHashMap<>();

  private ScriptDataReader(@Nullable String field, @Nullable List<String> scriptFields) {
    this.field = field;
    this.scriptFields = scriptFields;
  }

  /**
   * Reads the cases in some files and folders. An error's message begins with the file and line.
   *
   * @param field the field that holds each record's script, or null if descriptions are wanted
   */
  public static List<ScriptCase> read(List<Path> paths, @Nullable String field)
      throws UnreadableException {
    return new ScriptDataReader(field, null).readAll(paths);
  }

  /**
   * Reads an experiment's cases with their tasks, once for each arm. The arms are the fields, if
   * there are several. Otherwise there is one arm, whose name is empty.
   *
   * @param fields the fields that hold the scripts, or none if descriptions are wanted
   */
  public static Map<String, List<ScriptCase>> readArms(List<Path> paths, List<String> fields)
      throws UnreadableException {
    if (fields.isEmpty()) {
      return Map.of("", new ScriptDataReader(null, fields).readAll(paths));
    }
    Map<String, List<ScriptCase>> arms = new LinkedHashMap<>();
    for (String each : fields) {
      arms.put(fields.size() == 1 ? "" : each, new ScriptDataReader(each, fields).readAll(paths));
    }
    return arms;
  }

  private List<ScriptCase> readAll(List<Path> paths) throws UnreadableException {
    for (Path path : paths) {
      int before = cases.size();
      for (Path file : filesAt(path)) {
        try {
          add(file, path);
        } catch (UnreadableException e) {
          throw new UnreadableException(file + ": " + e.getMessage());
        }
      }
      if (cases.size() == before) {
        throw new UnreadableException(
            path
                + ": it has no JSON Lines record, no VirtualHome .txt file and no script in a .wary file");
      }
    }
    return List.copyOf(cases.values());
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
      List<Path> texts = files.stream().filter(ScriptDataReader::isText).toList();
      return texts.isEmpty() ? files.stream().filter(file -> has(file, ".jsonl")).toList() : texts;
    } catch (IOException | UncheckedIOException e) {
      throw new UnreadableException(path + ": " + e.getMessage());
    }
  }

  private static boolean isText(Path file) {
    return has(file, ".txt") || has(file, ".wary");
  }

  private static boolean has(Path file, String extension) {
    return TextFile.hasExtension(file.toString(), extension);
  }

  /** Adds a file's cases. The argument is the file itself, or the folder that it was found in. */
  private void add(Path file, Path argument) throws UnreadableException {
    String text = TextFile.read(file).text();
    boolean inFolder = Files.isDirectory(argument);
    Path root = argument.toAbsolutePath().normalize();
    Path base = inFolder ? root : Objects.requireNonNull(root.getParent());
    String name = base.relativize(file.toAbsolutePath().normalize()).toString().replace('\\', '/');
    if (!isText(file)) {
      addRecords(file, name, text.lines().toList());
      return;
    }
    if (field != null && !field.equals(OWN_STEPS) && !field.equals(ANY_STEPS)) {
      throw new NoFieldsException(file);
    }
    String scene = lastScene(base.getFileName() + "/" + name);
    if (!has(file, ".wary")) {
      addScript(file, name, scene, text, true);
      return;
    }
    Map<String, String> scripts = scriptsIn(SourceDocument.ofFile(name, file, text));
    for (Map.Entry<String, String> script : scripts.entrySet()) {
      addScript(
          file, (inFolder ? name + ":" : "") + script.getKey(), scene, script.getValue(), false);
    }
  }

  private static String lastScene(String path) {
    return Streams.findLast(SCENE.matcher(path).results()).map(found -> found.group(1)).orElse("");
  }

  /** A text file's lone title can serve as its description, but a Wary script's name cannot. */
  private void addScript(Path file, String id, String scene, String text, boolean titleDescribes)
      throws UnreadableException {
    TextScriptReader reader = new TextScriptReader(new SourceText(text));
    String title = reader.title().orElse("");
    String description = titleDescribes || reader.hasDescription() ? reader.description() : "";
    String script = field == null ? "" : text;
    put(
        new ScriptCase(
            id, file, scene, "", title, description, script, false, text, CaseTask.NONE));
  }

  private static Map<String, String> scriptsIn(SourceDocument document) throws UnreadableException {
    // No declaration has an empty name, so this only parses.
    CheckOptions parseOnly = CheckOptions.DEFAULT.only("");
    Report report = new Operations(FrontEnd.SILENT).check(document, parseOnly).report();
    for (Diagnostic found : report.diagnostics()) {
      if (found.code().equals(SyntaxError.CODE)) {
        throw new UnreadableException(TaskDocuments.withLine(document.source(), found));
      }
    }
    return VirtualHomeConverter.fromWary(document);
  }

  private void addRecords(Path file, String name, List<String> lines) throws UnreadableException {
    for (int index = 0; index < lines.size(); index++) {
      try {
        if (!lines.get(index).isBlank()) {
          put(parseRecord(file, lines.get(index), name + ":" + (index + 1)));
        }
      } catch (UnreadableException e) {
        throw new UnreadableException("line " + (index + 1) + ": " + e.getMessage());
      }
    }
  }

  private ScriptCase parseRecord(Path file, String line, String fallbackId)
      throws UnreadableException {
    JsonObject record;
    try {
      record = JsonParser.parseString(line).getAsJsonObject();
    } catch (JsonParseException | IllegalStateException e) {
      throw new UnreadableException(
          "it is not a JSON object; JSON Lines has one whole record on each line");
    }
    if (field == null && !(record.get("description") instanceof JsonPrimitive)) {
      throw missing(record, "text \"description\"");
    }
    String id = text(record, "id");
    CaseTask task = task(record, id);
    // Only where a refusal can be judged does null stand for one.
    boolean declined =
        field != null
            && task.expected() != CaseTask.Expected.UNKNOWN
            && record.get(scriptKey(record, field)) instanceof JsonNull;
    return new ScriptCase(
        id.isEmpty() ? fallbackId : id,
        file,
        text(record, "scene").replaceFirst("^(\\d+)\\.0$", "$1"),
        JsonFields.text(record, "house"),
        text(record, "title"),
        text(record, "description"),
        field == null || declined ? "" : requiredScript(record, field),
        declined,
        script(record, OWN_STEPS),
        task);
  }

  private CaseTask task(JsonObject record, String id) throws UnreadableException {
    try {
      return scriptFields == null ? CaseTask.NONE : new CaseTaskReader(record, scriptFields).read();
    } catch (UnreadableException e) {
      throw new UnreadableException((id.isEmpty() ? "" : id + ": ") + e.getMessage());
    }
  }

  private static String scriptKey(JsonObject record, String field) {
    return field.equals(ANY_STEPS) && !record.has(field) ? OWN_STEPS : field;
  }

  private static String requiredScript(JsonObject record, String field) throws UnreadableException {
    String key = scriptKey(record, field);
    if (record.get(key) instanceof JsonArray list
        && list.asList().stream().allMatch(JsonElement::isJsonPrimitive)) {
      return script(record, key);
    }
    throw missing(record, "list of steps \"" + key + "\"");
  }

  private static UnreadableException missing(JsonObject record, String what) {
    String fields = English.all(List.copyOf(record.keySet()));
    return new UnreadableException("it has no " + what + "; its fields are " + fields);
  }

  private static String script(JsonObject record, String key) {
    List<String> steps = JsonFields.texts(record, key);
    String lines = String.join("\n", steps);
    // The reader may skip a line of prose as a title or a remark. In a list it is a wrong step, so
    // the list is then kept as JSON, where the reader reports it.
    TextScriptReader reader = new TextScriptReader(new SourceText(lines));
    boolean skipsLines =
        reader.error().isEmpty()
            && !reader.steps().isEmpty()
            && reader.writtenSteps().size()
                < steps.stream().filter(step -> !step.isBlank()).count();
    return skipsLines ? String.valueOf(record.get(key)) : lines;
  }

  private void put(ScriptCase next) throws UnreadableException {
    if (cases.putIfAbsent(next.id(), next) != null) {
      throw new UnreadableException("an earlier case has the id \"" + next.id() + "\" too");
    }
  }

  private static String text(JsonObject record, String key) {
    return record.get(key) instanceof JsonPrimitive value ? value.getAsString().strip() : "";
  }
}
