package wary.bench.eai.answers;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.EaiTask;
import wary.bench.eai.evaluator.Evaluator;
import wary.bench.eai.evaluator.Goals;
import wary.bench.eai.evaluator.Rules;
import wary.dsl.validation.report.Answer;
import wary.operations.environment.GroundSteps;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Answers with Wary's search on the task's symbolic goals. No language model takes part. */
public final class GoalAnswerer implements Answerer {
  private static final String NAME = "wary";

  @Override
  public List<String> models() {
    return List.of(NAME);
  }

  @Override
  public String source() {
    return "Wary's search on the symbolic goals, and no language model";
  }

  @Override
  public Answers answer(EaiTask task, int seed) {
    Evaluator evaluator = new Evaluator(task, AnswerForm.IDS);
    // Where no answer passes the official rules, one that does the job is still worth having.
    for (Rules rules : Rules.values()) {
      House house = rules == Rules.OFFICIAL ? listedPart(task) : task.house();
      for (List<HouseCondition> conditions : waysToState(task, rules)) {
        Optional<String> text =
            GroundSteps.search(house.initialState(), conditions)
                .map(steps -> evaluator.write(steps.stream().map(GroundStep::byId).toList()))
                .filter(each -> evaluator.judge(each, Rules.CORRECTED).verdict().success())
                .filter(each -> !evaluator.judge(each, rules).fallsShort());
        if (text.isPresent()) {
          String note =
              rules == Rules.OFFICIAL
                  ? ""
                  : "found only with actions or things that the official rules refuse";
          return Answers.free(List.of(new Answer(NAME, text.get(), AnswerForm.IDS, note)));
        }
      }
    }
    return Answers.free(List.of(new Answer(NAME, "", AnswerForm.IDS, "the search found no steps")));
  }

  /**
   * Returns the goals as conditions, and then with each order of grabs that could suit the hands.
   */
  private static List<List<HouseCondition>> waysToState(EaiTask task, Rules rules) {
    Goals goals = task.goals().distinct();
    List<HouseCondition> common = new ArrayList<>(GoalConditions.of(goals));
    if (rules == Rules.OFFICIAL) {
      common.add(
          new HouseCondition.Not(
              GoalConditions.did(List.of(String.join("|", Evaluator.refusedActions())))));
      if (goals.actions().size() > 1) {
        // The evaluator's order of two action goals changes with Python's hash seed.
        common.add(GoalConditions.did(Lists.reverse(goals.actions())));
      }
    }
    List<List<HouseCondition>> ways = new ArrayList<>(List.of(common));
    for (Edge goal : goals.edges()) {
      if (goal.relation() == Relation.HOLDS_RH) {
        ways.add(withRightHand(common, goal));
      } else if (goal.relation() == Relation.HOLDS_LH) {
        task.listedThings().stream()
            .filter(other -> other.has(Property.GRABBABLE) && !other.equals(goal.to()))
            .forEach(other -> ways.add(withLeftHand(common, goal, other)));
      }
    }
    return ways;
  }

  /** The first grab uses the right hand. */
  private static List<HouseCondition> withRightHand(List<HouseCondition> common, Edge goal) {
    List<HouseCondition> conditions = new ArrayList<>(common);
    conditions.add(
        new HouseCondition.Not(grabs(Selector.WILDCARD, GoalConditions.selector(goal.to()))));
    return conditions;
  }

  private static HouseCondition grabs(Selector first, Selector second) {
    return new HouseCondition.Did(
        List.of(StepPattern.of("GRAB", first), StepPattern.of("GRAB", second)));
  }

  /** A grab uses the left hand only when the right one is full. */
  private static List<HouseCondition> withLeftHand(
      List<HouseCondition> common, Edge goal, Thing other) {
    List<HouseCondition> conditions = new ArrayList<>(common);
    conditions.add(GoalConditions.related(new Edge(goal.from(), Relation.HOLDS_RH, other)));
    conditions.add(grabs(GoalConditions.selector(other), GoalConditions.selector(goal.to())));
    return conditions;
  }

  /** Returns the rooms with only those things in them that an answer may name. */
  private static House listedPart(EaiTask task) {
    House whole = task.house();
    List<Thing> kept =
        whole.things().stream()
            .filter(
                thing ->
                    thing.isRoom()
                        || thing.equals(whole.character())
                        || task.listedThings().contains(thing))
            .toList();
    HouseBuilder part = new HouseBuilder();
    try {
      for (Thing thing : kept) {
        part.add(thing.id(), thing.spec());
        for (Relation relation : Relation.values()) {
          whole.initialState().targets(thing, relation).stream()
              .filter(kept::contains)
              .forEach(target -> part.link(thing.id(), relation, target.id()));
        }
      }
      return part.build();
    } catch (InvalidHouseException e) {
      throw new IllegalStateException("a part of a valid house that keeps its rooms is valid", e);
    }
  }
}
