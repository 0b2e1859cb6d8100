package wary.cli.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wary.cli.options.WriteOption;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.DraftOptions;
import wary.operations.results.DraftResult;

@Command(
    name = "draft",
    description =
        "Has a model describe each scenario's photo, and draft facts, effects and rules where there is no rule. Prints the diff.")
public final class DraftCommand extends ModelCommand<DraftResult> {
  @Mixin WriteOption writing;

  private boolean sawPhoto;

  public DraftCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void prepare() {
    writing.validate(options.paths);
    super.prepare();
  }

  @Override
  Response<DraftResult> perform(SourceDocument document, CheckOptions check) {
    return operations.draft(document, new DraftOptions(check, session));
  }

  @Override
  boolean finish(InputFiles.Loaded document, Response<DraftResult> response) {
    sawPhoto |= response.results().stream().anyMatch(result -> result.photo() != null);
    failOnce(response);
    writing.apply(document, response, terminal);
    return response.ok();
  }

  /** Where no scenario has a photo, callers are promised a usage error for a missing model. */
  @Override
  void conclude() {
    UsageException.require(
        session != null || sawPhoto, "a model is needed to draft; name one with --model");
  }

  @Override
  String nothingFound() {
    return "found no scenario that has a photo or a description, and no rule";
  }
}
