package wary.bench.eai;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import wary.bench.Experiment;
import wary.bench.RunManifest;
import wary.bench.eai.answers.Answerer;
import wary.bench.eai.evaluator.EaiTask;

/** Runs the benchmark. A trial is one task, in which each model's answer is judged. */
public final class EaiExperiment implements Experiment {
  public static final String NAME = "eai";

  /** The name of the setting that says where the answers come from. */
  static final String SOURCE = "answers from";

  private static final Measure SUCCESS = new Measure("success", "Success");
  private static final Measure EXECUTABLE = new Measure("executable", "Executable");
  private static final Measure CORRECTED_SUCCESS =
      new Measure("corrected_success", "Corrected success");
  private static final Measure CORRECTED_EXECUTABLE =
      new Measure("corrected_executable", "Corrected executable");
  private static final String CAVEAT =
      "The official figures are those of the benchmark's evaluator, over the tasks that it scores."
          + " The corrected ones are over all tasks, count every edge goal, and give no success to a plan that fails;"
          + " Wary's manual lists each difference.";

  private final List<EaiTask> tasks;
  private final Answerer answerer;

  public EaiExperiment(List<EaiTask> tasks, Answerer answerer) {
    this.tasks = tasks;
    this.answerer = answerer;
  }

  @Override
  public Design design() {
    List<Measure> measures = List.of(SUCCESS, EXECUTABLE, CORRECTED_SUCCESS, CORRECTED_EXECUTABLE);
    return new Design(
        NAME,
        "",
        Map.of(SOURCE, answerer.source()),
        measures,
        List.of(),
        CAVEAT,
        answerer.models(),
        Map.of(),
        false);
  }

  @Override
  public List<Case> cases() {
    return tasks.stream().map(task -> new Case(task.id(), "")).toList();
  }

  @Override
  public String fingerprint() {
    return RunManifest.hash(
        Stream.concat(tasks.stream().map(EaiTask::hash), answerer.inputs().stream()).toList());
  }

  @Override
  public Outcome run(int index, int seed) {
    EaiTask task = tasks.get(index);
    Answerer.Answers answers = answerer.answer(task, seed);
    Map<String, Double> measures = new LinkedHashMap<>();
    Map<String, String> details = new LinkedHashMap<>();
    for (Answerer.Answer answer : answers.all()) {
      JudgedAnswer judged = JudgedAnswer.of(task, answer);
      BiConsumer<Measure, Boolean> record =
          (measure, value) -> measures.put(measure.keyIn(answer.model()), value ? 1.0 : 0.0);
      if (judged.scored()) {
        record.accept(SUCCESS, judged.official().success());
        record.accept(EXECUTABLE, judged.official().executable());
      }
      record.accept(CORRECTED_SUCCESS, judged.corrected().success());
      record.accept(CORRECTED_EXECUTABLE, judged.corrected().executable());
      judged.storeIn(details);
    }
    details.put(SERVER_NOTES, Experiment.serverNotes(answers.serverNotes()));
    return new Outcome(measures, details, answers.usage());
  }
}
