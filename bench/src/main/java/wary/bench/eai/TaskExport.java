package wary.bench.eai;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wary.bench.ExperimentResults;
import wary.bench.eai.answers.Answerer;
import wary.bench.eai.answers.GoalConditions;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.EaiTask;
import wary.bench.eai.evaluator.Evaluator;
import wary.bench.eai.evaluator.Judgement;
import wary.bench.eai.evaluator.Rules;
import wary.operations.json.Json;
import wary.runtime.files.AtomicWriter;
import wary.runtime.home.graph.StateGraphWriter;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Step;
import wary.runtime.text.English;

/** Writes a task as a Wary file, with a script for each answer and one for the gold program. */
public final class TaskExport {
  private static final String FOLDER = "tasks";

  private final EaiTask task;
  private final StringBuilder text = new StringBuilder();
  private final Set<String> names = new HashSet<>();

  private TaskExport(EaiTask task) {
    this.task = task;
  }

  /**
   * Writes each task and its house under the results folder, and returns a sentence on what it did.
   * A file that is there already stays, since the user may have edited it.
   */
  public static String write(List<EaiTask> tasks, ExperimentResults results, Path out)
      throws IOException {
    Path folder = Files.createDirectories(out.resolve(FOLDER));
    List<JudgedAnswer.Stored> answers = JudgedAnswer.in(results);
    List<Path> written = new ArrayList<>();
    for (EaiTask task : tasks) {
      Path file = folder.resolve(task.id() + ".wary");
      if (Files.notExists(file)) {
        String graph = Json.text(StateGraphWriter.write(task.house().initialState(), null));
        AtomicWriter.write(folder.resolve(task.id() + ".json"), graph + "\n");
        written.add(AtomicWriter.create(file, new TaskExport(task).document(answers)));
      }
    }
    int kept = tasks.size() - written.size();
    String what =
        written.size() == 1
            ? written.get(0).toString()
            : English.count(written.size(), "task") + " to " + folder;
    return "wrote "
        + what
        + (kept == 0 ? "" : ", and kept " + English.count(kept, "file") + " from before");
  }

  private String document(List<JudgedAnswer.Stored> answers) {
    comment(
        "Task "
            + task.id()
            + " of the Embodied Agent Interface: "
            + task.name()
            + ".\n"
            + task.description());
    comment(
        "Wary's conditions take either hand, and pass over the graph's stale edges. The benchmark's goals do not.");
    text.append("house Scene from \"").append(task.id()).append(".json\"\n");
    for (JudgedAnswer.Stored stored : answers) {
      if (stored.judged().task().equals(task.id())) {
        addAnswer(stored.label(), stored.judged());
      }
    }
    text.append("\n// The benchmark's gold program.\n");
    Judgement gold =
        new Evaluator(task, AnswerForm.IDS)
            .judge(AnswerForm.IDS.write(task.gold()), Rules.CORRECTED);
    addScript("Gold", task.gold(), gold.verdict().additionalSteps());
    return text.toString();
  }

  private void addAnswer(String label, JudgedAnswer judged) {
    Answerer.Answer answer = judged.answer();
    text.append('\n');
    comment(
        "The answer of "
            + label
            + ". Official: "
            + judged.official().outcome()
            + ". Corrected: "
            + judged.corrected().outcome()
            + ".");
    List<Step> steps =
        new Evaluator(task, answer.form()).judge(answer.text(), Rules.CORRECTED).steps();
    if (steps.isEmpty()) {
      comment("It is no script, since " + judged.corrected().message() + ":\n" + answer.text());
    } else {
      addScript(
          "Answer_" + label.replaceAll("\\W", "_"), steps, judged.corrected().additionalSteps());
    }
  }

  private void addScript(String wanted, List<Step> steps, List<Integer> skipped) {
    String name = wanted;
    for (int number = 2; !names.add(name); number++) {
      name = wanted + "_" + number;
    }
    text.append("script ").append(name).append(" in Scene {\n  numbering ids\n");
    for (int index = 0; index < steps.size(); index++) {
      String prefix =
          skipped.contains(index + 1) ? "  // The benchmark skips this additional step: " : "  ";
      text.append(prefix).append(steps.get(index)).append('\n');
    }
    for (HouseCondition goal : GoalConditions.of(task.goals())) {
      text.append("  expect ").append(ConditionWriter.write(goal)).append('\n');
    }
    text.append("}\n");
  }

  private void comment(String words) {
    words
        .lines()
        .forEach(
            line ->
                text.append(("// " + line.replaceAll("\\p{Cc}", " ")).stripTrailing())
                    .append('\n'));
  }
}
