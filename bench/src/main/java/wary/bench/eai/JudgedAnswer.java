package wary.bench.eai;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import wary.bench.Experiment;
import wary.bench.ExperimentResults;
import wary.bench.Trial;
import wary.bench.eai.answers.Answerer;
import wary.bench.eai.evaluator.AnswerVerdict;
import wary.bench.eai.evaluator.EaiTask;
import wary.bench.eai.evaluator.Evaluator;
import wary.bench.eai.evaluator.Judgement;
import wary.bench.eai.evaluator.Rules;

/**
 * One answer with both of its verdicts. A trial stores one for each model, so that a report needs
 * nothing of the benchmark's folder.
 *
 * @param kind the task's name, such as "Wash clothes"
 * @param scored whether the official evaluator counts the task
 * @param correctedExplanation empty if it is the same as the official one
 */
record JudgedAnswer(
    String task,
    String kind,
    boolean scored,
    Answerer.Answer answer,
    AnswerVerdict official,
    AnswerVerdict corrected,
    List<String> explanation,
    List<String> correctedExplanation) {
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  /** An answer, and the trial that it is stored in. */
  record Stored(Trial trial, JudgedAnswer judged) {
    /** Returns the model's name, with the number of any repeat after the first. */
    String label() {
      return judged.model() + (trial.repeat() == 1 ? "" : "-" + trial.repeat());
    }
  }

  static JudgedAnswer of(EaiTask task, Answerer.Answer answer) {
    Evaluator evaluator = new Evaluator(task, answer.form());
    Judgement official = evaluator.judge(answer.text(), Rules.OFFICIAL);
    Judgement corrected = evaluator.judge(answer.text(), Rules.CORRECTED);
    boolean alike = official.explanation().equals(corrected.explanation());
    return new JudgedAnswer(
        task.id(),
        task.name(),
        task.scored(),
        answer,
        official.verdict(),
        corrected.verdict(),
        official.explanation(),
        alike ? List.of() : corrected.explanation());
  }

  /** Returns all the answers of a run, model by model. */
  static List<Stored> in(ExperimentResults results) {
    List<Stored> all = new ArrayList<>();
    for (String model : results.manifest().design().arms()) {
      for (Trial trial : results.trials()) {
        String json = trial.details().get(key(model));
        if (json != null) {
          all.add(new Stored(trial, GSON.fromJson(json, JudgedAnswer.class)));
        }
      }
    }
    return all;
  }

  void storeIn(Map<String, String> details) {
    details.put(key(model()), GSON.toJson(this));
  }

  String model() {
    return answer.model();
  }

  AnswerVerdict verdict(Rules rules) {
    return rules == Rules.OFFICIAL ? official : corrected;
  }

  /** Returns whether the rates under those rules include this answer. */
  boolean counts(Rules rules) {
    return scored || rules == Rules.CORRECTED;
  }

  private static String key(String model) {
    return Experiment.Measure.keyIn(model, "answer");
  }
}
