package wary.operations.environment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.edits.ScriptSource;
import wary.dsl.runs.RunFormatter;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.script.ScriptValidator;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.InstanceNodes;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.text.Span;

/**
 * Checks a script that is given as a list of lines, with the validator that checks any other. Blank
 * lines are not steps. No quick fix is searched for, since that takes longer than all the rest.
 */
final class ListedScript {
  private final OpenedHouse opened;
  private final boolean keepGoing;
  private final List<Step> steps = new ArrayList<>();

  /** Holds the number of each step that was read, among all the steps. */
  private final List<Integer> numbers = new ArrayList<>();

  private final List<ScriptVerdict.Fault> unread = new ArrayList<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  ListedScript(OpenedHouse opened, List<String> lines, boolean keepGoing) {
    this.opened = opened;
    this.keepGoing = keepGoing;
    for (String line : lines) {
      if (!line.isBlank()) {
        add(LineReader.read(line), steps.size() + unread.size() + 1);
      }
    }
  }

  private void add(LineReader.Line line, int number) {
    if (line instanceof LineReader.Read read) {
      steps.add(read.step());
      numbers.add(number);
    } else if (line instanceof LineReader.Unread error) {
      unread.add(new ScriptVerdict.Fault(number, error.code(), error.message()));
    }
  }

  ScriptVerdict verdict() {
    if (!unread.isEmpty()) {
      return withUnreadLines();
    }
    CheckedScript checked = check();
    String message = RunFormatter.verdict(checked);
    if (checked.ok()) {
      return new ScriptVerdict(true, null, message, null, List.of());
    }
    // An empty script, or one whose search was cut short, has only a warning.
    Diagnostic reason = checked.error() == null ? diagnostics.get(0) : checked.error();
    List<ScriptVerdict.Fault> errors =
        diagnostics.stream()
            .filter(each -> each.isError() || each.equals(reason))
            .map(this::fault)
            .toList();
    Integer failedStep = checked.failedSteps().isEmpty() ? null : checked.failedStep();
    return new ScriptVerdict(false, reason.code().name(), message, failedStep, errors);
  }

  /** Returns the check in full, or empty if some line is not a step. */
  Optional<CheckedScript> checked() {
    return unread.isEmpty() ? Optional.of(check()) : Optional.empty();
  }

  private ScriptVerdict withUnreadLines() {
    List<ScriptVerdict.Fault> errors = new ArrayList<>(keepGoing ? unread : unread.subList(0, 1));
    if (keepGoing) {
      check().failedSteps().forEach(failed -> errors.add(fault(failed.error())));
      errors.sort(Comparator.comparing(ScriptVerdict.Fault::step));
    }
    ScriptVerdict.Fault first = errors.get(0);
    String message = "failed at step " + first.step() + ": " + first.message();
    return new ScriptVerdict(false, first.code(), message, first.step(), errors);
  }

  private CheckedScript check() {
    ScriptSource conditions = opened.conditions();
    List<ScriptSource.StepLocation> locations = new ArrayList<>(steps.size());
    for (int index = 0; index < steps.size(); index++) {
      Span place = Span.at(firstPlace() + index);
      locations.add(new ScriptSource.StepLocation(place, place, "", false));
    }
    ScriptSource source =
        new ScriptSource(
            new Script(task(), steps),
            locations,
            conditions.expectations(),
            conditions.givens(),
            conditions.insertionPoint(),
            List.of());
    Answer.Heading heading =
        new Answer.Heading("script", Answer.Kind.SCRIPT, Span.at(0), Span.at(0), steps.isEmpty());
    ScriptValidator.Options options =
        new ScriptValidator.Options(
            null, keepGoing, false, Verifier.INTERACTIVE_TICK_LIMIT, opened.cancellation());
    return new ScriptValidator(heading, source, opened.conditionsText(), options, diagnostics::add)
        .run();
  }

  /** The lines stand in no text, so each step gets one position after the end of the conditions. */
  private int firstPlace() {
    return opened.conditionsText().text().length();
  }

  private ScriptVerdict.Fault fault(Diagnostic found) {
    int index = found.span().start() - firstPlace();
    return new ScriptVerdict.Fault(
        index < 0 ? null : numbers.get(index), found.code().name(), found.message());
  }

  /** As in a text file, the numbers are guessed to be ids only if all of them are. */
  private Script.Task task() {
    Script.Task task = opened.task();
    boolean ids =
        opened.numbering() == null && Numbering.guess(task.house(), steps) == Numbering.IDS;
    if (task.expectations().stream()
        .flatMap(HouseCondition::selectors)
        .flatMap(Selector::refs)
        .noneMatch(ObjectRef::isNumbered)) {
      return ids ? renumbered(task.start(), Numbering.IDS) : task;
    }
    // The ids are pinned one by one, so that a goal's <milk> (1) does not come to mean node 1.
    Map<ObjectRef, Thing> pinned = new HashMap<>(task.start().pinned());
    Set<ObjectRef> found = new HashSet<>(task.start().found());
    List<ObjectRef> refs = Step.objectsOf(steps).toList();
    for (ObjectRef ref : refs) {
      if (ids && !ref.isDotted()) {
        pinned.put(ref, task.house().withId(ref.number()).orElseThrow());
        found.add(ref);
      }
    }
    InstanceNodes nodes = new InstanceNodes(task.house(), refs);
    for (ObjectRef instance : nodes.instances()) {
      if (nodes.of(instance).size() == 1) {
        pinned.putIfAbsent(instance, nodes.of(instance).get(0));
      }
    }
    return renumbered(new StartState(task.start().state(), pinned, found), task.numbering());
  }

  private Script.Task renumbered(StartState start, Numbering numbering) {
    Script.Task task = opened.task();
    return new Script.Task(start, numbering, task.target(), "", task.expectations(), task.safety());
  }
}
