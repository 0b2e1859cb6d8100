package wary.dsl.python;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.document.Builtins;
import wary.dsl.source.PlanText;
import wary.runtime.plans.machine.Formula;

/** Follows one state's code, and the functions that it calls, without running anything. */
final class StateReader {
  private static final int MOST_STATEMENTS = 20_000;
  private static final int LONGEST_VALUE = 500;
  private static final Pattern CHOICE = Pattern.compile("\\b(?:if|else)\\b");
  private static final Pattern OUTPUT =
      Pattern.compile("print|sleep|super|exit|input|log\\w*|info|debug|warning");

  /** Of a list of these, the first whose tests all hold is taken. */
  record Way(List<Formula> tests, String target) {
    Way under(List<Formula> outer) {
      return new Way(Stream.concat(outer.stream(), tests.stream()).distinct().toList(), target);
    }

    Formula guard() {
      return tests.isEmpty()
          ? Formula.Constant.TRUE
          : tests.size() == 1 ? tests.get(0) : new Formula.All(tests);
    }
  }

  /** Where a statement stands: the values of its names, and the test that it depends on, if any. */
  private record Place(Map<String, String> values, String condition) {
    Place when(String test) {
      return new Place(values, condition.isEmpty() ? test : condition);
    }
  }

  /** Its actions, with a comment in the place of each statement that is none. */
  final List<String> lines = new ArrayList<>();

  final List<String> notes = new ArrayList<>();
  final Set<String> verbs = new LinkedHashSet<>();
  private final Program program;
  private final Conditions conditions;
  private final Set<String> entered = new HashSet<>();
  private int statements;

  StateReader(Program program, Conditions conditions) {
    this.program = program;
    this.conditions = conditions;
  }

  List<Way> read(List<Statement> body) throws NotImportableException {
    return block(body, new Place(new HashMap<>(), "")).stream().distinct().toList();
  }

  /**
   * The last assignment wins in Python and the first transition in Wary, so later ways come first.
   */
  private List<Way> block(List<Statement> body, Place start) throws NotImportableException {
    List<Way> ways = new ArrayList<>();
    List<Formula> stillHere = new ArrayList<>();
    Place place = start;
    int at = 0;
    while (at < body.size()) {
      if (++statements > MOST_STATEMENTS) {
        throw new NotImportableException(
            "with its calls followed, a state has more than " + MOST_STATEMENTS + " statements");
      }
      boolean branches = body.get(at).keyword().equals("if");
      int end =
          at
              + 1
              + (branches
                  ? (int)
                      body.stream()
                          .skip(at + 1L)
                          .takeWhile(next -> next.keyword().matches("elif|else"))
                          .count()
                  : 0);
      List<Formula> before = List.copyOf(stillHere);
      List<Way> found =
          branches
              ? branches(body.subList(at, end), place, stillHere)
              : single(body.get(at), place);
      ways.addAll(0, found.stream().map(way -> way.under(before)).toList());
      place = stillHere.isEmpty() ? place : place.when("not returned early");
      at = end;
    }
    return ways;
  }

  /** Adds to the list what must hold for the code after them to be reached. */
  private List<Way> branches(List<Statement> chain, Place place, List<Formula> stillHere)
      throws NotImportableException {
    List<Way> ways = new ArrayList<>();
    List<Formula> passed = new ArrayList<>();
    List<Formula> needed = new ArrayList<>();
    for (Statement branch : chain) {
      List<Formula> test =
          branch.keyword().equals("else")
              ? List.of()
              : List.of(conditions.of(Code.substitute(branch.rest(), place.values)));
      List<Way> inner = block(branch.body(), place.when(branch.text()));
      inner.forEach(way -> ways.add(way.under(test).under(needed)));
      if (branch.body().stream().anyMatch(statement -> statement.keyword().equals("return"))) {
        stillHere.add(not(new Way(test, "").under(passed).guard()));
      }
      test.forEach(each -> passed.add(not(each)));
      if (inner.stream().noneMatch(way -> way.tests.isEmpty())) {
        test.forEach(each -> needed.add(not(each)));
      }
    }
    return ways;
  }

  private static Formula not(Formula test) {
    return test instanceof Formula.Not not ? not.operand() : new Formula.Not(test);
  }

