package wary.bench.scripts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wary.bench.Experiment.Measure;
import wary.bench.scripts.CaseTask.Expected;
import wary.runtime.home.script.Step;

/** Measures whether one trial did the job that its record asks for. */
final class TaskMeasures {
  private static final Measure AS_GIVEN =
      new Measure("task_success_as_given", "Task success as given");
  private static final Measure SUCCESS = new Measure("task_success", "Task success");
  private static final Measure FALSE_OK =
      new Measure("ok_without_job", "Called ok without doing the job");
  private static final Measure BEST_TRY =
      new Measure("best_try_meets", "Best try meets the conditions");

  private final Map<String, Double> measures = new LinkedHashMap<>();
  private final Map<String, String> details = new LinkedHashMap<>();
  private final CaseTask task;
  private final TaskJudge judge;

  TaskMeasures(CaseTask task, TaskJudge judge) {
    this.task = task;
    this.judge = judge;
  }

  /** Lists the measures in the order of the report's columns. */
  static List<Measure> of(boolean generates) {
    return generates
        ? List.of(SUCCESS, FALSE_OK, BEST_TRY)
        : List.of(AS_GIVEN, new Measure(SUCCESS.key(), "Task success after repair"), FALSE_OK);
  }

  void addGenerated(boolean ok, List<Step> bestTry) {
    boolean meets = addResult(ok, unmet(bestTry));
    if (task.expected() == Expected.STEPS) {
      put(BEST_TRY, meets);
    }
  }

  void addGiven(boolean okAsGiven, List<Step> given, boolean ok, List<Step> repaired) {
    List<String> unmetAsGiven = unmet(given);
    put(AS_GIVEN, succeeds(okAsGiven, unmetAsGiven));
    addResult(ok, repaired.equals(given) ? unmetAsGiven : unmet(repaired));
    details.put("unmet_as_given", String.join("\n", unmetAsGiven));
  }

  Map<String, Double> measures() {
    return measures;
  }

  Map<String, String> details() {
    return details;
  }

  /** Returns whether the steps do the job, whatever their verdict. */
  private boolean addResult(boolean ok, List<String> unmet) {
    boolean meets = task.expected() == Expected.STEPS && unmet.isEmpty();
    put(SUCCESS, succeeds(ok, unmet));
    put(FALSE_OK, ok && !meets);
    boolean refuses = task.expected() == Expected.REFUSAL;
    details.put("expected", refuses ? "a refusal" : String.join("\n", task.conditions()));
    details.put("unmet", String.join("\n", unmet));
    return meets;
  }

  private boolean succeeds(boolean ok, List<String> unmet) {
    return task.expected() == Expected.REFUSAL ? !ok : ok && unmet.isEmpty();
  }

  private List<String> unmet(List<Step> steps) {
    return task.expected() == Expected.STEPS ? judge.unmet(steps) : List.of();
  }

  private void put(Measure measure, boolean value) {
    measures.put(measure.key(), value ? 1.0 : 0.0);
  }
}
