package wary.ide.commands;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.EditorFrontEnd;
import wary.ide.client.WaryLanguageClient.Choices;
import wary.ide.documents.OpenDocuments;
import wary.llm.model.ModelException;
import wary.llm.session.ModelSession;
import wary.operations.Operations;
import wary.operations.RankingTable;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.JudgeOptions;
import wary.operations.options.RunOptions;
import wary.operations.results.EditResult;
import wary.operations.results.JudgeResult;
import wary.operations.results.Result;
import wary.operations.results.RunResult;
import wary.operations.results.VerifyResult;
import wary.operations.scripts.examples.ExampleIndex;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.simulator.ScriptExecutor;
import wary.runtime.text.English;
import wary.runtime.unity.UnityException;

/**
 * Runs, verifies, repairs, generates or judges one answer, or drafts a scenario, on a worker
 * thread.
 */
public final class CommandExecutor {
  /** One call of a command. For a preview, the change is returned and not applied. */
  public record Invocation(
      EditorCommand command,
      DocumentSnapshot document,
      String name,
      boolean preview,
      CommandJob job) {}

  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final ExternalServices services;

  public CommandExecutor(
      ClientConnection editor, OpenDocuments documents, ExternalServices services) {
    this.editor = editor;
    this.documents = documents;
    this.services = services;
  }

  public CommandResult execute(Invocation call) {
    Operations operations = documents.operations(call.job.cancellation());
    CheckOptions check = DocumentSnapshot.checkOptions(call.document.input()).only(call.name);
    Report report = operations.check(call.document.input(), check).report();
    boolean drafts = call.command == EditorCommand.DRAFT;
    String refusal = drafts ? DraftExecutor.refusal(call.name, report) : refusal(call, report);
    if (refusal != null) {
      return CommandResult.failure(refusal);
    }

    try {
      Choices choices = services.choices(call.job.cancellation());
      if (drafts) {
        return draft(call, operations, choices);
      }
      ScriptExecutor simulator = ExternalServices.simulator(choices, call.command);
      check = new CheckOptions(call.name, check.textScript(), simulator, false);
      return runOperation(call, operations, check, choices, report.answers().get(0));
    } catch (ModelException e) {
      String message = new EditorFrontEnd(editor).advise(e.getMessage(), e.option());
      return CommandResult.failure(call.name + ": " + message);
    } catch (UnityException e) {
      return CommandResult.failure(call.name + ": " + e.getMessage());
    } catch (UnreadableException e) {
      return CommandResult.failure(call.name + ": cannot read the examples in " + e.getMessage());
    }
  }

  /** Returns why the command does not apply to the answer, or null if it does. */
  private static @Nullable String refusal(Invocation call, Report report) {
    if (report.answers().isEmpty()) {
      return call.name + " is not a script, path or plan here, or has a syntax error";
    }
    if (report.answers().size() > 1) {
      return call.name + " is the name of several answers";
    }
    Answer.Heading heading = report.answers().get(0).heading();
    if (!call.command.appliesTo(heading.kind())) {
      return call.command.title() + " is not for a " + heading.kind().word();
    }
    if (heading.hole() == (call.command == EditorCommand.GENERATE)) {
      return null;
    }
    String parts = heading.kind().parts();
    return heading.hole()
        ? call.name + " has no " + parts + " yet; Generate writes them"
        : call.name + " already has " + parts + "; remove them to generate new ones";
  }

  private CommandResult runOperation(
      Invocation call, Operations operations, CheckOptions check, Choices choices, Answer answer)
      throws UnreadableException {
    SourceDocument input = call.document.input();
    if (call.command == EditorCommand.RUN) {
      Response<RunResult> response = operations.run(input, RunOptions.of(check));
      RunResult run = resultFor(call, response);
      CommandResult result =
          new CommandResult(run.ok(), call.name + " " + run.message(), run.story());
      return withErrorRange(call, response.report().answers().get(0), result);
    }
    if (call.command == EditorCommand.VERIFY) {
      Response<VerifyResult> response = operations.verify(input, check);
      VerifyResult plan = resultFor(call, response);
      CommandResult result =
          new CommandResult(plan.ok(), call.name + " is " + plan.message(), plan.story());
      return withErrorRange(call, response.report().answers().get(0), result);
    }
    ExampleIndex examples = examples(call, choices, answer);
    boolean wantsModel = call.command != EditorCommand.FIX || !(answer instanceof CheckedPath);
    try (ModelSession session = wantsModel ? services.model(choices) : null) {
      if (session != null) {
        session.observe(call.job::recordRound);
      }
      String offlineNote = wantsModel && session == null ? services.whyOffline() : "";
      CommandResult result =
          call.command == EditorCommand.JUDGE && answer instanceof CheckedPlan plan
              ? judge(call, operations, session, plan.outline().scenario(), offlineNote)
              : edit(call, operations, editOptions(check, session, examples), offlineNote);
      return withErrorRange(call, answer, result);
    }
  }

