package wary.operations.plans;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.PlanDoesNothing;
import wary.dsl.lowering.PlanSource;
import wary.dsl.outline.PlanWriter;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.model.Note;
import wary.operations.editing.CandidateChecker;
import wary.operations.editing.PlanDraft;
import wary.operations.editing.PlanEdits;
import wary.operations.editing.PlanRewriter;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.Step;
import wary.runtime.joint.repair.EditablePlan;
import wary.runtime.joint.repair.PlanRepairer;
import wary.runtime.joint.repair.ShortScript;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.synthesis.PlanSynthesis;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.text.English;
import wary.runtime.work.UserOption;

/** Writes and repairs plans without a model, by quick fixes and by searching the scenario. */
public final class PlanSearch {
  private static final String REPLACED_ALL =
      "replaced every state with the search's, since no smaller change was found to be safe";
  private static final int MAX_SCRIPTS = 30;

  private final CandidateChecker checker;
  private final ResolvedScenario resolved;
  private final Scenario scenario;
  private final Supplier<PlanSynthesis> synthesis;

  public PlanSearch(CandidateChecker checker, ResolvedScenario resolved) {
    this.checker = checker;
    this.resolved = resolved;
    scenario = resolved.scenario();
    synthesis = Suppliers.memoize(() -> PlanSynthesis.of(scenario, checker.cancellation()));
  }

  public Proposal generate() {
    if (scenario.rules().isEmpty()) {
      String message =
          "a model is needed: "
              + scenario.name()
              + " has no hazard, never or goal for a search to aim at, until it gets facts, effects and rules";
      return Proposal.refused(new Proposal.Refusal("model-needed", message, UserOption.MODEL));
    }
    Optional<PlanDraft.Parsed> found = synthesized();
    if (found.filter(draft -> draft.plan().doesNothing()).isPresent()) {
      return Proposal.refused(
          PlanDoesNothing.CODE.name(),
          "doing nothing keeps the rules of "
              + scenario.name()
              + ", so a search has nothing to aim at; give it a goal");
    }
    return found
        .map(draft -> proposal(draft.text(), List.of(), List.of()))
        .or(
            () ->
                withOneState("")
                    .filter(empty -> empty.plan().verdict() == Verdict.UNSAFE)
                    .flatMap(empty -> repaired(empty, false, List.of())))
        .orElseGet(this::noPlan);
  }

  /** Repairs the plan, and keeps as much of the author's text as it can. */
  public Proposal fix() {
    List<String> notes = new ArrayList<>();
    PlanDraft.Parsed mended = SureFixes.apply(checker, notes::add);
    if (mended.plan().ok()) {
      return proposal(mended.text(), List.of(), notes);
    }
    if (mended.plan().verdict() != Verdict.UNSAFE) {
      Diagnostic error = mended.error().orElseThrow();
      String advice = error.isError() ? "; there is no sure fix for that without a model" : "";
      return Proposal.refused(error.code().name(), error.message() + advice);
    }
    if (!usesHouse() && synthesis.get().impossible()) {
      return noPlan();
    }
    return repaired(mended, true, notes).or(() -> replacement(mended)).orElseGet(this::noPlan);
  }

  private Optional<Proposal> repaired(
      PlanDraft.Parsed draft, boolean listsChanges, List<String> earlierNotes) {
    PlanSource source = requireNonNull(draft.plan().lowering()).source();
    PlanRepairer repairer =
        new PlanRepairer(
            source.plan(),
            scriptsAndPaths(),
            name -> checker.unusedName(draft.outline().name() + name),
            checker.maxTicks(),
            checker.cancellation());
    PlanRepairer.Result result = repairer.repair(() -> synthesis.get().plan()).orElse(null);
    if (result == null) {
      return Optional.empty();
    }
    List<ShortScript> scripts =
        result.plan().blocks().stream()
            .flatMap(block -> block.statements().stream())
            .flatMap(each -> Stream.ofNullable(each.script()))
            .distinct()
            .toList();
    if (scripts.stream()
        .anyMatch(script -> checker.errorOfScript(script.name(), write(script)).isPresent())) {
      return Optional.empty();
    }
    List<String> notes = new ArrayList<>(earlierNotes);
    if (listsChanges) {
      result.changes().forEach(change -> notes.add(change.summary()));
    }
    if (!result.unreached().isEmpty()) {
      notes.add("no run enters " + English.all(result.unreached()) + " any more");
    }
    scripts.forEach(
        script ->
            notes.add(
                "wrote the script "
                    + script.name()
                    + ", of "
                    + English.count(script.steps().size(), "step")));
    return Optional.of(
        proposal(PlanRewriter.rewrite(draft, source, result.plan()), scripts, notes));
  }

