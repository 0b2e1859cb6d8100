package wary.cli.mcp;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import wary.cli.options.DocumentOptions;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.UsageException;
import wary.dsl.diagnostics.SyntaxError;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.lowering.Apartment;
import wary.operations.Response;
import wary.operations.json.Json;
import wary.operations.options.CheckOptions;
import wary.operations.results.DiagnosticRecord;
import wary.operations.results.Result;
import wary.operations.results.ResultSet;
import wary.operations.results.UnreadFile;
import wary.runtime.files.AtomicWriter;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.House;
import wary.runtime.text.LowerCaseEnum;

/** Hands a call's text or files to one operation, and gathers the JSON that the command prints. */
final class DocumentCall {
  static final Parameter TEXT =
      Parameter.text(
          "text",
          "A whole Wary document, or bare script steps, one a line. Give this or `path`, not both.");
  static final Parameter PATH =
      Parameter.text(
          "path", "A .wary file, a VirtualHome .txt file, or a folder of them, in the workspace.");
  static final Parameter ONLY =
      Parameter.text("only", "The name of the one declaration to look at. The default is all.");
  static final Parameter HOUSE =
      Parameter.text(
          "house",
          "For bare steps only: the path of a VirtualHome graph (.json). The default is Apartment.");
  static final Parameter NUMBERING =
      Parameter.choice(
          "numbering",
          LowerCaseEnum.words(Numbering.values()),
          "For bare steps only: what the number after an object is. It is guessed by default.");
  static final Parameter TARGET =
      Parameter.choice(
          "target",
          LowerCaseEnum.words(Target.values()),
          "For bare steps only: the version of VirtualHome. The default is symbolic.");
  static final Parameter KEEP_GOING =
      Parameter.flag("keep_going", "Skips a script's failing step, and reports later ones too.");
  static final Parameter WRITE =
      Parameter.flag(
          "write", "Replaces the file at `path`, with the results that are ok. Off by default.");

  private final ToolCall call;
  private final boolean hasResults;
  private final BiFunction<SourceDocument, CheckOptions, Response<?>> operation;
  private final List<Result> results = new ArrayList<>();
  private final List<DiagnosticRecord> diagnostics = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private boolean ok = true;
  private boolean failed;

  DocumentCall(
      ToolCall call,
      boolean hasResults,
      BiFunction<SourceDocument, CheckOptions, Response<?>> operation) {
    this.call = call;
    this.hasResults = hasResults;
    this.operation = operation;
  }

  /**
   * Does the work.
   *
   * @param nothingFound what to say if there is no result, or null if that is ok
   */
  ToolReply perform(@Nullable String nothingFound) {
    UsageException.require(call.has(TEXT) != call.has(PATH), "give either `text` or `path`");
    UsageException.require(call.has(PATH) || !call.flag(WRITE), "`write` needs a `path`");
    String path = call.text(PATH);
    if (path == null) {
      respond(call.workspace().hold(call.text(TEXT, "")));
    } else {
      respondToFiles(path);
    }
    String only = call.text(ONLY);
    if (ok && only != null && !names.contains(only)) {
      fail("no declaration is named '" + only + "'");
    }
    if (ok && results.isEmpty() && nothingFound != null) {
      notices.add(nothingFound);
      ok = false;
    }
    if (ok && names.isEmpty()) {
      fail("the document declares nothing, so nothing was checked");
    }
    if (ok && results.isEmpty() && hasResults) {
      notices.add("there was nothing for this tool to change");
    }
    if (failed && !hasResults && diagnostics.isEmpty()) {
      // An empty list of diagnostics would read as a pass, to a client that shows only the data.
      return ToolReply.failure(String.join("\n", notices));
    }
    notices.add(0, ok ? "ok" : "not ok");
    return new ToolReply(
        new ResultSet(
            Json.VERSION, hasResults ? new ResultSet.Results(results) : null, diagnostics),
        notices,
        failed);
  }

  private void respondToFiles(String path) {
    try {
      for (String name : call.workspace().expand(path)) {
        try {
          respond(call.workspace().load(name));
        } catch (UnreadableException e) {
          unreadable(name, e);
        }
      }
    } catch (UnreadableException e) {
      unreadable(path, e);
    }
  }

  private void respond(InputFiles.Loaded document) {
    String name = document.input().name();
    boolean named = name.equals(call.text(PATH, name));
    UsageException.require(
        document.isTextScript()
            || !named
            || !(call.has(HOUSE) || call.has(NUMBERING) || call.has(TARGET)),
        "`house`, `numbering` and `target` are for bare steps; a Wary document says these itself");
    TextScriptOptions textScript = document.isTextScript() ? textScriptOptions() : null;
    Response<?> response =
        operation.apply(
            document.input(),
            new CheckOptions(call.text(ONLY), textScript, null, call.flag(KEEP_GOING)));
    names.addAll(response.report().names());
    results.addAll(response.results());
    diagnostics.addAll(response.diagnostics());
    response.failures().forEach(this::fail);
    ok &= response.ok();
    UnreadFile unread = response.unread().orElse(null);
    if (unread != null && hasResults && !call.has(ONLY) && (named || !response.ok())) {
      results.add(unread);
      ok = false;
    }
    if (response.changed()) {
      deliver(document, response);
    }
  }

  private TextScriptOptions textScriptOptions() {
    return new TextScriptOptions(
        house(call.text(HOUSE, DocumentOptions.APARTMENT)),
        LowerCaseEnum.parse(Numbering.values(), call.text(NUMBERING, "")).orElse(null),
        LowerCaseEnum.parse(Target.values(), call.text(TARGET, "")).orElse(Target.SYMBOLIC));
  }

  private House house(String name) {
    try {
      return name.equals(DocumentOptions.APARTMENT)
          ? Apartment.house()
          : call.shared().graphs().house(call.workspace().resolve(name));
    } catch (UnreadableException e) {
      throw new UsageException("cannot read the house " + name + ": " + e.getMessage());
    }
  }

  private void deliver(InputFiles.Loaded document, Response<?> response) {
    String name = document.input().name();
    if (!call.flag(WRITE)) {
      notices.add(
          "Nothing was written. The whole new text"
              + (call.has(PATH) ? " of " + name : "")
              + " is:\n"
              + response.text());
    } else if (response.report().has(SyntaxError.CODE)) {
      fail(name + " is unchanged, since it has a syntax error");
    } else {
      call.cancellation().check();
      try {
        AtomicWriter.replace(
            Objects.requireNonNull(document.input().file()), document.stored(), response.text());
        notices.add("wrote " + name);
      } catch (IOException e) {
        fail("cannot write " + name + ": " + UnreadableException.describe(e));
      }
    }
  }

  private void unreadable(String name, UnreadableException cause) {
    fail("cannot read " + name + ": " + cause.getMessage());
    results.add(UnreadFile.of(name, UnreadFile.UNREADABLE, String.valueOf(cause.getMessage())));
  }

  private void fail(String message) {
    notices.add(message);
    ok = false;
    failed = true;
  }
}
