package wary.cli.experiments;

import com.google.common.primitives.Booleans;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wary.bench.Experiment;
import wary.bench.ExperimentResults;
import wary.bench.ResultFolder;
import wary.bench.eai.EaiExperiment;
import wary.bench.eai.TaskExport;
import wary.bench.eai.answers.Answerer;
import wary.bench.eai.answers.DescriptionAnswerer;
import wary.bench.eai.answers.GoalAnswerer;
import wary.bench.eai.answers.ModelAnswerer;
import wary.bench.eai.answers.RecordedAnswerer;
import wary.bench.eai.evaluator.AnswerFile;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.BenchmarkFolder;
import wary.bench.eai.evaluator.EaiTask;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.llm.session.ModelSession;

/** Implements {@code wary bench eai}. */
@Command(
    name = "eai",
    description =
        "Runs the Embodied Agent Interface's action sequencing. It scores recorded answers, asks a model, or searches from the goals.")
public final class BenchEaiCommand extends ExperimentCommand {
  private static final String ALL = "all";

  @Parameters(paramLabel = "DATA", description = "The benchmark's own folder, virtualhome_eval.")
  Path data = Path.of("");

  @Option(
      names = "--answers",
      paramLabel = "PATH",
      description = "Scores a MODEL_outputs.json, or a folder of them. It may be repeated.")
  List<Path> answers = List.of();

  @Option(
      names = "--answer-form",
      paramLabel = "FORM",
      description =
          "ids, as evaluator 1.0.5 reads, or names, as 1.0.4 does. The default is that of most answers in each file.")
  @Nullable AnswerForm form;

  @Option(
      names = "--from-descriptions",
      description = "Wary answers offline from each task's description, and not from its goals.")
  boolean fromDescriptions;

  @Option(
      names = "--tasks",
      split = ",",
      paramLabel = "ID",
      description = "Only these tasks, such as 27_2.")
  List<String> taskIds = List.of();

  @Option(
      names = "--export",
      split = ",",
      paramLabel = "ID",
      description = "Writes these tasks, or all, with their answers as .wary files.")
  List<String> exportIds = List.of();

  private List<EaiTask> exported = List.of();

  public BenchEaiCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  boolean callsModel() {
    return answers.isEmpty() && !fromDescriptions;
  }

  @Override
  Experiment experiment(@Nullable ModelSession session) throws IOException {
    requireOneSource(session);
    BenchmarkFolder folder = new BenchmarkFolder(data);
    List<AnswerFile> files = new ArrayList<>();
    for (Path path : answers) {
      files.addAll(AnswerFile.readAll(path, folder.taskIds()));
    }
    Answerer answerer = answerer(folder, files, session);
    requireCases(answerer.models(), "answer file");
    if (files.isEmpty()) {
      new ResultFolder(out)
          .requireFreeOf(answerer.models().stream().map(AnswerFile::nameFor).toList());
    }
    List<String> ids = chosenIds(folder, files);
    for (String id : exportIds) {
      UsageException.require(
          id.equals(ALL) || ids.contains(id),
          "--export names " + id + ", which is not a task of this run");
    }
    List<EaiTask> tasks = folder.tasks(ids);
    exported =
        tasks.stream()
            .filter(task -> exportIds.contains(ALL) || exportIds.contains(task.id()))
            .toList();
    return new EaiExperiment(tasks, answerer);
  }

  @Override
  void writeMore(ExperimentResults results) throws IOException {
    if (!exported.isEmpty()) {
      terminal.notice(TaskExport.write(exported, results, out));
    }
  }

  private void requireOneSource(@Nullable ModelSession session) {
    boolean namesModel = model.model != null || model.replayFrom != null;
    UsageException.require(
        Booleans.countTrue(!answers.isEmpty(), fromDescriptions, namesModel) < 2,
        "choose one of --answers, --from-descriptions and a model");
    UsageException.require(form == null || !answers.isEmpty(), "--answer-form needs --answers");
    UsageException.require(
        repeats == 1 || session != null,
        "--trials needs a model, since other answers are the same each time");
  }

  private Answerer answerer(
      BenchmarkFolder folder, List<AnswerFile> files, @Nullable ModelSession session)
      throws IOException {
    if (!files.isEmpty()) {
      return new RecordedAnswerer(files, form);
    }
    if (session != null) {
      return new ModelAnswerer(session, folder.prompt());
    }
    return fromDescriptions ? new DescriptionAnswerer() : new GoalAnswerer();
  }

  private List<String> chosenIds(BenchmarkFolder folder, List<AnswerFile> files) {
    List<String> all = folder.taskIds();
    for (String id : taskIds) {
      UsageException.require(
          all.contains(id), "--tasks names " + id + ", which is not a task of the benchmark");
    }
    List<String> ids =
        all.stream()
            .filter(id -> taskIds.isEmpty() || taskIds.contains(id))
            .filter(
                id ->
                    files.isEmpty()
                        || files.stream().anyMatch(file -> file.answers().containsKey(id)))
            .toList();
    requireCases(ids, files.isEmpty() ? "task" : "answer to those tasks");
    return ids;
  }
}
