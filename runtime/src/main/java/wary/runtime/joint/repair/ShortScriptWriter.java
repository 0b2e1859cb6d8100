package wary.runtime.joint.repair;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Relationship;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.setup.HouseSetup;
import wary.runtime.home.setup.SetupException;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.ThingSpec;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.plans.machine.Formula;
import wary.runtime.work.Cancellation;

/** Writes the few steps that change a fact of the house, where the file has no script for that. */
final class ShortScriptWriter {
  private static final int MAX_STEPS = 20;

  private record Request(HouseState house, List<HouseCondition> goals, List<Step> steps) {}

  private final GroundedScenario grounded;
  private final UnaryOperator<String> namer;
  private final Cancellation cancellation;
  private final Map<Request, Optional<Statement>> requests = new HashMap<>();
  private final Map<List<Step>, Statement> written = new HashMap<>();
  private final Set<String> names = new HashSet<>();

  /** The namer turns a name such as SwitchOffStove into one that the file does not have. */
  ShortScriptWriter(
      GroundedScenario grounded, UnaryOperator<String> namer, Cancellation cancellation) {
    this.grounded = grounded;
    this.namer = namer;
    this.cancellation = cancellation;
  }

  HouseState start() {
    return grounded.start().state();
  }

  /** Returns runs of scripts that each make one of the literals true, from this house. */
  List<Statement> favouring(List<Formula> literals, HouseState house) {
    Stream<Request> forFacts =
        grounded.houseConditionsOf(literals).stream()
            .map(goal -> new Request(house, List.of(goal), List.of()));
    Stream<Request> forEffects =
        grounded.stepsFavouring(literals).stream()
            .map(step -> new Request(house, List.of(), List.of(step)));
    return Stream.concat(forFacts, forEffects)
        .flatMap(request -> requests.computeIfAbsent(request, this::write).stream())
        .toList();
  }

  /** Returns the run of a script that leaves the character standing in a room. */
  Optional<Statement> walkingTo(Thing room, HouseState house) {
    ObjectRef ref = selector(house, room).ref();
    Step walk = Step.of("WALK", ref.isNumbered() ? ref : ObjectRef.numbered(ref.name(), 1));
    return requests.computeIfAbsent(new Request(house, List.of(), List.of(walk)), this::write);
  }

  private Optional<Statement> write(Request request) {
    StartState start = new StartState(request.house, grounded.chosen(), Set.of());
    Script.Task task = Script.Task.of(start, Numbering.INSTANCES).withExpectations(request.goals);
    Script draft = repaired(new Script(task, request.steps)).orElse(null);
    if (draft == null) {
      return Optional.empty();
    }
    List<HouseCondition> givens = givens(draft);
    return alone(givens)
        .flatMap(
            own -> repaired(new Script(Script.Task.of(own, Numbering.INSTANCES), draft.steps())))
        .map(script -> written.computeIfAbsent(script.steps(), steps -> statement(givens, steps)));
  }

  private Optional<Script> repaired(Script script) {
    ScriptRepair repair =
        ScriptRepairer.repair(script, ScriptRepairer.Options.SEARCH, cancellation);
    boolean works =
        repair.complete()
            && repair.searchFailure() == null
            && repair.count(StepChange.Kind.DROP) == 0;
    return works && !repair.steps().isEmpty() && repair.steps().size() <= MAX_STEPS
        ? Optional.of(script.withSteps(repair.steps()))
        : Optional.empty();
  }

  /** A script is also checked on its own, from the house as it is built. */
  private Optional<StartState> alone(List<HouseCondition> givens) {
    try {
      return Optional.of(
          HouseSetup.apply(
              StartState.of(grounded.start().state().house()),
              Numbering.INSTANCES,
              null,
              givens,
              name -> ThingSpec.object(name, Set.of(), Set.of(), null)));
    } catch (SetupException e) {
      return Optional.empty();
    }
  }

  /** States how the character and the things of the steps differ from the house as it is built. */
  private List<HouseCondition> givens(Script script) {
    HouseState now = script.task().start().state();
    HouseState built = now.house().initialState();
    Set<Thing> things = new LinkedHashSet<>(List.of(now.character()));
    for (GroundStep step : Simulator.run(script, cancellation).stepsRun(script)) {
      things.addAll(step.things());
      step.things().forEach(thing -> things.addAll(Locations.carriers(now, thing)));
    }
    List<HouseCondition> givens = new ArrayList<>();
    for (Thing thing : things) {
      Selector subject = selector(now, thing);
      for (ObjectState state : ObjectState.values()) {
        if (now.is(thing, state) && !built.is(thing, state)) {
          givens.add(new HouseCondition.Is(subject, state));
        }
      }
      List<Thing> supports = Locations.supports(now, thing);
      if (GraphQueries.holds(now, thing)) {
        givens.add(
            new HouseCondition.Related(HouseCondition.CHARACTER, Relationship.HOLDS, subject));
      } else if (!thing.equals(now.character())
          && !supports.isEmpty()
          && !supports.equals(Locations.supports(built, thing))) {
        Relationship link =
            now.has(thing, Relation.ON, supports.get(0)) ? Relationship.ON : Relationship.IN;
        givens.add(new HouseCondition.Related(subject, link, selector(now, supports.get(0))));
      }
    }
    return givens;
  }

  private static Selector selector(HouseState house, Thing thing) {
    return house.house().named(thing.className()).size() == 1
        ? Selector.any(thing.className())
        : Selector.node(thing, 1);
  }

  private Statement statement(List<HouseCondition> givens, List<Step> steps) {
    Step main =
        Stream.of("WALK|FIND|STANDUP|TURNTO|OPEN|CLOSE", "WALK|FIND|STANDUP|TURNTO", "")
            .flatMap(
                minor -> Lists.reverse(steps).stream().filter(step -> !step.verb().matches(minor)))
            .findFirst()
            .orElseThrow();
    String words =
        (steps.size() > 1 && steps.get(0).verb().equals("STANDUP") ? "RISE_AND_" : "")
            + main.verb().replaceFirst("(?<=...)(ON|OFF|IN|OUT|UP|BACK|AT|TO)$", "_$1")
            + main.objects().stream()
                .limit(1)
                .map(object -> "_" + object.name())
                .collect(Collectors.joining());
    String wanted = CaseUtils.toCamelCase(words.replaceAll("\\W", "_"), true, '_');
    String name = namer.apply(wanted);
    for (int count = 2; !names.add(name); count++) {
      name = namer.apply(wanted + count);
    }
    Script script = new Script(Script.Task.of(grounded.start(), Numbering.INSTANCES), steps);
    return new Statement(
        EditablePlan.NEW,
        "run " + name,
        false,
        new StateStatement.ScriptRun(name, script, false),
        null,
        new ShortScript(name, givens, steps));
  }
}
