package wary.bench.scripts;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wary.bench.TaskDocuments;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.runtime.home.script.Step;
import wary.runtime.text.SourceText;

/**
 * One record of a data set.
 *
 * @param file the file that it was read from
 * @param scene the number or name of the scene that it is for, or empty
 * @param house Apartment, the name of a graph, or empty
 * @param script the VirtualHome text that is tried as it is, or empty
 * @param declined whether the record has null in place of that script
 * @param gold the VirtualHome text to compare with, or empty
 */
public record ScriptCase(
    String id,
    Path file,
    String scene,
    String house,
    String title,
    String description,
    String script,
    boolean declined,
    String gold,
    CaseTask task) {
  /** Returns the name under which the case's house is reported, which may be empty. */
  public String place() {
    return scene.isEmpty() ? house : scene;
  }

  /** Returns the title without its number, so "Clean desk3" and "Clean desk4" are one activity. */
  public String activity() {
    return title.toLowerCase(Locale.ROOT).replaceAll("\\P{L}+", " ").strip();
  }

  /** Returns the script's steps, or nothing if one of its lines cannot be read. */
  public Optional<List<Step>> steps() {
    return parse(script);
  }

  Optional<List<Step>> goldSteps() {
    return parse(gold).filter(steps -> !steps.isEmpty());
  }

  /** Returns why the script cannot be read, or an empty text if it can. */
  public String error() {
    SourceText text = new SourceText(script);
    return new TextScriptReader(text)
        .error()
        .map(error -> TaskDocuments.withLine(text, error))
        .orElse("");
  }

  private static Optional<List<Step>> parse(String text) {
    TextScriptReader reader = new TextScriptReader(new SourceText(text));
    return reader.error().isPresent() ? Optional.empty() : Optional.of(reader.steps());
  }
}
