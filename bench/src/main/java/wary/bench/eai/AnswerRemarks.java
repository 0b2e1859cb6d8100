package wary.bench.eai;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import wary.bench.eai.evaluator.AnswerForm;
import wary.runtime.text.English;

/** Says what a reader of the official figures could not tell from the figures themselves. */
final class AnswerRemarks {
  private AnswerRemarks() {}

  static List<String> on(List<JudgedAnswer> answers) {
    Map<String, Integer> crashes = new TreeMap<>();
    Map<String, Integer> otherForm = new TreeMap<>();
    for (JudgedAnswer judged : answers) {
      if (judged.official().crash() != null) {
        crashes.merge(judged.official().crash(), 1, Integer::sum);
      }
      AnswerForm read = judged.answer().form();
      if (AnswerForm.of(judged.answer().text()).filter(form -> form != read).isPresent()) {
        String rest =
            read == AnswerForm.IDS
                ? "no ids, and the rest are read with ids"
                : "ids, and the rest are read as names alone";
        otherForm.merge(" of " + judged.model() + " the first step has " + rest, 1, Integer::sum);
      }
    }
    List<String> remarks = new ArrayList<>();
    crashes.forEach(
        (cause, count) ->
            remarks.add(
                "In "
                    + English.count(count, "answer")
                    + " the official evaluator would crash on "
                    + cause
                    + ", so the verdict is Wary's."));
    otherForm.forEach(
        (fact, count) ->
            remarks.add(
                "In "
                    + English.count(count, "answer")
                    + fact
                    + ", so only the corrected rules can pass them."));
    return remarks;
  }
}
