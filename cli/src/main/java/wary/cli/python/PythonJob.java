package wary.cli.python;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import wary.cli.options.DocumentOptions;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.ExportFormat;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.lowering.Apartment;
import wary.llm.session.ModelSession;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.assist.PreviewPicture;
import wary.operations.environment.Environment;
import wary.operations.json.Inline;
import wary.operations.json.Json;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.ExportOptions;
import wary.operations.options.RunOptions;
import wary.operations.results.EditResult;
import wary.operations.results.Result;
import wary.operations.results.ResultSet;
import wary.runtime.home.script.Target;

/** Hands one of Python's requests to its operation, and returns what is to be sent back. */
final class PythonJob {
  /** Holds the command's JSON, and what the command says in other ways. */
  public record Report(
      @Inline ResultSet found, boolean ok, List<String> failures, String text, boolean changed) {}

  private final PythonRequest request;
  private final @Nullable Environment state;
  private final Operations operations;

  PythonJob(PythonRequest request, @Nullable Environment state, Operations operations) {
    this.request = request;
    this.state = state;
    this.operations = operations;
  }

  @Nullable Object run() {
    return switch (requireNonNull(request.operation())) {
      case OPEN -> open(requireNonNull(request.house()));
      case FIX_STEP -> state().fix(requireNonNull(request.line()));
      case OBSERVE -> state().observation();
      case ACTIONS -> state().actions();
      case GRAPH -> state().graph();

      case RUN_SCRIPTS -> state().runAll(requireNonNull(request.scripts()), request.keepGoing());
      case DETAIL_SCRIPT -> state().details(onlyScript(), request.keepGoing()).orElse(null);
      case DRAW_SCRIPT -> state().picture(onlyScript(), request.keepGoing()).orElse(null);
      case CHECK -> report(operations::check);
      case RUN -> report((document, check) -> operations.run(document, RunOptions.of(check)));
      case VERIFY -> report(operations::verify);
      case FIX -> edit(operations::fix);
      case GENERATE -> edit(operations::generate);
      case EXPORT -> export(requireNonNull(request.format()));
      case DRAW -> draw();
      case STATUS, STEP, AWAIT ->
          throw new IllegalArgumentException(request.operation() + " is no job");
    };
  }

  private Environment open(PythonRequest.House house) {
    Environment opened = operations.open(house.options());
    // A given may add a thing to the house, but the character stays the same one.
    UsageException.require(
        house.inHouse() == null
            || (house.inHouse().equals(DocumentOptions.APARTMENT)
                && opened
                    .textScriptOptions()
                    .house()
                    .character()
                    .equals(Apartment.house().character())),
        "the scenario is not in "
            + house.inHouse()
            + "; it says which house it is in, so leave the house out");
    return opened;
  }

  private Environment state() {
    return requireNonNull(state).cancelledBy(operations.cancellation());
  }

  private List<String> onlyScript() {
    return requireNonNull(request.scripts()).get(0);
  }

  private Report export(String word) {
    ExportFormat format =
        ExportFormat.ofText(word)
            .orElseThrow(() -> new UsageException("there is no text format named " + word));
    return report(
        (document, check) -> operations.export(document, new ExportOptions(check, format)));
  }

  private Report edit(BiFunction<SourceDocument, EditOptions, Response<EditResult>> operation) {
    try (ModelSession session =
        request.model() == null
            ? null
            : ModelSession.open(request, requireNonNull(request.environment()))
                .orElseThrow(() -> new UsageException("the model has no name"))) {
      return report((document, check) -> operation.apply(document, EditOptions.of(check, session)));
    }
  }

  private Report report(BiFunction<SourceDocument, CheckOptions, Response<?>> operation) {
    Response<?> response = respond(operation);
    List<Result> results = new ArrayList<>(response.results());
    List<String> failures = new ArrayList<>(response.failures());
    boolean checks = request.operation() == PythonRequest.Operation.CHECK;
    if (request.only() != null && !response.report().names().contains(request.only())) {
      failures.add("no declaration is named '" + request.only() + "'");
    } else if (!checks) {
      response.unread().ifPresent(results::add);
    }
    if (results.isEmpty()
        && response.ok()
        && request.operation() == PythonRequest.Operation.VERIFY) {
      failures.add("found no plan with states to verify");
    }
    if (results.isEmpty() && failures.isEmpty() && request.format() != null) {
      failures.add("found nothing that can be exported as " + request.format());
    }
    boolean ok = response.ok() && failures.isEmpty() && results.stream().allMatch(Result::ok);
    ResultSet found =
        new ResultSet(Json.VERSION, new ResultSet.Results(results), response.diagnostics());
    return new Report(found, ok, failures, response.text(), response.changed());
  }

  private Response<?> respond(BiFunction<SourceDocument, CheckOptions, Response<?>> operation) {
    SourceDocument document = requireNonNull(request.document()).load();
    boolean isTextScript = InputFiles.isTextScript(document.name(), document.text());
    PythonRequest.House house = request.house();
    UsageException.require(
        house == null || isTextScript,
        "house and numbering are for VirtualHome text; a Wary document says these itself");
    TextScriptOptions textScript = null;
    if (isTextScript) {
      textScript =
          house == null
              ? new TextScriptOptions(Apartment.house(), null, Target.SYMBOLIC)
              : operations.open(house.options()).textScriptOptions();
    }
    return operation.apply(
        document, new CheckOptions(request.only(), textScript, null, request.keepGoing()));
  }

  /** Draws the answer that the request names, or else the first. */
  private @Nullable String draw() {
    Response<?> checked = respond(operations::check);
    return checked.report().answers().stream()
        .findFirst()
        .map(answer -> PreviewPicture.of(answer, checked.report(), operations.files()).svg())
        .orElse(null);
  }
}
