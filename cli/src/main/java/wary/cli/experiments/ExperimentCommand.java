package wary.cli.experiments;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.bench.Experiment;
import wary.bench.ExperimentReport;
import wary.bench.ExperimentResults;
import wary.bench.ResultFolder;
import wary.bench.RunManifest;
import wary.bench.Shard;
import wary.bench.TrialRunner;
import wary.cli.options.ModelOptions;
import wary.cli.terminal.CommandLineFrontEnd;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.ProgressBar;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.llm.model.ModelException;
import wary.llm.session.ModelSession;
import wary.runtime.text.Version;

/** Runs an experiment's trials in parallel or in shards, and resumes a run that was stopped. */
abstract class ExperimentCommand extends BenchCommand {
  private static final int MAX_JOBS = 256;

  @Mixin ModelOptions model;

  @Option(
      names = "--trials",
      paramLabel = "N",
      description = "How often each case is tried, each time with another seed. The default is 1.")
  int repeats = 1;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many trials run at once. The default is the number of cores, up to 4.")
  int jobs = Math.min(4, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Runs the I-th of N equal parts. I may count from 0 or from 1.")
  String shard = "1/1";

  ExperimentCommand(Terminal terminal) {
    super(terminal);
  }

  /** Sets the experiment up. It reads all the data first, so that a mistake costs no model call. */
  abstract Experiment experiment(@Nullable ModelSession session) throws IOException;

  static void requireCases(List<String> ids, String kind) {
    UsageException.require(!ids.isEmpty(), "found no " + kind);
    Set<String> seen = new HashSet<>();
    ids.forEach(id -> UsageException.require(seen.add(id), "two " + kind + "s are named " + id));
  }

  /** Returns whether the experiment calls the model, if the user names one. */
  boolean callsModel() {
    return true;
  }

  /** Writes any files that the user asked for besides the report. */
  void writeMore(ExperimentResults results) throws IOException {}

  @Override
  final ExitStatus execute() throws IOException {
    UsageException.require(
        repeats > 0 && jobs > 0 && jobs <= MAX_JOBS,
        "--trials must be 1 or more, and --jobs from 1 to " + MAX_JOBS);
    Shard part = Shard.parse(shard).orElse(null);
    if (part == null) {
      throw new UsageException("write --shard as I/N, such as 3/8, with I no more than N");
    }
    try (ModelSession session = callsModel() ? model.open(terminal) : null) {
      if (session == null && callsModel()) {
        terminal.notice("no model is named, so Wary works offline");
      }
      Experiment experiment = experiment(session);
      requireGroups(experiment.cases().stream().map(Experiment.Case::group));
      Integer seed = session == null ? model.seed : session.settings().seed();
      RunManifest manifest =
          RunManifest.of(
              experiment, session, Objects.requireNonNullElse(seed, 0), repeats, Version.current());
      ResultFolder folder = new ResultFolder(out);
      Optional<ModelException> stop =
          new TrialRunner(experiment, manifest, folder, part)
              .run(session, jobs, new ProgressBar(terminal));
      ExperimentResults results = folder.read().withAllBut(allBut);
      ExperimentReport report = reportOn(results);
      print(report);
      if (part.count() == 1) {
        write(report);
      } else {
        terminal.notice("when every shard has ended, run: wary bench merge --out " + out);
      }
      writeMore(results);
      return stop.map(this::reportStop).orElse(ExitStatus.OK);
    }
  }

  private ExitStatus reportStop(ModelException cause) {
    String message = new CommandLineFrontEnd(terminal).describe(cause);
    terminal.notice("not complete: " + message + "\nThe same command goes on from here.");
    return cause.kind() == ModelException.Kind.BUDGET_EXHAUSTED
        ? ExitStatus.NOT_OK
        : ExitStatus.FAILED;
  }
}
