package wary.bench.eai.evaluator;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;

/** Turns an answer's text into steps on the task's things. */
final class AnswerReader {
  /** The prompt offers these three, and the official evaluator calls them hallucinations. */
  static final List<String> REFUSED_ACTIONS = List.of("PLUGIN", "PLUGOUT", "RELEASE");

  private static final ActionTable ACTIONS = ActionTable.of(Target.SYMBOLIC);

  private final EaiTask task;
  private final AnswerForm form;
  private final Rules rules;
  private @Nullable String crash;

  AnswerReader(EaiTask task, AnswerForm form, Rules rules) {
    this.task = task;
    this.form = form;
    this.rules = rules;
  }

  /** Looks for each class of error in all the steps before it looks for the next. */
  List<GroundStep> read(String answer) throws AnswerException {
    List<WrittenStep> written = WrittenStep.findAll(answer, rules);
    for (WrittenStep step : written) {
      if (rules == Rules.OFFICIAL && form == AnswerForm.IDS && step.items().size() % 2 != 0) {
        throw new AnswerException(ErrorClass.PARSING, "each name needs its id after it in " + step);
      }
    }
    List<GroundStep> steps = new ArrayList<>();
    for (WrittenStep step : written) {
      steps.add(new GroundStep(verb(step), things(step)));
    }
    for (int index = 0; index < steps.size(); index++) {
      GroundStep step = steps.get(index);
      if (!step.verb().equals(written.get(index).verb())) {
        noteCrash("an action that is not in upper case");
      }
      int arity = ACTIONS.find(step.verb()).orElseThrow().arity();
      if (arity != step.things().size()) {
        throw new AnswerException(
            ErrorClass.ARGUMENT_NUMBER,
            "%s takes %s, but has %d in %s"
                .formatted(
                    step.verb(),
                    English.count(arity, "object"),
                    step.things().size(),
                    written.get(index)));
      }
    }
    return steps;
  }

  /** Returns what the official evaluator would have crashed on while reading, if anything. */
  @Nullable String crash() {
    return crash;
  }

  private String verb(WrittenStep step) throws AnswerException {
    String verb = step.verb().toUpperCase(Locale.ROOT);
    if (ACTIONS.find(verb).isEmpty()) {
      throw new AnswerException(ErrorClass.HALLUCINATION, "there is no action " + verb);
    }
    if (rules == Rules.OFFICIAL && REFUSED_ACTIONS.contains(verb)) {
      throw new AnswerException(
          ErrorClass.HALLUCINATION,
          "the evaluator refuses " + verb + ", although its prompt offers it");
    }
    return verb;
  }

  private List<Thing> things(WrittenStep step) throws AnswerException {
    List<Thing> things = new ArrayList<>();
    Deque<String> words = new ArrayDeque<>(step.words());
    if (form == AnswerForm.NAMES && step.hasNestedItem()) {
      noteCrash("an object in place of a name");
    }
    while (!words.isEmpty()) {
      String name = words.remove();
      boolean hasId =
          rules == Rules.OFFICIAL
              ? form == AnswerForm.IDS
              : !words.isEmpty() && StringUtils.isNumeric(words.element());
      things.add(hasId ? withId(name, words.remove()) : named(name));
    }
    return things;
  }

  private Thing withId(String name, String id) throws AnswerException {
    // The evaluator looks a thing up by its name and id joined, as in floor_lamp_1000.
    String key = name + "_" + id;
    return allowedThings().stream()
        .filter(thing -> key.equals(thing.className() + "_" + thing.id()))
        .findFirst()
        .orElseThrow(() -> unknown("<" + name + "> (" + id + ")"));
  }

  /**
   * Officially a name stands for the last listed thing that has it, even if the goal's is another.
   */
  private Thing named(String name) throws AnswerException {
    Predicate<Thing> hasName = thing -> thing.className().equals(name);
    List<Thing> inGoals = task.goals().things().filter(hasName).toList();
    if (rules == Rules.CORRECTED && inGoals.size() == 1) {
      return inGoals.get(0);
    }
    return Stream.concat(Lists.reverse(task.listedThings()).stream(), allowedThings().stream())
        .filter(hasName)
        .findFirst()
        .orElseThrow(() -> unknown("<" + name + ">"));
  }

  private List<Thing> allowedThings() {
    return rules == Rules.OFFICIAL ? task.listedThings() : task.house().things();
  }

  private AnswerException unknown(String thing) {
    String place =
        rules == Rules.OFFICIAL ? "among the objects that the prompt lists" : "in the house";
    return new AnswerException(ErrorClass.HALLUCINATION, thing + " is not " + place);
  }

  private void noteCrash(String cause) {
    if (rules == Rules.OFFICIAL) {
      crash = cause;
    }
  }
}
