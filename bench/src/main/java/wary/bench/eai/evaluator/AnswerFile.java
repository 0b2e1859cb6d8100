package wary.bench.eai.evaluator;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wary.runtime.files.TextFile;
import wary.runtime.home.graph.JsonErrors;

/**
 * One model's answers, as a file {@code MODEL_outputs.json} holds them.
 *
 * @param answers the text of each answer, by the id of its task
 */
public record AnswerFile(String model, Map<String, String> answers) {
  private static final String ENDING = "_outputs.json";
  private static final String TASK = "identifier";
  private static final String TEXT = "llm_output";

  /** The official evaluator looks for the files in this folder, under the one that it is given. */
  private static final String OFFICIAL_FOLDER = "virtualhome/action_sequencing";

  /** Reads one file, or each {@code MODEL_outputs.json} of a folder. */
  public static List<AnswerFile> readAll(Path path, List<String> taskIds) throws IOException {
    List<Path> files = Files.isDirectory(path) ? filesIn(path) : List.of(path);
    List<AnswerFile> read = new ArrayList<>();
    for (Path file : files) {
      read.add(read(file, taskIds));
    }
    return read;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    for (Path each : List.of(folder, folder.resolve(OFFICIAL_FOLDER))) {
      try (Stream<Path> listed = Files.isDirectory(each) ? Files.list(each) : Stream.empty()) {
        List<Path> files = listed.filter(AnswerFile::holdsAnswers).sorted().toList();
        if (!files.isEmpty()) {
          return files;
        }
      }
    }
    throw BenchmarkFolder.fault(folder, "the folder has no file named MODEL" + ENDING);
  }

  /** macOS leaves a hidden twin, such as {@code ._gpt_outputs.json}, in archives. */
  private static boolean holdsAnswers(Path file) {
    String name = String.valueOf(file.getFileName());
    return TextFile.hasExtension(name, ENDING) && !name.startsWith(".");
  }

  private static AnswerFile read(Path file, List<String> taskIds) throws IOException {
    Map<String, String> answers = new LinkedHashMap<>();
    for (JsonElement element : entries(file)) {
      // Gson reads a comma after the last entry as one more, which is null.
      if (element.isJsonNull()) {
        continue;
      }
      String entry = "entry " + (answers.size() + 1);
      if (!(element instanceof JsonObject fields
          && fields.get(TASK) instanceof JsonPrimitive id
          && fields.has(TEXT))) {
        throw BenchmarkFolder.fault(file, entry + " lacks \"" + TASK + "\" or \"" + TEXT + "\"");
      }
      String task = id.getAsString().strip();
      JsonElement text = fields.get(TEXT);
      if (!taskIds.contains(task)) {
        throw BenchmarkFolder.fault(
            file,
            entry + " answers " + id + ", which is not one of the benchmark's VirtualHome tasks");
      }
      if (text.isJsonObject() || text.isJsonArray()) {
        throw BenchmarkFolder.fault(
            file,
            "in "
                + entry
                + ", \""
                + TEXT
                + "\" must be the model's text as a string, since JSON keeps only one step of each action");
      }
      // A call that failed is often stored as null.
      if (answers.put(task, text.isJsonNull() ? "" : text.getAsString()) != null) {
        throw BenchmarkFolder.fault(
            file,
            entry + " answers task " + task + " a second time; put each try in a file of its own");
      }
    }
    String name = String.valueOf(file.getFileName());
    return new AnswerFile(name.replaceFirst("(?i)(?<=.)(_outputs)?\\.json$", ""), answers);
  }

  private static JsonArray entries(Path file) throws IOException {
    try {
      if (JsonParser.parseString(BenchmarkFolder.text(file)) instanceof JsonArray list
          && !list.asList().stream().allMatch(JsonElement::isJsonNull)) {
        return list;
      }
    } catch (JsonParseException e) {
      throw BenchmarkFolder.fault(file, "it is not valid JSON" + JsonErrors.position(e));
    }
    throw BenchmarkFolder.fault(
        file, "expected a list of answers, each with \"" + TASK + "\" and \"" + TEXT + "\"");
  }

  /** Returns the form of most answers, since the official evaluator reads a whole file in one. */
  public AnswerForm form() {
    return count(AnswerForm.NAMES) > count(AnswerForm.IDS) ? AnswerForm.NAMES : AnswerForm.IDS;
  }

  private long count(AnswerForm form) {
    return answers.values().stream()
        .flatMap(text -> AnswerForm.of(text).stream())
        .filter(form::equals)
        .count();
  }

  public static String nameFor(String model) {
    return model + ENDING;
  }

  public String json() {
    JsonArray list = new JsonArray();
    answers.forEach(
        (task, text) -> {
          JsonObject entry = new JsonObject();
          entry.addProperty(TASK, task);
          entry.addProperty(TEXT, text);
          list.add(entry);
        });
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(list) + "\n";
  }
}
