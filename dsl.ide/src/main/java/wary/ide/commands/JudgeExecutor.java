package wary.ide.commands;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.llm.session.ModelSession;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.RankingTable;
import wary.operations.Response;
import wary.operations.editing.Proposal;
import wary.operations.options.CheckOptions;
import wary.operations.options.JudgeOptions;
import wary.operations.results.JudgeResult;
import wary.runtime.text.English;

/** Judges a plan beside the file's other plans for its scenario. */
final class JudgeExecutor {
  private JudgeExecutor() {}

  /** The message leads with the plan's own verdict, since the first of bad plans is still bad. */
  static CommandResult judge(
      Invocation call,
      CheckedPlan plan,
      Operations operations,
      @Nullable ModelSession session,
      FrontEnd frontEnd,
      String offlineNote) {
    String scenario = plan.outline().scenario();
    Response<JudgeResult> response =
        operations.judge(
            call.document().input(),
            new JudgeOptions(CheckOptions.DEFAULT, session, scenario, false, null));
    JudgeResult own = call.resultIn(response).orElseThrow();
    Proposal.Refusal failure = own.modelCall().failure();
    if (failure != null) {
      String reason = frontEnd.advise(failure.message(), failure.option());
      return CommandResult.failure(call.name() + " was not judged: " + reason)
          .pointingTo(failure.option());
    }
    List<String> details = new ArrayList<>(RankingTable.lines(response.results()));
    details.addAll(own.notes());
    List<String> unread =
        response.report().unparsed().stream()
            .filter(answer -> answer.heading().kind() == Answer.Kind.PLAN)
            .map(answer -> answer.name().isEmpty() ? "a plan with no name" : answer.name())
            .toList();
    String rank = String.valueOf(requireNonNull(own.ranking()).rank()).replace(".0", "");
    String message =
        call.name()
            + " is "
            + own.message()
            + ". It ranks "
            + rank
            + " of "
            + English.count(response.results().size(), "plan")
            + offlineNote
            + (unread.isEmpty() ? "" : ". Not ranked, for a syntax error: " + English.all(unread));
    return new CommandResult(own.ok() && unread.isEmpty(), message, details);
  }
}
