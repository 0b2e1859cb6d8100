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

  private static final String NOWHERE = "";

  /**
   * What some code does to the state. The last assignment wins in Python and the first transition
   * in Wary, so later ways come first.
   *
   * @param left the ways of runs that leave the code early, which go before all others
   */
  private record Flow(List<Way> left, List<Way> through) {
    static Flow of(List<Way> ways) {
      return new Flow(List.of(), ways);
    }

    /** A run that leaves without setting the state takes none of the ways after it. */
    List<Way> ways() {
      List<Way> ways = new ArrayList<>();
      List<Formula> needed = new ArrayList<>();
      for (Way way : Stream.concat(left.stream(), through.stream()).toList()) {
        if (way.target.equals(NOWHERE) && !way.tests.isEmpty()) {
          needed.add(not(way.guard()));
        } else if (!way.target.equals(NOWHERE)) {
          ways.add(way.under(needed));
        }
      }
      return ways.stream().distinct().toList();
    }
  }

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
  final Set<Statement> visited = new HashSet<>();
  private final Program program;
  private final Conditions conditions;
  private final Set<String> entered = new HashSet<>();
  private int statements;

  StateReader(Program program, Conditions conditions) {
    this.program = program;
    this.conditions = conditions;
  }

  List<Way> read(List<Statement> body) throws NotImportableException {
    return block(body, new Place(new HashMap<>(), "")).ways();
  }

  private Flow block(List<Statement> body, Place start) throws NotImportableException {
    List<Way> left = new ArrayList<>();
    List<Way> through = new ArrayList<>();
    int at = 0;
    while (at < body.size() && !isTotal(left)) {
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
      Place place = left.isEmpty() ? start : start.when("not left early");
      Flow flow =
          branches
              ? branches(body.subList(at, end), place)
              : single(body.get(at), body.subList(end, body.size()), place);
      for (Way way : flow.left) {
        boolean undecided = way.target.equals(NOWHERE);
        left.addAll(
            undecided
                ? through.stream().map(earlier -> earlier.under(way.tests)).toList()
                : List.of());
        left.addAll(undecided && isTotal(through) ? List.of() : List.of(way));
      }
      through.addAll(0, flow.through);
      statements += 1 + flow.left.size() * (1 + through.size());
      if (statements > MOST_STATEMENTS) {
        throw new NotImportableException(
            "with its calls followed, a state has more than " + MOST_STATEMENTS + " statements");
      }
      at = end;
    }
    return new Flow(left, isTotal(left) ? List.of() : through);
  }

  /**
   * A branch's ways need the tests before it to have failed, unless their own ways say so already.
   */
  private Flow branches(List<Statement> chain, Place place) throws NotImportableException {
    Flow flow = new Flow(new ArrayList<>(), new ArrayList<>());
    List<Formula> beforeLeaving = new ArrayList<>();
    List<Formula> beforeGoingThrough = new ArrayList<>();
    for (Statement branch : chain) {
      List<Formula> test =
          branch.keyword().equals("else")
              ? List.of()
              : List.of(test(branch, Code.substitute(branch.rest(), place.values)));
      Flow inner = block(branch.body(), place.when(branch.text()));
      inner.left.forEach(way -> flow.left.add(way.under(test).under(beforeLeaving)));
      inner.through.forEach(way -> flow.through.add(way.under(test).under(beforeGoingThrough)));
      test.stream()
          .filter(each -> !isTotal(inner.left))
          .forEach(each -> beforeLeaving.add(not(each)));
      test.stream()
          .filter(each -> !isTotal(inner.left) && !isTotal(inner.through))
          .forEach(each -> beforeGoingThrough.add(not(each)));
    }
    return flow;
  }

  private Formula test(Statement statement, String code) {
    Pattern.compile("(\\w+)\\(")
        .matcher(code)
        .results()
        .map(found -> found.group(1))
        .filter(StateReader::changesThings)
        .findFirst()
        .ifPresent(
            verb ->
                unmapped(
                    statement,
                    verb + " is read in '" + statement.text() + "', and so is not performed"));
    return conditions.of(code);
  }

  private static boolean changesThings(String verb) {
    return Builtins.verbs().contains(verb) && !verb.matches("checking|monitoring");
  }

  private static boolean isTotal(List<Way> ways) {
    return ways.stream().anyMatch(way -> way.tests.isEmpty());
  }

  private static Formula not(Formula test) {
    return test instanceof Formula.Not not ? not.operand() : new Formula.Not(test);
  }

  private Flow single(Statement statement, List<Statement> later, Place place)
      throws NotImportableException {
    visited.add(statement);
    if (!statement.body().isEmpty()) {
      return compound(statement, place);
    } else if (statement.keyword().matches("continue|break|raise")) {
      return new Flow(List.of(new Way(List.of(), NOWHERE)), List.of());
    }
    List<Way> ways = simple(statement, later, place);
    return !statement.keyword().equals("return")
        ? Flow.of(ways)
        : new Flow(
            isTotal(ways)
                ? ways
                : Stream.concat(ways.stream(), Stream.of(new Way(List.of(), NOWHERE))).toList(),
            List.of());
  }

  /** A loop or a handler may run or not, so what it does gets a condition. */
  private Flow compound(Statement statement, Place place) throws NotImportableException {
    unmapped(statement, statement.text() + ":");
    if (statement.keyword().matches("def|class")) {
      return Flow.of(List.of());
    } else if (statement.text().matches("try|finally|else|with\\b.*|while True")) {
      return block(statement.body(), place);
    }
    List<Formula> test =
        List.of(
            conditions.of(
                statement.keyword().equals("while")
                    ? statement.rest()
                    : statement.keyword().equals("except") ? "it_failed" : statement.text()));
    Flow inner = block(statement.body(), place.when(statement.text()));
    boolean loops =
        statement.keyword().matches("for|while")
            && statement.all().noneMatch(each -> each.keyword().equals("return"));
    return loops
        ? Flow.of(inner.ways().stream().map(way -> way.under(test)).toList())
        : new Flow(
            inner.left.stream().map(way -> way.under(test)).toList(),
            inner.through.stream().map(way -> way.under(test)).toList());
  }

  private List<Way> simple(Statement statement, List<Statement> later, Place place)
      throws NotImportableException {
    boolean returns = statement.keyword().equals("return");
    Code.Assignment assignment = returns ? null : Code.assignment(statement.text()).orElse(null);
    String value =
        Code.substitute(
            returns ? statement.rest() : assignment == null ? statement.text() : assignment.value(),
            place.values);
    if (assignment != null && !program.isField(assignment.target())) {
      String name = assignment.target();
      boolean stands =
          name.matches(Code.NAME)
              && place.condition.isEmpty()
              && value.length() < LONGEST_VALUE
              && later.stream()
                  .flatMap(Statement::all)
                  .anyMatch(
                      each -> !Code.substitute(each.text(), Map.of(name, "")).equals(each.text()));
      place.values.remove(name);
      if (stands) {
        place.values.put(
            name,
            Code.outermost(value).contains(" ")
                    && Code.call(value).isEmpty()
                    && Code.string(value).isEmpty()
                ? "(" + value + ")"
                : value);
      } else {
        unmapped(statement, statement.text());
      }
      Code.Call made = Code.call(value).filter(each -> changesThings(each.name())).orElse(null);
      return made == null ? List.of() : call(statement, made, place);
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
              .filter(name -> !name.isEmpty() && (!returned || program.body(name).isPresent()));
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
    List<Way> ways =
        block(function.body(), new Place(bound(function, call), place.condition)).ways();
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
