package wary.cli.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.cli.options.DocumentOptions;
import wary.cli.options.ModelOptions;
import wary.cli.options.SimulatorOptions;
import wary.cli.terminal.CommandLineFrontEnd;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;
import wary.llm.model.ModelException;
import wary.llm.session.ModelSession;
import wary.operations.Doctor;
import wary.operations.Doctor.Check;
import wary.operations.json.Json;
import wary.runtime.text.Version;
import wary.runtime.unity.UnityExecutor;

@Command(
    name = "doctor",
    description =
        "Tests Java, the simulator and the model, with one small call, and says what to change.")
public final class DoctorCommand implements Callable<Integer> {

  @Mixin ModelOptions model;
  @Mixin SimulatorOptions simulator;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  DocumentOptions.Format format = DocumentOptions.Format.TEXT;

  private final Terminal terminal;

  public DoctorCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    format.requireFitForResults();
    CommandLineFrontEnd frontEnd = new CommandLineFrontEnd(terminal);
    List<Check> checks = new ArrayList<>();
    checks.add(
        Check.ok(
            "java",
            "version " + Runtime.version().feature() + ", running Wary " + Version.current()));
    checks.add(Doctor.builtInSimulator());
    UnityExecutor unity = simulator.open(UnityExecutor.Playback.NONE);
    if (unity != null) {
      checks.add(Doctor.unity(unity, frontEnd));
    }
    checks.add(Doctor.sentenceModel());
    try (ModelSession session = model.open(terminal)) {
      if (session == null) {
        checks.add(
            Check.ok(
                "model",
                "none is named, so Wary works offline; to use one, set WARY_MODEL or --model to PROVIDER:NAME"));
      } else {
        checks.addAll(Doctor.model(session));
      }
    } catch (ModelException e) {
      checks.add(Check.failed("model", frontEnd.describe(e)));
    }

    if (format == DocumentOptions.Format.JSON) {
      terminal.printJson(Json.versioned(Map.of("checks", checks)));
    } else {
      for (Check check : checks) {
        terminal
            .out()
            .println(
                Terminal.printable(
                    "%-8s %-10s %s".formatted(check.status(), check.name(), check.message())));
      }
    }
    return (checks.stream().anyMatch(Check::hasFailed) ? ExitStatus.FAILED : ExitStatus.OK).code();
  }
}
