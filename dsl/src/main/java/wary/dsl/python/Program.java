package wary.dsl.python;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.runtime.words.Spelling;

/** A program's functions, the variable that holds its state, and the code that each state runs. */
final class Program {
  private static final Pattern FIELD =
      Pattern.compile("(?i)(?:\\w+\\.)?(\\w*state|state_\\w+|current|mode)");
  private static final Pattern ENTRY =
      Pattern.compile(
          "[{(,]\\s*+('[^']*+'|\"[^\"]*+\"|[\\w.]++)\\s*+:\\s*+(?:lambda\\s*:\\s*)?(?:self\\.)?+(\\w++(?: ++\\w++)*+)");
  private static final Pattern LOOKUP = Pattern.compile("[\\w.]+\\[(.*)]");
  static final Pattern EQUALS = Pattern.compile("==|\\bis\\b(?!\\s+not)");
  static final Pattern DIFFERS = Pattern.compile("!=|\\bis\\s+not\\b");
  private static final Pattern REFERENCE =
      Pattern.compile("(?:" + Code.NAME + "\\.)*+(" + Code.NAME + "(?: ++\\w++)*+)");

  /** Without self. */
  record Function(List<String> parameters, List<Statement> body) {}

  final Map<String, Function> functions = new LinkedHashMap<>();
  final List<String> notes = new ArrayList<>();

  /** The states that a table or a chain of tests lists. Empty if they are found by their names. */
  final Map<String, List<Statement>> listed = new LinkedHashMap<>();

  private final List<Statement> all;
  private final Map<String, String> keysByFunction = new HashMap<>();
  private final Set<String> constants = new HashSet<>();
  private final String field;

  Program(List<Statement> top) throws NotImportableException {
    all = top.stream().flatMap(Statement::all).toList();
    all.stream().filter(statement -> statement.keyword().equals("def")).forEach(this::define);
    List<Code.Assignment> assignments =
        all.stream().flatMap(statement -> Code.assignment(statement.text()).stream()).toList();
    assignments.stream()
        .map(Code.Assignment::target)
        .filter(name -> name.matches("[A-Z][A-Z\\d_]*"))
        .forEach(constants::add);
    field =
        assignments.stream()
            .map(each -> FIELD.matcher(each.target()))
            .filter(Matcher::matches)
            .map(found -> found.group(1))
            .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElseThrow(
                () ->
                    new NotImportableException(
                        functions.isEmpty()
                            ? "it has no Python function"
                            : "nothing in it assigns a variable such as current_state or state"));
    all.stream().filter(statement -> statement.body().isEmpty()).forEach(this::readTable);
    if (listed.isEmpty()) {
      readTests();
    }
  }

  boolean isField(String code) {
    return code.equals(field) || code.matches("\\w+\\." + Pattern.quote(field));
  }

  /** What the constructor sets, or else what is set first. */
  Optional<String> initial() {
    return opening().flatMap(this::assigned);
  }

  /** Those that set the state, but for the first. */
  List<Statement> moves() {
    Optional<Statement> opening = opening();
    return all.stream()
        .filter(
            statement -> assigned(statement).isPresent() && !opening.equals(Optional.of(statement)))
        .toList();
  }

  /** Whether the main loop ends when that is the state. */
  boolean endsAt(String name) {
    return all.stream()
            .filter(statement -> statement.keyword().equals("while"))
            .map(statement -> Code.split(Code.unbracketed(statement.rest()), DIFFERS))
            .anyMatch(
                sides ->
                    sides.size() == 2
                        && isField(sides.get(0))
                        && state(sides.get(1)).equals(Optional.of(name)))
        || listed.getOrDefault(name, List.of()).stream()
            .anyMatch(statement -> statement.text().equals("break"));
  }

  private Optional<Statement> opening() {
    Stream<Statement> constructors =
        all.stream()
            .filter(statement -> statement.text().matches("def\\s+_*init_*\\b.*"))
            .flatMap(Statement::all);
    return Stream.concat(constructors, all.stream())
        .filter(statement -> assigned(statement).isPresent())
        .findFirst();
  }

