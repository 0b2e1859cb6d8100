package wary.operations.scripts.reading.planning;

import static wary.operations.scripts.reading.referents.GenericActions.ANY;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.planning.PartialPlan;
import wary.runtime.home.planning.StepPlanner;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.HouseCondition.Not;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.Thing;

/** Holds what a description forbids, as patterns of steps, and keeps the planner from them. */
final class Prohibitions implements StepPlanner.Limits {
  private static final List<String> HANDLING =
      List.of(
          "GRAB",
          "SWITCHON",
          "SWITCHOFF",
          "OPEN",
          "CLOSE",
          "PLUGIN",
          "PLUGOUT",
          "SIT",
          "LIE",
          "TOUCH");
  private static final List<String> APPROACHING = List.of("WALK", "RUN", "FIND");

  private final Selectors selectors;
  private final Affordances affordances;
  private final List<StepPattern> patterns = new ArrayList<>();
  private final List<Thing> rooms = new ArrayList<>();

  Prohibitions(Script.Task task, Selectors selectors, List<Command> commands) {
    this.selectors = selectors;
    affordances = new Affordances(task);
    commands.stream()
        .filter(command -> command.isForbidden())
        .forEach(command -> add(command, commands));
  }

  private void add(Command command, List<Command> commands) {
    Referent object = command.object();
    if (object == null) {
      patterns.add(StepPattern.of(command.action()));
      return;
    }
    boolean forbidsHandling = command.is(ANY + "|TOUCH");
    if (object.phrase().is(Kind.ANYTHING) && object.phrase().places().isEmpty()) {
      if (!forbidsHandling) {
        verbs(command, object).forEach(verb -> patterns.add(StepPattern.of(verb)));
      }
      return;
    }
    if (command.is("WALK|RUN|" + ANY)) {
      object.candidates().stream().filter(Thing::isRoom).forEach(rooms::add);
    }
    // In "wash the mug, and don't touch it", the later words cannot forbid the washing.
    boolean isAskedFor =
        commands.stream().anyMatch(other -> !other.isForbidden() && object.equals(other.object()));
    List<String> verbs = forbidsHandling && isAskedFor ? List.of() : verbs(command, object);
    if (!verbs.isEmpty()) {
      Referent destination = command.is(PUT) ? command.place() : null;
      selectors
          .covering(object.candidates())
          .forEach(things -> addPatterns(verbs, things, destination));
    }
  }

  private void addPatterns(List<String> verbs, Selector things, @Nullable Referent destination) {
    if (destination == null) {
      patterns.add(new StepPattern(verbs, List.of(things)));
    } else if (destination.isRoom()) {
      // No step names the room that a thing is put in, so the thing must not be taken at all.
      patterns.add(StepPattern.of("GRAB", things));
    } else {
      for (Selector place : selectors.covering(destination.candidates())) {
        patterns.add(new StepPattern(verbs, List.of(things, place)));
      }
    }
  }

  private List<String> verbs(Command command, Referent object) {
    if (command.is("WALK|RUN") || object.isRoom()) {
      return command.is("RUN") ? List.of("RUN") : APPROACHING;
    }
    if (command.is(ANY + "|TOUCH")) {
      return HANDLING.stream()
          .filter(verb -> affordances.arity(verb) == 1 && object.can(affordances.of(verb)))
          .toList();
    }

    return command.is(PUT) ? List.of("PUTIN", "PUTBACK") : List.of(command.action());
  }

  List<HouseCondition> conditions() {
    return patterns.stream()
        .distinct()
        .<HouseCondition>map(pattern -> new Not(new Did(List.of(pattern))))
        .toList();
  }

  @Override
  public boolean forbids(PartialPlan before, GroundStep step) {
    boolean entersRoom =
        APPROACHING.contains(step.verb())
            && rooms.stream()
                .anyMatch(room -> Locations.isIn(before.now(), step.things().get(0), room));
    return entersRoom || patterns.stream().anyMatch(pattern -> selectors.matches(pattern, step));
  }

  /** Returns whether a request for several things is meant to pass over this step's thing. */
  boolean excepts(PartialPlan before, GroundStep step) {
    Thing thing = step.things().get(0);
    boolean needsGrab = step.verb().matches("PUTIN|PUTBACK");
    return forbids(before, step)
        || (needsGrab && forbids(before, GroundStep.of("GRAB", thing)))
        || rooms.stream().anyMatch(room -> Locations.isIn(before.now(), thing, room));
  }
}
