package wary.cli;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.diagnostics.Severity;
import wary.dsl.diagnostics.Syntax;
import wary.dsl.files.AtomicWriter;
import wary.dsl.files.UnreadableException;
import wary.dsl.revise.Revised;
import wary.dsl.revise.Revision;
import wary.llm.model.ModelSettings;

/** What {@code fix} and {@code generate} share: show the checked change, and write it if asked. */
abstract class RevisingCommand extends DocumentCommand {
  @Option(names = "--write", description = "Replaces the file, with the results that are ok.")
  boolean write;

  @Mixin ModelOptions model;

  RevisingCommand(Terminal terminal) {
    super(terminal);
  }

  abstract Revision revise(Checker checker, Report report);

  /** Those of the model that the steps come from, if any. */
  @Nullable ModelSettings settings() {
    return null;
  }

  @Override
  void prepare() {
    if (write && options.paths.contains(Inputs.STANDARD_INPUT)) {
      throw new UsageException("--write needs a file, not standard input");
    }
  }

  @Override
  final boolean handle(Inputs.Loaded document, Checker checker, Report report, Output output) {
    Revision revision = revise(checker, report);
    boolean halfTyped =
        report.diagnostics().stream().anyMatch(diagnostic -> diagnostic.code().equals(Syntax.CODE));
    output.revised(report.input(), revision, settings());
    output.diagnostics(revision.after());
    if (!revision.edits().isEmpty()) {
      if (!write) {
        terminal.notice(
            report.input().name()
                + " is unchanged"
                + (document.input().file() == null ? "" : "; add --write to apply this"));
      } else if (halfTyped) {
        terminal.notice(report.input().name() + " is unchanged, since it has a syntax error");
      } else {
        save(document, revision.after().input().text());
      }
    }
    return !revision.after().has(Severity.ERROR)
        && revision.results().stream().allMatch(Revised::ok);
  }

  private void save(Inputs.Loaded document, String text) {
    try {
      AtomicWriter.replace(
          Objects.requireNonNull(document.input().file()), document.stored(), text);
      terminal.notice("wrote " + document.input().name());
    } catch (IOException e) {
      fail("cannot write " + document.input().name() + ": " + UnreadableException.describe(e));
    }
  }
}
