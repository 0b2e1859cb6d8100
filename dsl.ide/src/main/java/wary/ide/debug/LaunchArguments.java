package wary.ide.debug;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.FileUris;
import wary.operations.step.StepOptions;
import wary.operations.step.StepRefusedException;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.plans.run.FixedChoices;

/**
 * The launch configuration that a client sends.
 *
 * @param program a file, or the name of an unsaved text
 * @param text the text to use in place of the file's
 * @param answer the answer's name, or null to take the answer at or after the line
 * @param counterexample the index of the counterexample to replay
 * @param outcomes "ok" or "fail" for each of the run's first attempts
 */
record LaunchArguments(
    @Nullable String program,
    @Nullable String text,
    @Nullable String answer,
    int line,
    @Nullable Integer counterexample,
    @Nullable List<String> events,
    @Nullable Map<String, String> set,
    @Nullable List<String> outcomes,
    @Nullable Boolean stopOnEntry,
    boolean noDebug) {
  SourceDocument document() {
    if (program == null) {
      throw new StepRefusedException("the launch configuration names no \"program\"");
    }
    if (program.startsWith("untitled:") && text != null) {
      return SourceDocument.ofText(program, text);
    }
    try {
      Path file = file(program);
      String content = text == null ? TextFile.read(file).text() : text;
      return SourceDocument.ofFile(file.toAbsolutePath().toString(), file, content);
    } catch (UnreadableException | InvalidPathException e) {
      throw new StepRefusedException("cannot read " + program + ": " + e.getMessage());
    }
  }

  /** A client names a file by its path or by its URI. */
  static Path file(String name) {
    return FileUris.path(name).orElseGet(() -> Path.of(name));
  }

  StepOptions options(SourceDocument document) {
    return new StepOptions(
        DocumentSnapshot.checkOptions(document),
        answer,
        line,
        counterexample,
        events,
        new FixedChoices(values(), successes()));
  }

  /** JSON has one kind of number, so 50 arrives here as "50.0". */
  private Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>(Objects.requireNonNullElse(set, Map.of()));
    values.replaceAll(
        (name, value) -> {
          String text = String.valueOf(value);
          return text.matches("-?\\d+\\.\\d+(E\\d)?")
              ? new BigDecimal(text).stripTrailingZeros().toPlainString()
              : text;
        });
    return values;
  }

  private List<Boolean> successes() {
    List<String> words = Objects.requireNonNullElse(outcomes, List.of());
    if (!words.stream().allMatch(word -> "ok".equals(word) || "fail".equals(word))) {
      throw new StepRefusedException(
          "\"outcomes\" takes \"fail\" and \"ok\", as in [\"fail\", \"ok\"]");
    }
    return words.stream().map("ok"::equals).toList();
  }
}
