package wary.operations.scripts.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import wary.llm.tape.HouseFacts;
import wary.llm.tape.Topic;
import wary.operations.scripts.examples.Example;
import wary.operations.scripts.matching.ObjectLexicon;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;

/** Says what each request for a script is about, in the form that tapes store. */
public final class ScriptTopics {
  /** The kind of a request for conditions and steps. */
  public static final String TASK = "script-task";

  private ScriptTopics() {}

  public static Topic steps(Script.Task task, List<Example> examples) {
    return of("script", task).with("examples", shown(examples));
  }

  /** What Wary read from the description is no fact, since a later version may read more. */
  static Topic conditionsAndSteps(Script.Task task, List<Example> examples) {
    return of(TASK, task)
        .with("examples", shown(examples))
        .with("expects", task.expectations().stream().map(ConditionWriter::write).toList());
  }

  private static List<String> shown(List<Example> examples) {
    List<String> shown = new ArrayList<>();
    for (Example example : examples) {
      shown.add(example.description().strip());
      shown.add(listed(example.steps()));
    }
    return shown;
  }

  /** Returns the topic of a request for steps in place of the one at the index. */
  public static Topic replacement(Script.Task task, List<Step> steps, int index) {
    return of("replacement", task)
        .with("script", task.description().isBlank() ? listed(steps) : "")
        .with("before", listed(steps.subList(0, index)))
        .with("step", listed(steps.subList(index, index + 1)));
  }

  private static Topic of(String kind, Script.Task task) {
    return Topic.of(kind)
        .with("description", task.description())
        .with("target", task.target().word())
        .with("rules", task.safety().rules())
        .with("classes", String.join(", ", new TreeSet<>(ObjectLexicon.classesOf(task.house()))))
        .withDigest("house", HouseFacts.of(task.start().state()));
  }

  /** Returns a text such as "grab coffee pot, putin coffee pot sink". */
  private static String listed(List<Step> steps) {
    List<String> texts = new ArrayList<>();
    for (Step step : steps) {
      List<String> words = new ArrayList<>(List.of(step.verb()));
      step.objects().forEach(object -> words.add(object.name()));
      texts.add(String.join(" ", words).replace('_', ' ').toLowerCase(Locale.ROOT));
    }
    return String.join(", ", texts);
  }
}
