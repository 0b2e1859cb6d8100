package wary.ide.commands;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.ide.client.DocumentSnapshot;
import wary.ide.documents.QueryRunner;
import wary.operations.Operations;
import wary.operations.options.CheckOptions;
import wary.runtime.files.TextFile;
import wary.runtime.text.SourceText;

/** Handles the custom requests that say what a document has for the commands to work on. */
public final class TargetRequests {
  record Located(String name, String kind, Range range) {}

  record TargetsParams(TextDocumentIdentifier textDocument, Position position, String command) {}

  /** The declarations to choose from or, if there is none, the reason. */
  record Targets(List<Located> targets, @Nullable String refusal) {
    static Targets refused(String reason) {
      return new Targets(List.of(), reason);
    }
  }

  record FormatsParams(String kind) {}

  record Format(String name, String extension) {}

  private final QueryRunner queries;

  public TargetRequests(QueryRunner queries) {
    this.queries = queries;
  }

  /** Lists a document's scripts, paths and plans, with those that do not parse. */
  @JsonRequest("wary/answers")
  public CompletableFuture<List<Located>> answers(TextDocumentIdentifier id) {
    return queries.onStored(
        id,
        (document, operations) ->
            located(
                document,
                declarations(document, operations).stream().filter(Target::isAnswer).toList()));
  }

  /** Says what a command from a menu is meant for, given the cursor. */
  @JsonRequest("wary/targets")
  public CompletableFuture<Targets> targets(TargetsParams params) {
    EditorCommand command = EditorCommand.withId(params.command);
    return queries.onStored(
        params.textDocument,
        (document, operations) ->
            targetsAt(params.position, command, document, declarations(document, operations)));
  }

  @JsonRequest("wary/exportFormats")
  public CompletableFuture<List<Format>> exportFormats(FormatsParams params) {
    return CompletableFuture.completedFuture(
        ExportExecutor.formatsFor(params.kind).stream()
            .map(format -> new Format(format.word(), format.extension()))
            .toList());
  }

  /** A cursor in an answer, or in text that does not parse, never stands for another answer. */
  private static Targets targetsAt(
      Position cursor, EditorCommand command, DocumentSnapshot document, List<Target> all) {
    Target here = at(document.offset(cursor), document.input().source(), all);
    if (here != null && here.syntaxError() != null && (!here.isAnswer() || here.name().isEmpty())) {
      return Targets.refused("The text at the cursor has a syntax error: " + here.syntaxError());
    } else if (here != null && command.appliesTo(here.kind())) {
      return new Targets(located(document, List.of(here)), null);
    } else if (here != null && here.isAnswer()) {
      return Targets.refused(command.refusalOf(here.name(), here.kind()));
    }
    List<Target> suited = all.stream().filter(each -> command.appliesTo(each.kind())).toList();
    return suited.isEmpty()
        ? Targets.refused("This file has no " + command.suitedKinds() + " for " + command.title())
        : new Targets(located(document, suited), null);
  }

  /** Returns the declaration that holds the offset, or else one that shares its line. */
  private static @Nullable Target at(int offset, SourceText text, List<Target> all) {
    return all.stream()
        .filter(each -> each.span().start() <= offset && offset < each.span().end())
        .findFirst()
        .or(
            () ->
                all.stream()
                    .filter(each -> each.span().touches(text.lineSpan(text.line(offset))))
                    .reduce((left, right) -> right.span().start() <= offset ? right : left))
        .orElse(null);
  }

  /** A text file is one script if it has steps, and otherwise none of Wary's business. */
  private static List<Target> declarations(DocumentSnapshot document, Operations operations) {
    SourceDocument input = document.input();
    CheckOptions options = DocumentSnapshot.checkOptions(input);
    if (input.name().equalsIgnoreCase("README.txt")) {
      // It may quote steps, and is still no script.
      return List.of();
    } else if (options.textScript() != null) {
      return operations.check(input, options).report().allAnswers().stream()
          .map(script -> Target.of(script.heading(), null))
          .toList();
    }
    boolean isStoredText =
        document.version() == null && TextFile.hasExtension(input.name(), ".txt");
    return isStoredText ? List.of() : Target.allIn(input);
  }

  private static List<Located> located(DocumentSnapshot document, List<Target> targets) {
    return targets.stream()
        .map(each -> new Located(each.name(), each.kind(), document.range(each.span())))
        .toList();
  }
}
