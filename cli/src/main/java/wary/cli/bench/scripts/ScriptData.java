package wary.cli.bench.scripts;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.files.TextFile;
import wary.dsl.files.UnreadableException;
import wary.dsl.source.PlainScript;
import wary.dsl.text.SourceText;
import wary.runtime.words.English;

/** Reads data sets of descriptions and scripts: JSON Lines, and VirtualHome's text files. */
public final class ScriptData {
  private static final String OWN_STEPS = "gold";
  private static final Pattern SCENE = Pattern.compile("(?i)scene[_ -]?(\\d+)");

  private final @Nullable String field;
  private final Map<String, ScriptCase> cases = new LinkedHashMap<>();

  private ScriptData(@Nullable String field) {
    this.field = field;
  }

  /**
   * An error's message begins with the file and line.
   *
   * @param field where each record's script is, or null if descriptions are wanted
   */
  public static List<ScriptCase> read(List<Path> paths, @Nullable String field)
      throws UnreadableException {
    ScriptData data = new ScriptData(field);
    for (Path path : paths) {
      int before = data.cases.size();
      for (Path file : filesAt(path)) {
        try {
          data.add(file, path);
        } catch (UnreadableException e) {
          throw new UnreadableException(file + ": " + e.getMessage());
        }
      }
      if (data.cases.size() == before) {
        throw new UnreadableException(
            path + ": it has no JSON Lines record and no VirtualHome .txt file");
      }
    }
    return List.copyOf(data.cases.values());
  }

  /**
   * A folder's text files. Its JSON Lines count only if it has none, since they may be an index of
   * them.
   */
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
          files.stream().filter(file -> TextFile.hasEnding(file.toString(), ".txt")).toList();
      return texts.isEmpty()
          ? files.stream().filter(file -> TextFile.hasEnding(file.toString(), ".jsonl")).toList()
          : texts;
    } catch (IOException | UncheckedIOException e) {
      throw new UnreadableException(path + ": " + e.getMessage());
    }
  }

  private void add(Path file, Path named) throws UnreadableException {
    String text = TextFile.read(file).text();
    Path root = named.toAbsolutePath().normalize();
    Path base = Files.isDirectory(named) ? root : Objects.requireNonNull(root.getParent());
    String name = base.relativize(file.toAbsolutePath().normalize()).toString().replace('\\', '/');
    if (TextFile.hasEnding(file.toString(), ".txt")) {
      if (field != null && !field.equals(OWN_STEPS)) {
        throw new UnreadableException("a text file has only its own steps, --given " + OWN_STEPS);
      }
      String scene =
          SCENE
              .matcher(base.getFileName() + "/" + name)
              .results()
              .map(found -> found.group(1))
              .reduce((outer, inner) -> inner)
              .orElse("");
      put(
          new ScriptCase(
              name,
              scene,
              new PlainScript(new SourceText(text)).description(),
              field == null ? "" : text));
      return;
    }
    List<String> lines = text.lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      try {
        if (!lines.get(index).isBlank()) {
          put(record(lines.get(index), name + ":" + (index + 1)));
        }
      } catch (UnreadableException e) {
        throw new UnreadableException("line " + (index + 1) + ": " + e.getMessage());
      }
    }
  }

  private ScriptCase record(String line, String fallbackId) throws UnreadableException {
    JsonObject record;
    try {
      record = JsonParser.parseString(line).getAsJsonObject();
    } catch (JsonParseException | IllegalStateException e) {
      throw new UnreadableException(
          "it is not a JSON object; JSON Lines has one whole record on each line");
    }
    String wanted = field == null ? "description" : field;
    JsonElement value = record.get(wanted);
    boolean steps =
        value instanceof JsonArray list
            && list.asList().stream().allMatch(JsonElement::isJsonPrimitive);
    if (field == null ? !(value instanceof JsonPrimitive) : !steps) {
      throw new UnreadableException(
          "it has no "
              + (field == null ? "text" : "list of steps")
              + " \""
              + wanted
              + "\"; its fields are "
              + English.all(List.copyOf(record.keySet())));
    }
    String script =
        value instanceof JsonArray list
            ? list.asList().stream().map(JsonElement::getAsString).collect(Collectors.joining("\n"))
            : "";
    String id = text(record, "id");
    return new ScriptCase(
        id.isEmpty() ? fallbackId : id,
        text(record, "scene").replaceFirst("^(\\d+)\\.0$", "$1"),
        text(record, "description"),
        script);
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
