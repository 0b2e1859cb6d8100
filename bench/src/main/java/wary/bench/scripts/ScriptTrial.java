package wary.bench.scripts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import wary.bench.Experiment;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.editing.CheckedProposal;
import wary.operations.editing.Proposal;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.ScoreOptions;
import wary.operations.results.EditResult;
import wary.operations.results.ScoreResult;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.Step;

/**
 * Generates or repairs one case's script, and measures it.
 *
 * @param scene the house as the case's givens leave it, with none of its hidden conditions
 */
record ScriptTrial(
    Operations operations,
    ScriptMethod method,
    ScriptCase tried,
    TextScriptOptions scene,
    TaskJudge judge) {
  static final String AS_DRAFTED = "runs_as_drafted";
  static final String RUNS = "runs";

  Experiment.Outcome run(int seed) {
    Proposal result = method.generates() ? generate(seed) : fix();
    boolean ok = result.refusal() == null;
    ScriptRepair repair = result.repair();
    boolean unchanged = repair.changes().isEmpty();
    List<Step> draft =
        method.generates() ? repair.originalSteps() : tried.steps().orElse(List.of());
    // A script that runs as it is given has had no repair.
    List<Step> steps = !method.generates() && ok && unchanged ? draft : repair.steps();
    // With conditions, a script that runs may still not be ok.
    boolean runs =
        method.readsConditions() ? !steps.isEmpty() && (ok || execution(steps).runs() == 1) : ok;

    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put(AS_DRAFTED, runs && unchanged ? 1.0 : 0.0);
    measures.put(RUNS, runs ? 1.0 : 0.0);
    List<Step> gold = tried.goldSteps().orElse(null);
    ScoreOptions likeGold = new ScoreOptions(tried.id(), gold, method.classNames(), null, null);
    measures.putAll(score(ok || method.readsConditions() ? steps : List.of(), likeGold).measures());
    ScoreResult.Execution drafted = execution(draft);
    measures.put("steps_run_as_drafted", drafted.stepsRun());
    measures.put("leading_steps_run_as_drafted", drafted.leadingStepsRun());
    measures.put("steps_drafted", (double) draft.size());
    measures.put("steps_dropped", (double) repair.count(StepChange.Kind.DROP));
    Map<String, String> details = details(steps, result);
    if (tried.task().expected() != CaseTask.Expected.UNKNOWN) {
      TaskMeasures task = new TaskMeasures(tried.task(), judge);
      if (method.generates()) {
        task.addGenerated(ok, steps);
      } else {
        // An empty list claims that the job needs no step, where null declines the job.
        boolean claimsDone = !tried.declined() && tried.script().isBlank();
        task.addGiven(claimsDone || (ok && unchanged), draft, claimsDone || ok, steps);
      }
      measures.putAll(task.measures());
      details.putAll(task.details());
    }
    return new Experiment.Outcome(measures, details, result.usage());
  }

  private Map<String, String> details(List<Step> steps, Proposal result) {
    Proposal.Refusal refusal = result.refusal();
    List<String> notes = new ArrayList<>(refusal == null ? List.of() : List.of(refusal.message()));
    result.notes().stream()
        .filter(note -> !note.concernsServer())
        .forEach(note -> notes.add(note.text()));
    Map<String, String> details = new LinkedHashMap<>();
    details.put("steps", text(steps));
    details.put("inserted", String.valueOf(result.repair().count(StepChange.Kind.INSERT)));
    details.put("dropped", String.valueOf(result.repair().count(StepChange.Kind.DROP)));
    details.put("reason", refusal == null ? "" : refusal.code());
    details.put("notes", String.join("\n", notes));
    details.put(Experiment.SERVER_NOTES, Experiment.serverNotes(result.notes()));
    if (method.readsConditions()) {
      List<String> understood =
          result.steps().understood().stream().map(ConditionWriter::write).toList();
      details.put("understood", String.join("\n", understood));
      details.put("left_out", String.join("\n", result.steps().leftOut()));
    }
    return details;
  }

  private Proposal generate(int seed) {
    EditOptions options = options(scene.withDescription(tried.description())).withSeed(seed);
    return withVerdict(operations.generate(SourceDocument.ofText(tried.id(), ""), options));
  }

  /**
   * A script that is empty or cannot be read fails as it is, although {@code fix} may respell it.
   */
  private Proposal fix() {
    if (tried.declined()) {
      return Proposal.refused("declined", "the data has null in place of a script");
    }
    SourceDocument script = SourceDocument.ofText(tried.id(), tried.script());
    EditOptions options = options(scene);
    if (tried.steps().orElse(List.of()).isEmpty()) {
      Diagnostic error = operations.check(script, options.check()).report().diagnostics().get(0);
      return Proposal.refused(error.code().name(), error.message());
    }
    return withVerdict(operations.fix(script, options));
  }

  private EditOptions options(TextScriptOptions text) {
    CheckOptions check = new CheckOptions(null, text, method.scripts().simulator(), false);
    return EditOptions.of(check, method.model()).with(method.scripts());
  }

  /** Returns the proposal, which is refused if the checker found an error in its text. */
  private static Proposal withVerdict(Response<EditResult> response) {
    CheckedProposal checked = Experiment.onlyAnswer(response);
    return checked.proposal().withRefusal(checked.refusal());
  }

  private ScoreResult.Execution execution(List<Step> steps) {
    ScoreOptions inHouse =
        new ScoreOptions(tried.id(), null, false, scene, method.scripts().simulator());
    return Objects.requireNonNull(score(steps, inHouse).execution());
  }

  private ScoreResult score(List<Step> steps, ScoreOptions options) {
    return operations.score(SourceDocument.ofText(options.name(), text(steps)), options);
  }

  private static String text(List<Step> steps) {
    return steps.stream().map(Step::toString).collect(Collectors.joining("\n"));
  }
}
