package wary.dsl.python;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import wary.dsl.document.Builtins;
import wary.dsl.source.Outline;
import wary.dsl.source.PlanText;
import wary.dsl.text.Span;
import wary.runtime.plans.machine.Formula;

/**
 * A state machine that was read from Python, as Wary.
 *
 * @param verbs those that it calls and that are not built in
 * @param text a scenario and its plan
 * @param notes all that could not be mapped, or that was guessed
 */
public record PythonImport(List<String> verbs, String text, List<String> notes) {
  private static final int MOST_STATES = 10_000;

  /** By parsing alone. The name is for the plan and its scenario. */
  public static PythonImport of(String python, String name) throws NotImportableException {
    if (python.isBlank()) {
      throw new NotImportableException("it is empty");
    }
    Program program = new Program(PythonParser.parse(python));
    String initial =
        program
            .initial()
            .orElseThrow(
                () ->
                    new NotImportableException(
                        "its initial state is not set to a name or a method"));
    Conditions conditions = new Conditions(program);
    List<String> states =
        new ArrayList<>(program.listed.isEmpty() ? List.of(initial) : program.listed.keySet());
    if (!states.contains(initial) || program.body(initial).isEmpty()) {
      throw new NotImportableException(
          "no table, chain of tests or method says what its initial state, " + initial + ", does");
    }
    Set<String> verbs = new TreeSet<>();
    Set<String> notes = new LinkedHashSet<>(program.notes);
    List<String> written = new ArrayList<>();
    List<Formula> guards = new ArrayList<>();
    Set<Statement> visited = new HashSet<>();
    for (int index = 0; index < Math.min(states.size(), MOST_STATES); index++) {
      String state = states.get(index);
      StateReader reader = new StateReader(program, conditions);
      List<StateReader.Way> ways = reader.read(program.body(state).orElse(List.of()));
      visited.addAll(reader.visited);
      for (StateReader.Way way : ways) {
        guards.add(way.guard());
        if (program.body(way.target()).isEmpty() && !program.endsAt(way.target())) {
          notes.add(state + " goes to " + way.target() + ", which is no state");
        } else if (!states.contains(way.target())) {
          states.add(way.target());
        }
      }
      verbs.addAll(reader.verbs);
      notes.addAll(reader.notes);
      written.add(
          PlanText.of(
              new Outline.State(
                  PlanText.name(state),
                  state.equals(initial),
                  ways.isEmpty() && program.endsAt(state),
                  reader.lines,
                  ways.stream()
                      .map(
                          way ->
                              new Outline.Transition(
                                  way.tests().isEmpty() ? null : conditions.spell(way.guard()),
                                  PlanText.name(way.target())))
                      .toList(),
                  Span.at(0))));
    }
    if (guards.isEmpty() || states.size() > MOST_STATES) {
      throw new NotImportableException(
          guards.isEmpty()
              ? "no state sets the next one by name"
              : "it has more than " + MOST_STATES + " states");
    }
    List<String> clauses = new ArrayList<>(conditions.declarations(guards));
    clauses.addAll(clauses.isEmpty() ? List.of() : List.of(""));
    clauses.addAll(written);
    for (Statement move :
        program.moves().stream().filter(move -> !visited.contains(move)).toList()) {
      clauses.add(
          "// not mapped: "
              + move.text()
              + ", on line "
              + move.line()
              + ", which no state's code reaches");
      notes.add(
          "line "
              + move.line()
              + ": kept as a comment, since no state's code reaches it: "
              + move.text());
    }
    Builtins.verbs().forEach(verbs::remove);
    return new PythonImport(
        List.copyOf(verbs),
        PlanText.block(
                "scenario " + name + "Scene",
                List.of("description \"Say here what the robot finds.\""))
            + "\n\n"
            + PlanText.block("plan " + name + " for " + name + "Scene", clauses)
            + "\n",
        List.copyOf(notes));
  }
}