  private Optional<String> assigned(Statement statement) {
    return Code.assignment(statement.text())
        .filter(each -> isField(each.target()))
        .flatMap(each -> state(each.value()));
  }

  /** The state that an expression names, if it is not computed. */
  Optional<String> state(String code) {
    Matcher lookup = LOOKUP.matcher(code);
    String key = lookup.matches() ? lookup.group(1).strip() : code;
    Matcher reference = REFERENCE.matcher(key);
    if (!reference.matches()) {
      return Code.string(key);
    }
    String name = functionName(reference.group(1));
    if (functions.containsKey(name)) {
      return Optional.of(keysByFunction.getOrDefault(name, name));
    }
    return Optional.of(name)
        .filter(
            each ->
                constants.contains(each)
                    || (key.contains(".")
                        && !isField(key)
                        && (each.matches("[A-Z].*") || !key.startsWith("self."))));
  }

  /** The code that a state runs, if there is any. */
  Optional<List<Statement>> body(String state) {
    if (!listed.isEmpty()) {
      return Optional.ofNullable(listed.get(state));
    }
    return Optional.ofNullable(functions.get(state))
        .or(
            () ->
                functions.keySet().stream()
                    .filter(name -> stem(name).equals(stem(state)))
                    .findFirst()
                    .map(functions::get))
        .map(Function::body);
  }

  /** Models put spaces into names. */
  static String functionName(String written) {
    return written.strip().replaceAll("\\s+", "_");
  }

  private static String stem(String name) {
    return Spelling.squeeze(name.replaceAll("(?i)^(?:state|handle|on)_|_state$", ""));
  }

  private void define(Statement definition) {
    String name = functionName(definition.rest().replaceFirst("\\(.*", ""));
    List<String> parameters =
        Code.call("f" + definition.rest().replaceFirst("^[^(]*", "").replaceFirst("\\s*->.*", ""))
            .map(Code.Call::arguments)
            .orElse(List.of())
            .stream()
            .map(parameter -> parameter.replaceFirst("\\s*[:=].*", ""))
            .filter(parameter -> !parameter.equals("self"))
            .toList();
    if (functions.put(name, new Function(parameters, definition.body())) != null
        && !name.equals("__init__")) {
      notes.add(
          "line "
              + definition.line()
              + ": "
              + name
              + " is defined again, and as in Python the last definition counts");
    }
  }

  private void readTable(Statement statement) {
    List<MatchResult> entries =
        ENTRY
            .matcher(statement.text())
            .results()
            .filter(entry -> !entry.group(2).matches("None|True|False|\\d+"))
            .toList();
    boolean isTable =
        listed.isEmpty()
            && entries.size() > 1
            && entries.stream()
                .anyMatch(entry -> functions.containsKey(functionName(entry.group(2))));
    for (MatchResult entry : isTable ? entries : List.<MatchResult>of()) {
      String key = Code.string(entry.group(1)).orElse(entry.group(1).replaceFirst(".*\\.", ""));
      String name = functionName(entry.group(2));
      Function method = functions.get(name);
      keysByFunction.putIfAbsent(name, key);
      listed.put(key, method == null ? List.of() : method.body);
      if (method == null) {
        notes.add("line " + statement.line() + ": the state " + key + " has no function " + name);
      }
    }
  }

  private void readTests() {
    for (Statement statement : all) {
      List<String> sides =
          statement.keyword().matches("if|elif")
              ? Code.split(Code.unbracketed(statement.rest()), EQUALS)
              : List.of();
      if (sides.size() == 2 && isField(sides.get(0))) {
        state(sides.get(1))
            .ifPresent(
                name ->
                    listed
                        .computeIfAbsent(name, added -> new ArrayList<>())
                        .addAll(statement.body()));
      } else if (statement.keyword().equals("match") && isField(statement.rest())) {
        statement
            .body()
            .forEach(
                branch ->
                    state(branch.rest())
                        .ifPresent(
                            name ->
                                listed
                                    .computeIfAbsent(name, added -> new ArrayList<>())
                                    .addAll(branch.body())));
      }
    }
    // One test is a loop's way out, and no dispatcher.
    if (listed.size() == 1) {
      listed.clear();
    }
  }
}
