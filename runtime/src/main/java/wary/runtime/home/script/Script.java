package wary.runtime.home.script;

import java.util.List;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;

/** Holds a script's steps, and everything else that decides how it runs. */
public record Script(Task task, List<Step> steps) {
  /** Holds the part of a script that neither repair nor a model may change. */
  public record Task(
      StartState start,
      Numbering numbering,
      Target target,
      String description,
      List<HouseCondition> expectations,
      SafetyRules safety) {
    public Task(
        StartState start,
        Numbering numbering,
        Target target,
        String description,
        List<HouseCondition> expectations) {
      this(start, numbering, target, description, expectations, SafetyRules.NONE);
    }

    /** Creates a task for the symbolic simulator, with no expectations and no rules. */
    public static Task of(StartState start, Numbering numbering) {
      return new Task(start, numbering, Target.SYMBOLIC, "", List.of());
    }

    public Task withExpectations(List<HouseCondition> others) {
      return new Task(start, numbering, target, description, others, safety);
    }

    /** Returns what a name can mean in a step. */
    public List<Thing> candidates(ObjectRef ref) {
      return start.candidates(ref, numbering);
    }

    public House house() {
      return start.state().house();
    }
  }

  public Script {
    steps = List.copyOf(steps);
  }

  /** Creates a script for the symbolic simulator, which starts in the house's initial state. */
  public static Script of(House house, Numbering numbering, List<Step> steps) {
    return new Script(Task.of(StartState.of(house), numbering), steps);
  }

  public Script withSteps(List<Step> replacement) {
    return new Script(task, replacement);
  }

  public Script withoutExpectations() {
    return new Script(task.withExpectations(List.of()), steps);
  }
}
