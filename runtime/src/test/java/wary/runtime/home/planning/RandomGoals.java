package wary.runtime.home.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Relationship;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.House;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Makes conditions that can be met, by describing the end of a random script that runs. */
final class RandomGoals {
  private static final List<String> VERBS =
      List.of(
          "GRAB",
          "GRAB",
          "GRAB",
          "PUTBACK",
          "PUTBACK",
          "PUTIN",
          "PUTIN",
          "OPEN",
          "CLOSE",
          "SWITCHON",
          "SWITCHOFF",
          "PLUGIN",
          "PLUGOUT",
          "WASH",
          "SIT",
          "LIE",
          "STANDUP",
          "DRINK",
          "READ",
          "TURNTO");

  private final Random random;
  private final House house;
  private final List<Thing> pool = new ArrayList<>();

  RandomGoals(House house, long seed) {
    this.house = house;
    random = new Random(seed);
    for (Property property :
        List.of(
            Property.GRABBABLE,
            Property.GRABBABLE,
            Property.GRABBABLE,
            Property.SURFACES,
            Property.CONTAINERS,
            Property.HAS_SWITCH,
            Property.SITTABLE)) {
      List<Thing> things = house.things().stream().filter(thing -> thing.has(property)).toList();
      pool.addAll(List.of(pick(things), pick(things), pick(things)));
    }
  }

  /** Returns a task with that many conditions. At least half are false at the start. */
  Script.Task task(int conditions) {
    Script script = randomScript();
    ConditionEvaluator end = ConditionEvaluator.after(script, Simulator.run(script));
    ConditionEvaluator start = ConditionEvaluator.atStart(script.task());
    Set<HouseCondition> goals = new LinkedHashSet<>();
    for (int tries = 0; goals.size() < conditions && tries < 100_000; tries++) {
      HouseCondition test = randomTest(end.stepsDone());
      HouseCondition goal = end.holds(test) ? test : new HouseCondition.Not(test);
      if (goals.size() >= conditions * 3 / 4 || !start.holds(goal)) {
        goals.add(goal);
      }
    }
    List<HouseCondition> shuffled = new ArrayList<>(goals);
    Collections.shuffle(shuffled, random);
    return script.task().withExpectations(shuffled);
  }

  private Script randomScript() {
    Script script = Script.of(house, Numbering.INSTANCES, List.of());
    for (int tries = 0; tries < 2_000 && script.steps().size() < 60; tries++) {
      List<Step> longer = new ArrayList<>(script.steps());
      String verb = pick(VERBS);
      Thing goal = pick(pool);
      ObjectRef target = Selector.node(goal, 1).ref();
      if (verb.equals("STANDUP")) {
        longer.add(Step.of(verb));
      } else if (!verb.startsWith("PUT")) {
        longer.addAll(List.of(Step.of("WALK", target), Step.of(verb, target)));
      } else if (goal.has(verb.equals("PUTIN") ? Property.CONTAINERS : Property.SURFACES)
          && !goal.has(Property.GRABBABLE)) {
        longer.addAll(
            List.of(
                Step.of("WALK", target),
                Step.of(verb, Selector.node(pick(pool), 1).ref(), target)));
      }
      script =
          Simulator.run(script.withSteps(longer)).executable() ? script.withSteps(longer) : script;
    }
    return script;
  }

  private HouseCondition randomTest(List<GroundStep> done) {
    int kind = random.nextInt(100);
    if (kind == 0) {
      return new HouseCondition.Did(List.of(pattern(pick(done)), pattern(pick(done))));
    }
    if (kind < 10) {
      return random.nextBoolean()
          ? new HouseCondition.Is(HouseCondition.CHARACTER, ObjectState.SITTING)
          : new HouseCondition.Related(
              HouseCondition.CHARACTER,
              pick(List.of(Relationship.HOLDS, Relationship.ON)),
              selector(pick(pool)));
    }
    Selector subject = selector(pick(pool));
    HouseCondition.Atom atom =
        kind < 40
            ? new HouseCondition.Is(subject, pick(List.of(ObjectState.values())))
            : new HouseCondition.Related(
                subject, pick(List.of(Relationship.IN, Relationship.ON)), selector(pick(pool)));
    return random.nextInt(4) > 0
        ? atom
        : new HouseCondition.Counted(
            pick(List.of(HouseCondition.Counted.EVERY, 1, 2)), atom, random.nextBoolean());
  }

  private StepPattern pattern(GroundStep step) {
    return new StepPattern(
        List.of(step.verb()), step.things().stream().map(this::selector).toList());
  }

  private Selector selector(Thing thing) {
    Selector ofClass = Selector.any(thing.className());
    return switch (random.nextInt(3)) {
      case 0 -> Selector.node(thing, 1);
      case 1 -> ofClass;
      default ->
          ofClass.within(
              Locations.room(house.initialState(), thing)
                  .map(room -> Selector.any(room.className()))
                  .orElse(null));
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
