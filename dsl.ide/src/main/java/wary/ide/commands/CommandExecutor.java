package wary.ide.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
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
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.RunOptions;
import wary.operations.results.RunResult;
import wary.operations.results.VerifyResult;
import wary.operations.scripts.examples.ExampleIndex;
import wary.runtime.files.UnreadableException;
import wary.runtime.unity.UnityException;

/** Finds what a command is for, gathers what it needs, and carries it out on a worker thread. */
public final class CommandExecutor {
  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final ExternalServices services;
  private final FrontEnd frontEnd;

  public CommandExecutor(
      ClientConnection editor, OpenDocuments documents, ExternalServices services) {
    this.editor = editor;
    this.documents = documents;
    this.services = services;
    frontEnd = new EditorFrontEnd(editor);
  }

  public CommandResult execute(Invocation call) {
    Operations operations = documents.operations(call.job().cancellation());
    CheckOptions check = DocumentSnapshot.checkOptions(call.document().input()).only(call.name());
    Report report = operations.check(call.document().input(), check).report();
    CommandResult result;
    try {
      result =
          call.command() == EditorCommand.DRAFT
              ? draft(call, operations, report)
              : onAnswer(call, operations, check, report);
    } catch (ModelException e) {
      result =
          CommandResult.failure(call.name() + ": " + frontEnd.advise(e.getMessage(), e.option()))
              .pointingTo(e.option());
    } catch (UnityException e) {
      result = CommandResult.failure(call.name() + ": " + e.getMessage());
    } catch (UnreadableException e) {
      result =
          CommandResult.failure(call.name() + ": cannot read the examples in " + e.getMessage());
    }
    result = call.preview() ? result : applied(result);
    result.rounds = call.job().rounds;
    return result;
  }

  /** If the change cannot be applied, the new text is in the details, so that it is not lost. */
  private CommandResult applied(CommandResult result) {
    AnswerRewrite change = result.change;
    if (change == null) {
      return result;
    }
    result.change = null;
    CommandResult outcome = change.applyIn(editor, documents);
    return outcome.ok
        ? result
        : new CommandResult(false, outcome.message, change.newText().lines().toList());
  }

  private CommandResult draft(Invocation call, Operations operations, Report report) {
    String refusal = DraftExecutor.refusal(call.name(), report);
    if (refusal != null) {
      return CommandResult.failure(refusal);
    }
    try (ModelSession session = model(call, services.choices(call.job().cancellation()))) {
      return DraftExecutor.draft(call, operations, session, offlineNote(session));
    }
  }

  private CommandResult onAnswer(
      Invocation asked, Operations operations, CheckOptions check, Report report)
      throws UnreadableException {
    List<Answer> named =
        report.allAnswers().stream()
            .filter(each -> asked.isFor(each.name(), each.heading().kind().word()))
            .toList();
    List<Answer> suited =
        named.stream()
            .filter(each -> asked.command().appliesTo(each.heading().kind().word()))
            .toList();
    if (named.isEmpty()) {
      return CommandResult.failure(
          asked.name() + " is not a script, path or plan here, or has a syntax error");
    } else if (suited.isEmpty()) {
      String kind = named.get(0).heading().kind().word();
      return CommandResult.failure(asked.command().refusalOf(asked.name(), kind));
    } else if (suited.size() > 1) {
      return CommandResult.failure(asked.name() + " is the name of several answers");
    }
    Answer answer = suited.get(0);
    Invocation call = asked.forKind(answer.heading().kind().word());
    CommandResult refusal = refusal(call, answer, report);
    return withErrorRange(
        call, answer, refusal != null ? refusal : perform(call, operations, check, answer));
  }

  /** Returns why the answer is in no state for the command, or null if it is. */
  private static @Nullable CommandResult refusal(Invocation call, Answer answer, Report report) {
    Diagnostic error = answer.error();
    boolean hole = answer.heading().hole();
    if (error != null && report.unparsed().contains(answer)) {
      // Fix can mend steps that were pasted or misspelled.
      return call.command() == EditorCommand.FIX
          ? null
          : CommandResult.failure(call.name() + " has a syntax error: " + error.message());
    } else if (hole == (call.command() == EditorCommand.GENERATE)) {
      return null;
    }
    String parts = answer.heading().kind().parts();
    if (!hole) {
      return CommandResult.failure(
          call.name() + " already has " + parts + "; remove them to generate new ones");
    } else if (error != null) {
      return CommandResult.failure(call.name() + ": " + error.message());
    }
    CommandResult result =
        CommandResult.failure(call.name() + " has no " + parts + " yet; Generate writes them");
    result.empty = true;
    return result;
  }

  private CommandResult perform(
      Invocation call, Operations operations, CheckOptions plain, Answer answer)
      throws UnreadableException {
    if (call.command() == EditorCommand.EXPORT) {
      return ExportExecutor.export(call, operations, plain, answer);
    }
    Choices choices = services.choices(call.job().cancellation());
    CheckOptions check =
        new CheckOptions(
            call.name(),
            plain.textScript(),
            ExternalServices.simulator(choices, call.command()),
            false);
    if (call.command() == EditorCommand.RUN) {
      Response<RunResult> response = operations.run(call.document().input(), RunOptions.of(check));
      RunResult run = call.resultIn(response).orElseThrow();
      return withErrorRange(
          call,
          response.report(),
          new CommandResult(run.ok(), call.name() + " " + run.message(), run.story()));
    } else if (call.command() == EditorCommand.VERIFY) {
      Response<VerifyResult> response = operations.verify(call.document().input(), check);
      VerifyResult plan = call.resultIn(response).orElseThrow();
      return withErrorRange(
          call,
          response.report(),
          new CommandResult(plan.ok(), call.name() + " is " + plan.message(), plan.story()));
    } else if (call.command() == EditorCommand.FIX && answer instanceof CheckedPath) {
      // The planner repairs a path, so no model is opened.
      return new EditExecutor(call, check, null, ExampleIndex.NONE).edit(operations, "");
    }
    ExampleIndex examples = examples(call, choices, answer);
    try (ModelSession session = model(call, choices)) {
      return call.command() == EditorCommand.JUDGE && answer instanceof CheckedPlan plan
          ? JudgeExecutor.judge(call, plan, operations, session, frontEnd, offlineNote(session))
          : new EditExecutor(call, check, session, examples).edit(operations, offlineNote(session));
    }
  }

  private @Nullable ModelSession model(Invocation call, Choices choices) {
    ModelSession session = services.model(choices);
    if (session != null) {
      session.observe(call.job()::recordRound);
    }
    return session;
  }

  private String offlineNote(@Nullable ModelSession session) {
    return session == null ? services.whyOffline() : "";
  }

  /** An untrusted workspace has no choices, so it names no examples. */
  private ExampleIndex examples(Invocation call, Choices choices, Answer answer)
      throws UnreadableException {
    if (call.command() != EditorCommand.GENERATE || answer.heading().kind() != Answer.Kind.SCRIPT) {
      return ExampleIndex.NONE;
    }
    return ChosenExamples.read(
        choices.examplePaths(), call.document().uri(), editor.settings().roots(), frontEnd::notice);
  }

  /** A run or a thorough search can find an error that the first check did not. */
  private static CommandResult withErrorRange(
      Invocation call, Report report, CommandResult result) {
    return withErrorRange(call, call.answerIn(report), result);
  }

  private static CommandResult withErrorRange(
      Invocation call, Answer answer, CommandResult result) {
    Diagnostic error = answer.error();
    if (!result.ok && result.range == null && error != null) {
      result.range = call.document().range(error.span());
    }
    return result;
  }
}