  private List<Way> single(Statement statement, Place place) throws NotImportableException {
    if (!statement.body().isEmpty()) {
      unmapped(statement, statement.text() + ":");
      return statement.keyword().matches("def|class")
          ? List.of()
          : block(
              statement.body(),
              statement.keyword().matches("try|with|finally")
                  ? place
                  : place.when(statement.text()));
    }
    boolean returns = statement.keyword().equals("return");
    Code.Assignment assignment = returns ? null : Code.assignment(statement.text()).orElse(null);
    String value =
        Code.substitute(
            returns ? statement.rest() : assignment == null ? statement.text() : assignment.value(),
            place.values);
    if (assignment != null && !program.isField(assignment.target())) {
      if (assignment.target().matches(Code.NAME)
          && place.condition.isEmpty()
          && value.length() < LONGEST_VALUE) {
        place.values.put(
            assignment.target(),
            Code.outermost(value).contains(" ")
                    && Code.call(value).isEmpty()
                    && Code.string(value).isEmpty()
                ? "(" + value + ")"
                : value);
      } else {
        unmapped(statement, statement.text());
      }
      return List.of();
    }
    List<Way> ways = assignment != null || returns ? targets(value, returns) : List.of();
    Code.Call call = Code.call(value).filter(this::isAction).orElse(null);
    if (ways.isEmpty() && call != null) {
      return call(statement, call, place);
    } else if (ways.isEmpty() && !(returns && value.matches("|None|True|False"))) {
      unmapped(statement, statement.text());
    }
    return ways;
  }

  /** Also of {@code A if test else B}. A value that is returned counts only if it is a state. */
  private List<Way> targets(String value, boolean returned) {
    List<String> parts = Code.split(Code.unbracketed(value), CHOICE);
    List<Way> ways = new ArrayList<>();
    for (int index = 0; index < parts.size(); index += 2) {
      List<Formula> test =
          index + 1 < parts.size() ? List.of(conditions.of(parts.get(index + 1))) : List.of();
      Optional<String> state =
          program
              .state(parts.get(index))
              .filter(name -> !returned || program.body(name).isPresent());
      if (state.isEmpty()) {
        return List.of();
      }
      ways.add(new Way(test, state.get()));
    }
    return ways;
  }

  private List<Way> call(Statement statement, Code.Call call, Place place)
      throws NotImportableException {
    Program.Function function =
        call.receiver().matches("|\\w+\\.") ? program.functions.get(call.name()) : null;
    List<Statement> within =
        function == null ? List.of() : function.body().stream().flatMap(Statement::all).toList();
    boolean moves =
        within.stream()
            .anyMatch(
                each ->
                    Code.assignment(each.text())
                            .filter(set -> program.isField(set.target()))
                            .isPresent()
                        || (each.keyword().equals("return")
                            && !targets(each.rest(), true).isEmpty()));
    boolean delegates =
        within.stream().anyMatch(each -> Code.call(each.text()).filter(this::isAction).isPresent());
    boolean isVerb = Builtins.verbs().contains(call.name());
    if ((isVerb || !(delegates || moves)) && place.condition.isEmpty()) {
      verbs.add(PlanText.name(call.name()));
      lines.add(Conditions.action(call));
    } else if (isVerb || !(delegates || moves)) {
      unmapped(statement, Conditions.action(call) + ", done only under '" + place.condition + "'");
    }
    if (function == null || !(moves || (delegates && !isVerb))) {
      return List.of();
    } else if (entered.size() > LimitExceeded.MOST_NESTING / 4 || !entered.add(call.name())) {
      unmapped(statement, statement.text() + ", which recurses or is called too deeply");
      return List.of();
    }
    List<Way> ways = block(function.body(), new Place(bound(function, call), place.condition));
    entered.remove(call.name());
    return ways;
  }

  private boolean isAction(Code.Call call) {
    return program.functions.containsKey(call.name()) || !OUTPUT.matcher(call.name()).matches();
  }

  private static Map<String, String> bound(Program.Function function, Code.Call call) {
    Map<String, String> values = new HashMap<>();
    for (int index = 0;
        index < Math.min(function.parameters().size(), call.arguments().size());
        index++) {
      String argument = call.arguments().get(index);
      Code.Assignment given =
          Code.assignment(argument)
              .orElse(new Code.Assignment(function.parameters().get(index), argument));
      if (given.value().length() < LONGEST_VALUE) {
        values.put(given.target(), given.value());
      }
    }
    return values;
  }

  private void unmapped(Statement statement, String what) {
    lines.add("// not mapped: " + what);
    notes.add("line " + statement.line() + ": kept as a comment: " + what);
  }
}