  /** The synthesis knows no scripts or paths, so it must not replace a plan that has one. */
  private Optional<Proposal> replacement(PlanDraft.Parsed unsafe) {
    if (unsafe.plan().verified().orElseThrow().machine().isSliced()) {
      return Optional.empty();
    }
    return synthesized()
        .filter(draft -> draft.plan().ok() && !draft.plan().doesNothing())
        .map(draft -> proposal(draft.text(), List.of(), List.of(REPLACED_ALL)));
  }

  private Proposal proposal(String plan, List<ShortScript> scripts, List<String> notes) {
    Map<String, String> declarations = new LinkedHashMap<>();
    scripts.forEach(script -> declarations.put(script.name(), write(script)));
    return Proposal.of(
        new ProposedContent.Plan(plan, declarations, 0, null),
        notes.stream().map(Note::info).toList());
  }

  private String write(ShortScript script) {
    Stream<String> givens =
        script.givens().stream().map(given -> "given " + ConditionWriter.write(given));
    return PlanWriter.block(
        "script " + script.name() + " in " + resolved.house(),
        Stream.concat(givens, script.steps().stream().map(Step::toString)).toList());
  }

  /** Has the checker lower a use of each, which leaves out those that a plan cannot use. */
  private List<EditablePlan.Statement> scriptsAndPaths() {
    Stream<String> runs = resolved.scripts().stream().map(script -> "run " + script);
    // A path changes only the facts that are tied to the house.
    Stream<String> follows =
        resolved.grounded().ties().isEmpty()
            ? Stream.empty()
            : resolved.paths().stream().map(path -> "follow " + path.name());
    return Stream.concat(runs, follows)
        .limit(MAX_SCRIPTS)
        .flatMap(statement -> withOneState(statement).stream())
        .flatMap(draft -> Stream.ofNullable(draft.plan().lowering()))
        .map(lowering -> lowering.source().plan().states().get(0).statements().get(0))
        .map(run -> EditablePlan.Statement.of(run.text(), requireNonNull(run.action())))
        .toList();
  }

  private boolean usesHouse() {
    return resolved.grounded().usesHouse();
  }

  private Proposal noPlan() {
    PlanSynthesis found = synthesis.get();
    String reason =
        found.limitReached()
            ? ": the search reached its work limit; a model may find one"
            : ", and there may be none; check the deadlines against the durations, and that something is left to do when an action fails";
    if (usesHouse()) {
      reason =
          " by adding scripts to it; mend a script that it runs, or split one where something must come between its steps";
    } else if (found.impossible()) {
      reason = ": with its effects as written, none can keep the rules of " + scenario.name();
    } else if (synthesized().filter(draft -> draft.plan().doesNothing()).isPresent()) {
      reason =
          " that still does something: the rules of "
              + scenario.name()
              + " stand against all its actions";
    }
    return Proposal.refused("no-plan-found", "no safe plan was found" + reason);
  }

  private Optional<PlanDraft.Parsed> synthesized() {
    return synthesis
        .get()
        .plan()
        .flatMap(
            machine ->
                withStates(PlanWriter.states(machine).stream().map(PlanEdits.Clause::of).toList()));
  }

  private Optional<PlanDraft.Parsed> withOneState(String body) {
    String state = "initial final state Act {\n" + body + (body.isEmpty() ? "}" : "\n}");
    return withStates(List.of(new PlanEdits.Clause("state", "Act", state)));
  }

  private Optional<PlanDraft.Parsed> withStates(List<PlanEdits.Clause> states) {
    return checker.checkIfParses(PlanEdits.replace(checker.original(), states));
  }
}
