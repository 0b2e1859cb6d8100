package wary.cli.commands;

import picocli.CommandLine.Mixin;
import wary.cli.options.PlanOptions;
import wary.cli.options.ScriptOptions;
import wary.cli.options.SimulatorOptions;
import wary.cli.options.WriteOption;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.Terminal;
import wary.dsl.diagnostics.SyntaxError;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.paths.PathGenerationOptions;
import wary.operations.plans.PlanGenerationOptions;
import wary.operations.results.EditResult;
import wary.operations.scripts.ScriptGenerationOptions;
import wary.runtime.unity.UnityExecutor;

/**
 * What {@code fix} and {@code generate} share: they show the checked change, and write it if asked.
 */
abstract class EditCommand extends ModelCommand<EditResult> {
  @Mixin WriteOption writing;
  @Mixin PlanOptions plans;
  @Mixin ScriptOptions scripts;
  @Mixin SimulatorOptions simulator;

  ScriptGenerationOptions scriptOptions = ScriptGenerationOptions.DEFAULT;
  private PlanGenerationOptions planOptions = PlanGenerationOptions.DEFAULT;

  EditCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void prepare() {
    writing.validate(options.paths);
    super.prepare();
    executor = simulator.open(UnityExecutor.Playback.NONE);
    scriptOptions = scripts.toOptions(executor, false, terminal::notice);
    planOptions = plans.toOptions(session);
    if (session == null) {
      terminal.notice("no model is named, so Wary works offline");
    }
  }

  final EditOptions editOptions(CheckOptions check, PathGenerationOptions paths, boolean plots) {
    return new EditOptions(check, session, scriptOptions, planOptions, paths, plots);
  }

  @Override
  boolean finish(InputFiles.Loaded document, Response<EditResult> response) {
    failOnce(response);
    if (!document.isTextScript() && response.report().has(SyntaxError.CODE)) {
      terminal.notice(
          document.input().name()
              + ": a declaration with a syntax error is passed over; mend that first");
    }
    writing.apply(document, response, terminal);
    return response.ok();
  }
}
