package wary.ide;

import java.util.stream.Stream;
import wary.dsl.check.Answer;
import wary.dsl.check.PlanFindings;
import wary.dsl.report.Played;
import wary.dsl.report.Told;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.work.Cancellation;

/** Tells what an answer does. */
final class Runs {
  private Runs() {}

  static CommandResult once(Answer answer, Cancellation cancellation) {
    Told told = Told.of(answer, cancellation);
    return new CommandResult(told.ok(), answer.name() + " " + told.verdict(), told.lines());
  }

  /** For a plan. */
  static CommandResult all(Answer answer) {
    PlanFindings plan = answer.plan().orElseThrow();
    return new CommandResult(
        plan.verdict() == Verdict.SAFE,
        answer.name() + " is " + plan.summary(),
        answer.explored().stream()
            .flatMap(explored -> explored.counterexamples().stream())
            .flatMap(
                found ->
                    Stream.concat(
                        Stream.of(found.diagnostic().message()),
                        Played.of(found.run()).lines().stream()))
            .toList());
  }
}
