package wary.operations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.PathPlot;
import wary.dsl.exporters.PlottedPath;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.session.ModelSession;
import wary.operations.editing.CheckedProposal;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.operations.editing.Revision;
import wary.operations.options.EditOptions;
import wary.operations.results.EditResult;
import wary.operations.results.ModelUsage;
import wary.operations.results.PathDetails;
import wary.operations.results.PlanVerdict;
import wary.operations.results.Result.Summary;
import wary.operations.scripts.matching.TextSimilarity;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.ConditionWriter;

/** Repairs answers or fills holes, and describes each change. */
final class EditOperation {
  private final Checker checker;
  private final EditOptions options;
  private final AnswerProposer solver;
  private final FrontEnd frontEnd;

  EditOperation(
      Checker checker,
      EditOptions options,
      Supplier<TextSimilarity> similarity,
      FrontEnd frontEnd) {
    this.checker = checker;
    this.options = options;
    this.frontEnd = frontEnd;
    solver =
        new AnswerProposer(
            options.model(),
            similarity,
            options.scripts(),
            options.plans(),
            options.paths(),
            options.seed());
  }

  Response<EditResult> fix(SourceDocument document) {
    Report before = checker.check(document);
    ModelSession model = options.model();
    if (model != null
        && before.answers(CheckedPath.class).stream().anyMatch(path -> path.error() != null)) {
      frontEnd.notice(
          "paths are repaired by the planner, so "
              + model.settings().model()
              + " is not called for them");
    }
    return respond(document, solver.fix(checker, before));
  }

  Response<EditResult> generate(SourceDocument document) {
    return respond(document, solver.generate(checker, checker.check(document)));
  }

  private Response<EditResult> respond(SourceDocument document, Revision revision) {
    List<EditResult> results = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    for (CheckedProposal revised : revision.results()) {
      results.add(describe(document, revised));
      Stream.of(revised.proposal().interruption(), revised.proposal().refusal())
          .filter(cause -> cause != null && isServiceFailure(cause))
          .findFirst()
          .ifPresent(
              cause ->
                  failures.add(
                      revised.heading().name()
                          + ": "
                          + frontEnd.advise(cause.message(), cause.option())));
    }
    Report after = revision.after();
    for (Answer unparsed : after.unparsed()) {
      Proposal.Refusal refusal = Proposal.Refusal.of(requireNonNull(unparsed.error()));
      String text = unparsed.heading().span().textIn(after.input().text());
      results.add(
          describe(
              document,
              new CheckedProposal(
                  unparsed.heading(),
                  Proposal.unchanged(),
                  text,
                  null,
                  List.of(),
                  refusal,
                  false,
                  false)));
    }
    return new Response<>(document, after, results, failures);
  }

  private static boolean isServiceFailure(Proposal.Refusal cause) {
    return ModelException.Kind.ofCode(cause.code())
        .filter(ModelException.Kind::isServiceFailure)
        .isPresent();
  }

  private EditResult describe(SourceDocument document, CheckedProposal revised) {
    Proposal proposal = revised.proposal();
    Proposal.Refusal refusal = revised.refusal();
    ModelSession model = proposal.fromModel() ? options.model() : null;
    return new EditResult(
        refusal == null
            ? Summary.of(document, revised.heading(), null, revised.summary())
            : Summary.of(
                document,
                revised.heading(),
                refusal.code(),
                frontEnd.advise(revised.summary(), refusal.option())),
        model == null ? "offline" : "model",
        model == null ? null : model.settings(),
        ModelUsage.of(proposal.usage()),
        revised.text(),
        Note.texts(proposal.notes()),
        revised.details(),
        details(revised),
        revised);
  }

  private EditResult.@Nullable Details details(CheckedProposal revised) {
    ProposedContent content = revised.proposal().content();
    if (revised.answer() instanceof CheckedPath path) {
      return content instanceof ProposedContent.Waypoints route
          ? new EditResult.Path(PathDetails.of(path), route.iterations(), plot(path, route))
          : new EditResult.Path(PathDetails.of(path), 0, null);
    }
    if (revised.answer() instanceof CheckedPlan plan) {
      return content instanceof ProposedContent.Plan written
          ? new EditResult.Plan(PlanVerdict.of(plan), written.rounds(), written.score())
          : new EditResult.Plan(PlanVerdict.of(plan), 0, null);
    }
    if (revised.heading().kind() != Answer.Kind.SCRIPT) {
      return null;
    }
    ProposedContent.Steps steps = revised.proposal().steps();
    ScriptRepair repair = steps.repair();
    return new EditResult.Script(
        revised.steps(),
        repair.count(StepChange.Kind.INSERT),
        repair.count(StepChange.Kind.MOVE),
        repair.count(StepChange.Kind.DROP),
        repair.count(StepChange.Kind.REPLACE),
        repair.changes().stream().map(EditOperation::stepEdit).toList(),
        steps.understood().stream().map(ConditionWriter::write).toList(),
        steps.leftOut());
  }

  private static EditResult.StepEdit stepEdit(StepChange change) {
    return new EditResult.StepEdit(
        change.kind().word(),
        change.index() + 1,
        change.from() + 1,
        change.step().toString(),
        change.reason());
  }

  private @Nullable String plot(CheckedPath path, ProposedContent.Waypoints route) {
    if (!options.plots() || path.resolvedProblem() == null) {
      return null;
    }
    return PathPlot.of(
        path.resolvedProblem(),
        Stream.concat(Stream.of(PlottedPath.of(path)), route.rejected().stream()).toList());
  }
}
