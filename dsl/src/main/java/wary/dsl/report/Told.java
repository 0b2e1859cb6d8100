package wary.dsl.report;

import java.util.List;
import java.util.Map;
import wary.dsl.check.Answer;
import wary.dsl.check.PlanFindings;
import wary.runtime.plans.run.GivenWorld;
import wary.runtime.work.Cancellation;

/** One run of any answer, in words. For a plan, only {@code eventually} events happen. */
public record Told(boolean ok, String verdict, List<String> lines) {
  public static Told of(Answer answer, Cancellation cancellation) {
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
        .map(played -> new Told(played.ok(), played.verdict(), played.lines()))
        .orElseGet(() -> new Told(answer.ok(), RunStory.verdict(answer), RunStory.lines(answer)));
  }
}
