package wary.operations.scripts.examples;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wary.llm.model.Note;
import wary.operations.scripts.english.words.WordNet;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.matching.Vocabulary;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.Thing;

/**
 * Takes the conditions for a task such as "make coffee" from a worked example of that very task.
 */
public final class ExampleConditions {
  private static final double MIN_SIMILARITY = 0.75;

  private final Script.Task task;
  private final ExampleIndex examples;
  private final Supplier<TextSimilarity> similarity;

  public ExampleConditions(
      Script.Task task, ExampleIndex examples, Supplier<TextSimilarity> similarity) {
    this.task = task;
    this.examples = examples;
    this.similarity = similarity;
  }

  /**
   * Closes the gaps that an example explains: all at once if it has the whole description, or one
   * by one.
   */
  public TaskReading complete(TaskReading reading) {
    if (reading.gaps().isEmpty() || examples.isEmpty()) {
      return reading;
    }
    Optional<Example> whole = exampleOf(task.description());
    if (whole.isPresent()) {
      return with(reading, reading.gaps(), task.description().strip(), whole.get());
    }
    TaskReading completed = reading;
    // An example's conditions cannot be given a place in an order that the description states.
    for (Gap gap : reading.isOrdered() ? List.<Gap>of() : reading.gaps()) {
      Optional<Example> example = exampleOf(gap.words());
      completed =
          example.isPresent()
              ? with(completed, List.of(gap), gap.words(), example.get())
              : completed;
    }
    return completed;
  }

  private TaskReading with(TaskReading reading, List<Gap> closed, String words, Example example) {
    Note note =
        Note.info(
            "took the conditions for \""
                + words
                + "\" from the example \""
                + example.description().strip()
                + '"');
    List<HouseCondition> taken = conditions(example, step -> !isForbidden(step, reading));
    if (taken.isEmpty()) {
      return reading;
    }
    return new TaskReading(
        Stream.concat(reading.conditions().stream(), taken.stream()).distinct().toList(),
        reading.steps(),
        reading.gaps().stream().filter(gap -> !closed.contains(gap)).toList(),
        Stream.concat(reading.notes().stream(), Stream.of(note)).toList(),
        reading.isOrdered(),
        reading.isNarrated(),
        reading.toldSteps().isEmpty()
            ? List.of()
            : Stream.concat(reading.toldSteps().stream(), taken.stream()).toList());
  }

  private Optional<Example> exampleOf(String words) {
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    return examples.near(words, task.description(), similarity).stream()
        .map(ExampleIndex.Neighbour::example)
        .filter(example -> similarity.get().between(words, example.description()) >= MIN_SIMILARITY)
        .filter(
            example ->
                coversWords(words, example.description())
                    && coversWords(example.description(), words))
        .filter(example -> !conditions(example).isEmpty())
        .filter(
            example ->
                conditions(example).stream()
                    .allMatch(each -> atStart.missingObjects(each).isEmpty()))
        .findFirst();
  }

  /** Tea is like coffee, and off is like on, so every word that matters must have its match. */
  private static boolean coversWords(String text, String other) {
    List<String> others = Vocabulary.words(other);
    return Vocabulary.words(text).stream()
        .filter(
            word ->
                !Vocabulary.isFiller(word) || word.matches("on|off") || Vocabulary.isNegation(word))
        .allMatch(
            word ->
                others.stream()
                    .anyMatch(
                        each ->
                            Vocabulary.stem(each).equals(Vocabulary.stem(word))
                                || areAlike(word, each)));
  }

  private static boolean areAlike(String word, String other) {
    String making = "make|prepare|brew|fix|cook|do|get";
    return WordNet.get().areSynonyms(word, other)
        || (word.matches(making) && other.matches(making));
  }

  private boolean isForbidden(StepPattern step, TaskReading reading) {
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    List<Thing> things =
        step.objects().stream().flatMap(each -> atStart.things(each).stream().limit(1)).toList();
    ConditionEvaluator after =
        atStart.at(atStart.state(), List.of(new GroundStep(step.verbs().get(0), things)));
    return reading.prohibitions().stream()
        .anyMatch(each -> atStart.holds(each) && !after.holds(each));
  }

  private static List<HouseCondition> conditions(Example example) {
    return conditions(example, step -> true);
  }

  /** An example with no {@code expect} is defined by its allowed actions, in their order. */
  private static List<HouseCondition> conditions(Example example, Predicate<StepPattern> allowed) {
    List<StepPattern> actions =
        example.steps().stream()
            .filter(step -> !step.verb().matches("WALK|RUN|FIND|TURNTO|STANDUP"))
            .map(
                step ->
                    new StepPattern(
                        List.of(step.verb()),
                        step.objects().stream().map(ref -> Selector.any(ref.name())).toList()))
            .filter(allowed)
            .toList();
    return !example.expectations().isEmpty() || actions.isEmpty()
        ? example.expectations()
        : List.of(new Did(actions));
  }
}
