package wary.runtime.home.repair;

import java.util.List;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Referee;

/**
 * The repair of Aoyama et al. (2023): a walk before a step whose object is out of reach, and else
 * the step goes.
 */
final class PaperRule {
  private PaperRule() {}

  static Draft apply(Script script, Draft start, Referee referee) {
    Draft draft = start;
    while (true) {
      Referee.Objection objection = referee.judge(script.withSteps(draft.steps())).orElse(null);
      if (objection == null) {
        return draft;
      }
      int at = objection.index();
      List<Ref> objects = draft.lines().get(at).step().objects();
      Draft walked =
          objection.outOfReach()
                  && !objects.isEmpty()
                  && !draft.lines().get(at).step().verb().equals("WALK")
              ? draft.insert(
                  at, Step.of("WALK", objects.get(objects.size() - 1)), objection.message())
              : null;
      draft =
          walked != null
                  && referee.judge(script.withSteps(walked.steps().subList(0, at + 2))).isEmpty()
              ? walked
              : draft.drop(at, script.steps(), objection.message());
    }
  }
}
