package wary.bench.eai.evaluator;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.ThingSpec;

/** The benchmark's own prompt, which is filled in as its {@code generate_prompts} does. */
public record PromptTemplate(String text) {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?ms)^prompt = \"\"\"(.*?)\"\"\"");
  private static final List<String> PLACEHOLDERS =
      List.of(
          "<object_in_scene>", "<cur_change>", "<node_goals>", "<edge_goals>", "<action_goals>");
  private static final String RULE = "-----------------\n";

  /** Takes the prompt out of the Python file that holds it, which is not run. */
  static Optional<PromptTemplate> inSource(String python) {
    Matcher found = ASSIGNMENT.matcher(python.replace("\r\n", "\n"));
    return found.find() && PLACEHOLDERS.stream().allMatch(found.group(1)::contains)
        ? Optional.of(new PromptTemplate(found.group(1)))
        : Optional.empty();
  }

  /**
   * Returns the form that it asks for. Only the prompt with ids has an example such as "cup_id".
   */
  public AnswerForm form() {
    return text.contains("_id\"") ? AnswerForm.IDS : AnswerForm.NAMES;
  }

  public String fill(EaiTask task) {
    Goals goals = task.goals();
    List<String> values =
        List.of(
            "Objects in the scene:\n" + lines(task.listedThings(), PromptTemplate::object) + RULE,
            "Nodes:\n"
                + lines(task.scene().changedThings(), PromptTemplate::node)
                + "\nEdges:\n"
                + lines(task.scene().edgesRemoved(), PromptTemplate::edge)
                + RULE,
            lines(goals.nodes(), goal -> goal.thing().className() + " is " + goal.state()) + RULE,
            lines(goals.edges(), PromptTemplate::edgeGoal) + RULE,
            actionGoals(goals.actions()));
    return StringUtils.replaceEach(
        text, PLACEHOLDERS.toArray(String[]::new), values.toArray(String[]::new));
  }

  private static String object(Thing thing) {
    return "%s, id: %d, properties: %s"
        .formatted(thing.className(), thing.id(), pythonList(thing.spec().properties()));
  }

  private static String node(Thing thing) {
    ThingSpec spec = thing.spec();
    return "%s, states: %s, properties:%s"
        .formatted(spec.className(), pythonList(spec.states()), pythonList(spec.properties()));
  }

  private static String edge(Edge edge) {
    String relation = edge.relation() == Relation.CLOSE ? "NEAR" : edge.relation().name();
    return ObjectRef.byId(edge.from()) + " is " + relation + " to " + ObjectRef.byId(edge.to());
  }

  private static String edgeGoal(Edge goal) {
    return goal.from().className() + " is " + goal.relation() + " to " + goal.to().className();
  }

  /** The benchmark prints each action goal twice, the second time as it is stored. */
  private static String actionGoals(List<String> goals) {
    return goals.isEmpty()
        ? "There is no action requirement.\n"
        : "The following action(s) should be included:\n"
            + lines(goals, goal -> goal.replace("|", " or ") + "\n" + goal)
            + RULE;
  }

  /** The benchmark's order differs from run to run. A fixed one lets a tape be replayed. */
  private static String pythonList(Set<? extends Enum<?>> words) {
    return words.stream().map(word -> "'" + word.name() + "'").sorted().toList().toString();
  }

  private static <T> String lines(List<T> items, Function<T, String> line) {
    return items.stream().map(item -> line.apply(item) + "\n").collect(Collectors.joining());
  }
}
