package wary.cli.python;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.llm.session.ModelChoice;
import wary.operations.environment.EnvironmentOptions;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.Numbering;
import wary.runtime.text.SourceText;

/**
 * One line from Python. Each operation reads only some of the fields.
 *
 * @param id also names the job or state that the request makes
 * @param free the jobs and states that Python has dropped since its last request
 * @param handle the job or state to work on
 * @param waitMillis how long to wait for a job before replying that it is still at work
 * @param environment Python's variables, since a key may be set after this process has started
 */
record PythonRequest(
    long id,
    @Nullable Operation operation,
    @Nullable List<Long> free,
    long handle,
    long waitMillis,
    @Nullable String line,
    @Nullable List<List<String>> scripts,
    boolean keepGoing,
    @Nullable House house,
    @Nullable Document document,
    @Nullable String only,
    @Nullable String format,
    @Nullable String model,
    @Nullable String baseUrl,
    @Nullable Map<String, String> environment)
    implements ModelChoice {
  /** The first three are answered at once, and each of the others starts a job. */
  enum Operation {
    STATUS,
    STEP,
    AWAIT,
    OPEN,
    FIX_STEP,
    OBSERVE,
    ACTIONS,
    GRAPH,

    RUN_SCRIPTS,
    DETAIL_SCRIPT,
    DRAW_SCRIPT,
    CHECK,
    RUN,
    VERIFY,
    FIX,
    GENERATE,
    EXPORT,
    DRAW
  }

  /** Holds a file's path, or a text and the folder of its imports, or a file's newer text. */
  record Document(String name, @Nullable String path, @Nullable String text, String folder) {
    String read() {
      try {
        // A file that Python has read itself may still have its byte order mark.
        return text == null
            ? TextFile.read(Path.of(Objects.requireNonNull(path))).text()
            : text.substring(text.startsWith("\uFEFF") ? 1 : 0);
      } catch (UnreadableException | InvalidPathException e) {
        throw new UsageException("cannot read " + name + ": " + e.getMessage());
      }
    }

    SourceDocument load() {
      String content = read();
      return path == null
          ? new SourceDocument(name, null, Path.of(folder), new SourceText(content))
          : SourceDocument.ofFile(name, Path.of(path), content);
    }
  }

  /**
   * Holds a graph, or a Wary document and perhaps a name in it, or just a built-in house's name.
   *
   * @param inHouse the built-in house that the caller takes the document's scenario to be in
   */
  record House(
      @Nullable Document graph,
      @Nullable Document document,
      @Nullable String name,
      @Nullable String inHouse,
      List<String> given,
      List<String> expect,
      @Nullable Numbering numbering) {
    EnvironmentOptions options() {
      return new EnvironmentOptions(source(), given, expect, numbering);
    }

    private EnvironmentOptions.Source source() {
      if (graph != null) {
        return new EnvironmentOptions.Graph(graph.name(), graph.read());
      }
      return document == null
          ? new EnvironmentOptions.Named(Objects.requireNonNull(name))
          : new EnvironmentOptions.Declared(document.load(), name);
    }
  }
}
