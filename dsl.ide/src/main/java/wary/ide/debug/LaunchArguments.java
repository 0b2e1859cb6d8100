package wary.ide.debug;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.FileUris;
import wary.operations.step.StepOptions;
import wary.operations.step.StepRefusedException;
import wary.operations.step.SteppedAnswer;
import wary.runtime.files.UnreadableException;
import wary.runtime.plans.run.FixedChoices;

/** Reads the launch configuration that a client sends. docs/debugger.md lists its arguments. */
record LaunchArguments(Map<?, ?> given) {
  SourceDocument document() {
    String program =
        text("program")
            .orElseThrow(
                () -> new StepRefusedException("the launch configuration names no \"program\""));
    Optional<String> unsaved = text("text").or(() -> Optional.ofNullable(texts().get(program)));
    if (program.startsWith("untitled:") && unsaved.isPresent()) {
      return SourceDocument.ofText(program, unsaved.get());
    }
    Path file =
        file(program)
            .orElseThrow(
                () ->
                    new StepRefusedException("cannot read " + program + ": no file has that name"));
    try {
      String content =
          unsaved.isPresent() ? unsaved.get() : files().read(FileAccess.identity(file));
      return SourceDocument.ofFile(file.toAbsolutePath().toString(), file, content);
    } catch (UnreadableException e) {
      throw new StepRefusedException("cannot read " + program + ": " + e.getMessage());
    }
  }

  /** Returns the disk, with the editor's unsaved texts in place of their files. */
  FileAccess files() {
    Map<Path, String> buffers = new HashMap<>();
    texts()
        .forEach(
            (name, text) ->
                file(name).ifPresent(file -> buffers.put(FileAccess.identity(file), text)));
    return new FileAccess(buffers, null);
  }

  private Map<String, String> texts() {
    return table("texts", "each unsaved text under its file's name", String.class::isInstance);
  }

  /** A client names a file by its path or by its URI. */
  static Optional<Path> file(String name) {
    try {
      return FileUris.path(name).or(() -> Optional.of(Path.of(name)));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  Optional<String> answer() {
    return text("answer");
  }

  Optional<Integer> counterexample() {
    return wholeNumber("counterexample");
  }

  Optional<Boolean> stopOnEntry() {
    return truth("stopOnEntry");
  }

  boolean noDebug() {
    return truth("noDebug").orElse(false);
  }

  /**
   * Returns what to step through.
   *
   * @param before what the session ran before a restart, which keeps to that answer and that rule
   */
  StepOptions options(SourceDocument document, SteppedAnswer.@Nullable Subject before) {
    Map<String, String> values =
        table("set", "values by name, as in {\"wet\": true}", Objects::nonNull);
    List<String> outcomes =
        words("outcomes", "\"fail\" and \"ok\", as in [\"fail\", \"ok\"]", "ok|fail")
            .orElse(List.of());
    return new StepOptions(
        DocumentSnapshot.checkOptions(document),
        answer().orElse(before == null ? null : before.answer()),
        wholeNumber("line").orElse(0),
        counterexample().orElse(null),
        before == null ? null : before.fault(),
        words("events", "a list of names, as in [\"puddle\", \"-\"]", "(?s).*").orElse(null),
        new FixedChoices(values, outcomes.stream().map("ok"::equals).toList()));
  }

  private Optional<String> text(String key) {
    return value(key, "a text", String.class::isInstance).map(String.class::cast);
  }

  private Optional<Boolean> truth(String key) {
    return value(key, "true or false", Boolean.class::isInstance).map(Boolean.class::cast);
  }

  private Optional<Integer> wholeNumber(String key) {
    return value(
            key,
            "a whole number",
            each -> each instanceof Number number && number.intValue() == number.doubleValue())
        .map(number -> ((Number) number).intValue());
  }

  private Optional<List<String>> words(String key, String expected, String pattern) {
    Predicate<Object> isWord = each -> each instanceof String word && word.matches(pattern);
    return value(
            key, expected, each -> each instanceof List<?> list && list.stream().allMatch(isWord))
        .map(list -> ((List<?>) list).stream().map(String.class::cast).toList());
  }

  private Map<String, String> table(String key, String expected, Predicate<Object> isValue) {
    Map<String, String> table = new HashMap<>();
    value(
            key,
            expected,
            each -> each instanceof Map<?, ?> map && map.values().stream().allMatch(isValue))
        .ifPresent(
            map -> ((Map<?, ?>) map).forEach((name, each) -> table.put("" + name, written(each))));
    return table;
  }

  /** JSON has one kind of number, so 50 arrives here as 50.0. */
  private static String written(Object value) {
    return value instanceof Double number && Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : value.toString();
  }

  private Optional<Object> value(String key, String expected, Predicate<Object> fits) {
    Object value = given.get(key);
    if (value != null && !fits.test(value)) {
      throw new StepRefusedException("\"" + key + "\" takes " + expected);
    }
    return Optional.ofNullable(value);
  }
}
