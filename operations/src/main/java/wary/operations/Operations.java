package wary.operations;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.FileAccess;
import wary.dsl.document.GraphCache;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.formatter.WaryFormatter;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.llm.providers.TextEncoders;
import wary.operations.environment.Environment;
import wary.operations.environment.EnvironmentOperation;
import wary.operations.environment.EnvironmentOptions;
import wary.operations.importing.Importer;
import wary.operations.options.CheckOptions;
import wary.operations.options.DraftOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.ExportOptions;
import wary.operations.options.HouseOptions;
import wary.operations.options.ImportOptions;
import wary.operations.options.JudgeOptions;
import wary.operations.options.RunOptions;
import wary.operations.options.ScoreOptions;
import wary.operations.results.DraftResult;
import wary.operations.results.EditResult;
import wary.operations.results.ExportResult;
import wary.operations.results.HouseResult;
import wary.operations.results.ImportResult;
import wary.operations.results.JudgeResult;
import wary.operations.results.Result;
import wary.operations.results.RunResult;
import wary.operations.results.ScoreResult;
import wary.operations.results.VerifyResult;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.step.StepOperation;
import wary.operations.step.StepOptions;
import wary.operations.step.SteppedAnswer;
import wary.runtime.work.Cancellation;

/**
 * Everything that a user can ask of one document. The command, the language server, the experiments
 * and {@code wary.api} all come through here. An instance is safe to share.
 */
public final class Operations {
  private final Checker checker;
  private final FrontEnd frontEnd;
  private final Supplier<TextSimilarity> similarity;

  /** Reads imports and houses from disk, and is never cancelled. */
  public Operations(FrontEnd frontEnd) {
    this(
        new Checker(),
        frontEnd,
        Suppliers.memoize(() -> new TextSimilarity(TextEncoders.load(frontEnd::notice))));
  }

  private Operations(Checker checker, FrontEnd frontEnd, Supplier<TextSimilarity> similarity) {
    this.checker = checker;
    this.frontEnd = frontEnd;
    this.similarity = similarity;
  }

  /** Returns operations that share these caches, but read other files or can be cancelled. */
  public Operations with(FileAccess files, Cancellation cancellation) {
    return new Operations(
        new Checker(files, checker.graphs(), cancellation, null, null), frontEnd, similarity);
  }

  public FileAccess files() {
    return checker.files();
  }

  public GraphCache graphs() {
    return checker.graphs();
  }

  public Cancellation cancellation() {
    return checker.cancellation();
  }

  /** Finds the document's diagnostics. Plans are explored as far as is quick enough for typing. */
  public Response<Result> check(SourceDocument document, CheckOptions options) {
    return Response.of(checker(options).check(document), List.of());
  }

  /** Runs once each script, path and plan that is not a hole. */
  public Response<RunResult> run(SourceDocument document, RunOptions options) {
    return new RunOperation(checker(options.check()), options, frontEnd).run(document);
  }

  /** Works out one answer's run, so that a debugger can step through it in both directions. */
  public SteppedAnswer step(SourceDocument document, StepOptions options) {
    return StepOperation.step(checker(options.check()), document, options);
  }

  /** Opens a house in which lines are taken one at a time, and whole scripts in bulk. */
  public Environment open(EnvironmentOptions options) {
    return EnvironmentOperation.open(checker, options);
  }

  /** Explores every run of each plan that is not a hole. */
  public Response<VerifyResult> verify(SourceDocument document, CheckOptions options) {
    return VerifyOperation.verify(
        checker(options).thorough().reportingTo(new ProgressReporter(frontEnd)).check(document));
  }

  /** Repairs each answer that has an error. Nothing is written; the response has the new text. */
  public Response<EditResult> fix(SourceDocument document, EditOptions options) {
    return edit(options).fix(document);
  }

  /** Fills each hole. Nothing is written; the response has the new text. */
  public Response<EditResult> generate(SourceDocument document, EditOptions options) {
    return edit(options).generate(document);
  }

  /** Ranks each scenario's plans, by what is proven and then by a model's scores. */
  public Response<JudgeResult> judge(SourceDocument document, JudgeOptions options) {
    return new JudgeOperation(checker(options.check()).thorough(), options, frontEnd)
        .judge(document);
  }

  /** Compares a script in VirtualHome's text format with a gold one, and says how far it runs. */
  public ScoreResult score(SourceDocument script, ScoreOptions options) {
    return ScoreOperation.score(script, options, cancellation());
  }

  /** Has a model describe the photograph and draft the rules of each scenario that lacks them. */
  public Response<DraftResult> draft(SourceDocument document, DraftOptions options) {
    return DraftOperation.draft(
        checker(options.check()).thorough(), document, options.model(), frontEnd);
  }

  /** Sends a model the caller's own prompt, and asks again while the caller objects to a reply. */
  public Conversation converse(Conversation.Options options) {
    return Conversation.hold(options, cancellation());
  }

  /** Writes each answer that suits a format in that format. */
  public Response<ExportResult> export(SourceDocument document, ExportOptions options) {
    return new ExportOperation(checker(options.check()), options.format(), document).export();
  }

  /** Lists the things in each house of a document, which is Wary or a VirtualHome graph. */
  public Response<HouseResult> house(SourceDocument document, HouseOptions options) {
    return HouseOperation.list(checker, document, options);
  }

  /** Lists the things in the Apartment. */
  public Response<HouseResult> builtInHouse(HouseOptions options) {
    return HouseOperation.listApartment(options);
  }

  /** Turns VirtualHome text, Python state machines and JSON trajectories into Wary. */
  public List<ImportResult> importAll(List<SourceDocument> files, ImportOptions options) {
    return files.stream().map(new Importer(options)::convert).toList();
  }

  /** Lays the document out. If any declaration does not parse, the text is left as it is. */
  public Response<Result> format(SourceDocument document) {
    Optional<Diagnostic> error = WaryFormatter.firstSyntaxError(document);
    if (error.isPresent()) {
      return Response.of(Report.refused(document, error.get()), List.of());
    }
    SourceDocument formatted =
        document.withText(TextEdit.apply(document.text(), WaryFormatter.edits(document)));
    return new Response<>(document, Response.unchanged(formatted).report(), List.of(), List.of());
  }

  private EditOperation edit(EditOptions options) {
    return new EditOperation(checker(options.check()).thorough(), options, similarity, frontEnd);
  }

  private Checker checker(CheckOptions options) {
    Checker chosen =
        checker
            .only(options.only())
            .withExecutor(options.simulator())
            .keepingGoing(options.keepGoing());
    return options.textScript() == null ? chosen : chosen.forTextScript(options.textScript());
  }
}
