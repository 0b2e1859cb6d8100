package wary.dsl.exporters;

import java.util.ArrayList;
import java.util.List;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.joint.Controller;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.text.English;

/** Says what the user of an exported controller has to know. */
final class ExportNotes {
  private ExportNotes() {}

  /** The file is handed on without its diagnostics, so it has to say if it was not found safe. */
  static List<String> forFile(Controller controller, Answer answer) {
    Diagnostic error = answer.error();
    List<String> notes = new ArrayList<>(of(controller));
    if (answer instanceof CheckedPlan plan && plan.verdict() != Verdict.SAFE) {
      notes.add("this plan is " + plan.summary());
    } else if (error != null) {
      notes.add("this script has the error " + error.code().name());
    }
    return notes;
  }

  static List<String> of(Controller controller) {
    List<String> facts =
        controller.askedFacts().stream().map(fact -> "'" + fact.name() + "'").toList();
    return facts.isEmpty()
        ? List.of()
        : List.of(
            "a robot cannot know the scenario's facts, so the export asks it for "
                + English.all(facts)
                + ", which guards test");
  }
}