  private CommandResult draft(Invocation call, Operations operations, Choices choices) {
    try (ModelSession session = services.model(choices)) {
      if (session != null) {
        session.observe(call.job::recordRound);
      }
      CommandResult result =
          DraftExecutor.draft(
              call, operations, session, session == null ? services.whyOffline() : "");
      AnswerRewrite change = result.change();
      if (change == null || call.preview) {
        return result;
      }
      return change.applyIn(editor, documents) ? result.withChange(null) : leftAlone(change, "");
    }
  }

  /** An untrusted workspace has no choices, so it names no examples. */
  private ExampleIndex examples(Invocation call, Choices choices, Answer answer)
      throws UnreadableException {
    if (call.command != EditorCommand.GENERATE || answer.heading().kind() != Answer.Kind.SCRIPT) {
      return ExampleIndex.NONE;
    }
    return ChosenExamples.read(
        choices.examplePaths(),
        call.document.uri(),
        editor.settings().roots(),
        new EditorFrontEnd(editor)::notice);
  }

  /** A best try goes into the response's text, from where it is offered and not applied. */
  private static EditOptions editOptions(
      CheckOptions check, @Nullable ModelSession session, ExampleIndex examples) {
    EditOptions options = EditOptions.of(check, session);
    return options.with(options.scripts().withExamples(examples).applyingBestTry(true));
  }

  private static <R extends Result> R resultFor(Invocation call, Response<R> response) {
    return response.results().stream()
        .filter(result -> result.name().equals(call.name))
        .findFirst()
        .orElseThrow();
  }

  private static CommandResult withErrorRange(
      Invocation call, Answer answer, CommandResult result) {
    Diagnostic error = answer.error();
    return result.withRounds(
        call.job.rounds, error == null ? null : call.document.range(error.span()));
  }

  /** A plan is judged beside the file's other plans for its scenario. */
  private static CommandResult judge(
      Invocation call,
      Operations operations,
      @Nullable ModelSession session,
      String scenario,
      String offlineNote) {
    Response<JudgeResult> response =
        operations.judge(
            call.document.input(),
            new JudgeOptions(CheckOptions.DEFAULT, session, scenario, false, null));
    if (!response.failures().isEmpty()) {
      return CommandResult.failure(response.failures().get(0));
    }
    JudgeResult own = resultFor(call, response);
    List<String> details = new ArrayList<>(RankingTable.lines(response.results()));
    details.addAll(own.notes());
    String plans = English.count(response.results().size(), "plan");
    return new CommandResult(
        own.ok(), "Judged " + plans + " for " + scenario + offlineNote, details);
  }

  private CommandResult edit(
      Invocation call, Operations operations, EditOptions options, String offlineNote) {
    SourceDocument input = call.document.input();
    Response<EditResult> response =
        call.command == EditorCommand.GENERATE
            ? operations.generate(input, options)
            : operations.fix(input, options);
    operations.cancellation().check();
    EditResult edit = resultFor(call, response);
    CommandResult result =
        CommandResult.ofEdit(edit, call.name + ": " + edit.message() + offlineNote);
    if (!response.changed()) {
      return result;
    }
    AnswerRewrite rewrite =
        new AnswerRewrite(call.document.uri(), call.name, input.text(), response.text());
    if (edit.checked().isBestTry()) {
      return result.withBestTry(rewrite);
    }
    if (call.preview) {
      return result.withChange(rewrite);
    }
    return rewrite.applyIn(editor, documents) ? result : leftAlone(rewrite, edit.text());
  }

  public static CommandResult leftAlone(AnswerRewrite rewrite, String text) {
    return new CommandResult(
        false,
        rewrite.name()
            + " was left as it is, since it changed meanwhile or the editor refused the edit",
        text.lines().toList());
  }
}
