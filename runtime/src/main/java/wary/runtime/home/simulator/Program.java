package wary.runtime.home.simulator;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Start;
import wary.runtime.home.script.Step;

/** A script with its actions looked up and its names turned into variables, for one search. */
final class Program {
  /** A step, ready to run. */
  record Instruction(Action action, List<Variable> objects) {}

  final Start start;
  final Action walk;
  final Successors successors;
  final List<Instruction> instructions = new ArrayList<>();

  private final Map<Ref, Variable> variables = new LinkedHashMap<>();
  private final Numbering numbering;

  Program(Script script, Successors successors) {
    this.successors = successors;
    start = script.task().start();
    numbering = script.task().numbering();
    ActionTable table = ActionTable.of(script.task().target());
    walk = table.find("WALK").orElseThrow();
    for (Step step : script.steps()) {
      int index = instructions.size();
      Action action = table.find(step.verb()).orElseThrow();
      List<Variable> objects = new ArrayList<>(2);
      for (Ref ref : step.objects()) {
        Variable variable = variables.computeIfAbsent(ref, this::declare);
        variable.lastUsedAt = index;
        if (objects.size() == action.introduces()) {
          variable.boundAt = Math.min(variable.boundAt, index);
        }
        objects.add(variable);
      }
      instructions.add(new Instruction(action, objects));
    }
  }

  Collection<Variable> variables() {
    return variables.values();
  }

  /** Whether a step fails whatever went before it, so that searching on is of no use. */
  boolean doomed(int index) {
    Instruction instruction = instructions.get(index);
    for (int position = 0; position < instruction.objects().size(); position++) {
      Variable variable = instruction.objects().get(position);
      int at = position;
      if (!variable.usableAt(index)
          || variable.candidates.stream()
              .noneMatch(thing -> instruction.action().accepts(start.state(), at, thing))) {
        return true;
      }
    }
    return instruction.action().kind() == Action.Kind.UNSUPPORTED;
  }

  private Variable declare(Ref ref) {
    Variable variable = new Variable(ref, start.candidates(ref, numbering));
    if (ref.fixedId(numbering) != Ref.NONE || start.found().contains(ref)) {
      variable.boundAt = Variable.FROM_THE_START;
    }
    return variable;
  }
}
