package wary.ide;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.MessageType;
import wary.dsl.check.Answer;
import wary.dsl.check.Checker;
import wary.dsl.check.PlanFindings;
import wary.dsl.check.Report;
import wary.dsl.report.Played;
import wary.dsl.report.RunStory;
import wary.dsl.revise.Revised;
import wary.dsl.revise.Revision;
import wary.dsl.text.TextEdit;
import wary.llm.model.Encoder;
import wary.llm.model.Encoders;
import wary.llm.model.ModelException;
import wary.llm.paths.PathWishes;
import wary.llm.scripts.ScriptWishes;
import wary.llm.session.Session;
import wary.llm.solving.PlanWishes;
import wary.llm.solving.Solver;
import wary.runtime.plans.run.GivenWorld;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.work.Cancellation;

/**
 * Runs, verifies, repairs or generates one answer of an open document. Called off the protocol's
 * thread.
 */
final class AnswerCommands {
  private final Editor editor;
  private final OpenDocuments documents;
  private final Supplier<Optional<Session>> model;
  private final Supplier<Encoder> encoder;

  AnswerCommands(Editor editor, OpenDocuments documents, Supplier<Optional<Session>> model) {
    this.editor = editor;
    this.documents = documents;
    this.model = model;
    encoder =
        Suppliers.memoize(
            () -> Encoders.load(notice -> editor.show(MessageType.Warning, "Wary is " + notice)));
  }

  /** Answers at once: while a check is under way, it assumes so. */
  boolean mayCallModel(AnswerCommand command, String uri, String name) {
    return command == AnswerCommand.GENERATE
        || (command == AnswerCommand.FIX
            && documents
                .checked(uri)
                .getNow(Optional.empty())
                .map(
                    checked ->
                        checked.report().answers().stream()
                            .anyMatch(
                                answer -> answer.name().equals(name) && answer.plan().isPresent()))
                .orElse(true));
  }

  CommandResult execute(AnswerCommand command, String uri, String name, Cancellation cancellation) {
    Snapshot document = documents.current(uri).orElse(null);
    if (document == null) {
      return CommandResult.failure(uri + " is not open");
    }
    Checker checker = documents.checker(cancellation).only(name).thorough();
    Report report = checker.check(document.input());
    if (report.answers().size() != 1) {
      return CommandResult.failure(
          name
              + (report.answers().isEmpty()
                  ? " is not a script, path or plan here, or has a syntax error"
                  : " is the name of several answers"));
    }
    Answer answer = report.answers().get(0);
    if (!command.suits(answer.heading().kind())) {
      return CommandResult.failure(
          command.title() + " is not for a " + answer.heading().kind().word());
    } else if (answer.heading().hole() != (command == AnswerCommand.GENERATE)) {
      String parts = answer.heading().kind().parts();
      return CommandResult.failure(
          name
              + (answer.heading().hole()
                  ? " has no " + parts + " yet; Generate writes them"
                  : " already has " + parts + "; remove them to generate new ones"));
    }
    return switch (command) {
      case RUN -> run(answer, cancellation);
      case VERIFY -> verify(name, answer.plan().orElseThrow());
      case FIX, GENERATE ->
          revise(
              document,
              checker,
              report,
              command == AnswerCommand.GENERATE || answer.plan().isPresent());
    };
  }

  private static CommandResult run(Answer answer, Cancellation cancellation) {
    return answer
        .plan()
        .map(PlanFindings::explored)
        .map(
            plan ->
                Played.in(
                    plan.machine(),
                    new GivenWorld(null, Map.of()),
                    Played.USUAL_TICKS,
                    cancellation))
        .map(
            played ->
                new CommandResult(
                    played.ok(), answer.name() + " " + played.verdict(), played.lines()))
        .orElseGet(
            () ->
                new CommandResult(
                    answer.ok(),
                    answer.name() + " " + RunStory.verdict(answer),
                    RunStory.lines(answer)));
  }

  private static CommandResult verify(String name, PlanFindings plan) {
    return new CommandResult(
        plan.verdict() == Verdict.SAFE,
        name + " is " + plan.summary(),
        plan.violations().stream()
            .flatMap(
                violation ->
                    Stream.concat(
                        Stream.of("A run that violates " + violation.rule().name() + ":"),
                        Played.of(violation.run()).lines().stream()))
            .toList());
  }

  private CommandResult revise(
      Snapshot document, Checker checker, Report report, boolean wantsModel) {
    Answer answer = report.answers().get(0);
    try (Session session = wantsModel ? model.get().orElse(null) : null) {
      Solver solver =
          new Solver(session, encoder, ScriptWishes.USUAL, PlanWishes.USUAL, PathWishes.USUAL);
      return apply(
          document,
          answer.heading().hole() ? solver.generate(checker, report) : solver.fix(checker, report),
          wantsModel && session == null ? " (offline: no model is set)" : "",
          checker.cancellation());
    } catch (ModelException e) {
      return CommandResult.failure(answer.name() + ": " + e.getMessage());
    }
  }

  private CommandResult apply(
      Snapshot document, Revision revision, String remark, Cancellation cancellation) {
    Revised result = revision.results().get(0);
    String name = result.heading().name();
    cancellation.check();
    if (!revision.edits().isEmpty() && !applied(document, result.heading(), revision.edits())) {
      return new CommandResult(
          false,
          name + " was left as it is, since it changed meanwhile or the editor refused the edit",
          result.steps().isEmpty() ? result.text().lines().toList() : result.steps());
    }
    return new CommandResult(
        result.ok(),
        name + ": " + result.summary() + remark,
        result.details().stream().map(detail -> "  " + detail).toList());
  }

  /** Typing elsewhere in the file only moves the edits. Typing in the answer voids them. */
  private boolean applied(Snapshot before, Answer.Heading answer, List<TextEdit> edits) {
    Snapshot now = documents.current(before.uri()).orElse(null);
    if (now == null) {
      return false;
    }
    String declaration = answer.span().of(before.input().text());
    List<Answer> found =
        documents.checker(Cancellation.NEVER).only(answer.name()).check(now.input()).answers();
    if (found.size() != 1
        || !found.get(0).heading().span().of(now.input().text()).equals(declaration)) {
      return false;
    }
    int moved = found.get(0).heading().span().start() - answer.span().start();
    List<TextEdit> shifted =
        edits.stream()
            .map(edit -> new TextEdit(edit.span().shifted(moved), edit.replacement()))
            .toList();
    return editor
        .client()
        .applyEdit(new ApplyWorkspaceEditParams(editor.edit(now, shifted), "Wary"))
        .join()
        .isApplied();
  }
}
