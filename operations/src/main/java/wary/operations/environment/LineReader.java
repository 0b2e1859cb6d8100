package wary.operations.environment;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.edits.ScriptSource;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.StepLine;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Reads a line that must be one step, as a VirtualHome text file may write it. */
final class LineReader {
  /** Holds a line's step, or else the error that it has instead. */
  sealed interface Line {}

  record Read(Step step) implements Line {}

  record Unread(String code, String message) implements Line {}

  /** A planner sends the same few thousand lines again and again. */
  private static final int MAX_KEPT = 20_000;

  private static final int MAX_KEPT_LENGTH = 200;
  private static final Map<String, Line> KEPT = new ConcurrentHashMap<>();

  private LineReader() {}

  static Line read(String line) {
    Line read = KEPT.get(line);
    if (read == null) {
      read = StepLine.bare(line).<Line>map(Read::new).orElseGet(() -> readMarkedUp(line));
      if (KEPT.size() >= MAX_KEPT) {
        KEPT.clear();
      }
      if (line.length() <= MAX_KEPT_LENGTH) {
        KEPT.put(line, read);
      }
    }
    return read;
  }

  private static Line readMarkedUp(String line) {
    String syntax = SyntaxError.CODE.name();
    if (line.strip().lines().count() > 1) {
      return new Unread(syntax, "expected one line, but this text has several");
    }
    TextScriptReader reader = new TextScriptReader(new SourceText(line));
    Diagnostic error = reader.error().orElse(null);
    if (error == null
        && reader.locations().stream().anyMatch(ScriptSource.StepLocation::isSecondCharacter)) {
      error = StepFailed.secondCharacter(Span.at(0));
    }
    if (error != null) {
      return new Unread(error.code().name(), error.message());
    }
    return reader.steps().size() == 1
        ? new Read(reader.steps().get(0))
        : new Unread(syntax, "expected one step, such as [WALK] <fridge> (1)");
  }
}
