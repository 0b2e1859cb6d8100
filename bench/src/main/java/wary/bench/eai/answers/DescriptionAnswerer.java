package wary.bench.eai.answers;

import java.util.List;
import wary.bench.Experiment;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.EaiTask;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.validation.report.CheckedScript;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.editing.CheckedProposal;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;

/**
 * Answers with what {@code generate} makes of a task's description, offline. It sees the whole
 * house, and neither the goals nor the prompt's list of things. Its best try counts as its answer.
 */
public final class DescriptionAnswerer implements Answerer {
  private static final String NAME = "wary-descriptions";

  private final Operations operations = new Operations(FrontEnd.SILENT);

  @Override
  public List<String> models() {
    return List.of(NAME);
  }

  @Override
  public String source() {
    return "Wary's offline reading of the descriptions, and no language model";
  }

  @Override
  public Answers answer(EaiTask task, int seed) {
    TextScriptOptions scene =
        new TextScriptOptions(task.house(), Numbering.IDS, Target.SYMBOLIC)
            .withDescription(task.description());
    EditOptions options = EditOptions.of(new CheckOptions(null, scene, null, false), null);
    CheckedProposal made =
        Experiment.onlyAnswer(operations.generate(SourceDocument.ofText(task.id(), ""), options));
    List<Step> steps = List.of();
    if (made.answer() instanceof CheckedScript script && script.outcome() != null) {
      steps =
          script.outcome().stepsRun(script.source().script()).stream()
              .map(GroundStep::byId)
              .toList();
    }
    String note = made.ok() ? "Wary called it ok" : "Wary called it not ok: " + made.summary();
    return Answers.free(
        List.of(new Answer(NAME, AnswerForm.IDS.write(steps), AnswerForm.IDS, note)));
  }
}
