package wary.runtime.home.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.Check;
import wary.runtime.home.actions.Effects;
import wary.runtime.home.actions.Reason;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Senses;
import wary.runtime.home.world.Thing;

/** One step tried from one state. It hands out the states that can follow, one at a time. */
final class Attempt {
  final int index;
  final HouseState before;

  private final Program.Instruction instruction;
  private final boolean binding;
  private final Successors successors;

  /** The actions to try on each candidate in turn: a far object is walked to, or else spotted. */
  private List<Action> ways = List.of();

  private int tried;
  private boolean advanced;
  private @Nullable Failure failure;

  Attempt(Program program, int index, HouseState before) {

    this.index = index;
    this.before = before;
    successors = program.successors;
    instruction = program.instructions.get(index);
    Action action = instruction.action();
    binding = action.introduces() >= 0 && chosen().boundAt == index;
    if (action.kind() == Action.Kind.UNSUPPORTED) {
      failure = Failure.outright(index, Reason.UNSUPPORTED_ACTION);
      return;
    }
    for (Variable object : instruction.objects()) {
      if (!object.usableAt(index)) {
        failure = Failure.notFound(index, object.ref);
        return;
      }
    }
    ways =
        action.kind() == Action.Kind.FIND && mustWalk()
            ? List.of(program.walk, action)
            : List.of(action);
  }

  /** Whether there are things to choose among. */
  boolean branches() {
    return choices() > 1;
  }

  /** The next state that can follow, with this step's variable bound to suit it. */
  Optional<HouseState> next() {
    int choices = choices();
    while (tried < ways.size() * choices && !(advanced && namesANode())) {
      Action action = ways.get(tried / choices);
      if (binding) {
        chosen().choose(tried % choices);
      }
      tried++;
      List<Thing> objects = new ArrayList<>(2);
      instruction.objects().forEach(object -> objects.add(object.value()));
      HouseState ready = action.kind() == Action.Kind.REACH ? beside(chosen().value()) : before;
      Optional<Check.Unmet> unmet = action.unmet(ready, objects);
      if (unmet.isEmpty()) {
        advanced = true;
        return Optional.of(successors.of(ready, action.effect(), objects));
      }
      failure = Failure.of(index, unmet.get());
    }
    return Optional.empty();
  }

  /** Why nothing followed: the reason of the last candidate tried. */
  Failure failure() {
    return Objects.requireNonNull(failure);
  }

  private Variable chosen() {
    return instruction.objects().get(instruction.objects().size() - 1);
  }

  private HouseState beside(Thing thing) {
    return Senses.near(before, thing)
        ? before
        : successors.of(before, Effects.RISE_AND_WALK, List.of(thing));
  }

  private int choices() {
    return binding ? chosen().candidates.size() : 1;
  }

  /** A step that names its node takes its first successor only. */
  private boolean namesANode() {
    return !binding
        && !instruction.objects().isEmpty()
        && instruction.objects().get(0).boundAt == Variable.FROM_THE_START;
  }

  /** VirtualHome decides this by the first candidate alone. */
  private boolean mustWalk() {
    Variable object = instruction.objects().get(0);
    Thing first = binding ? object.candidates.get(0) : object.value();
    return !before.has(first, Relation.ON, before.me())
        && !first.has(Property.BODY_PART)
        && !Senses.near(before, first)
        && !Senses.down(before);
  }
}
