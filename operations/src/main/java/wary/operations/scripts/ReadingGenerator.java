package wary.operations.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wary.llm.model.Note;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.operations.scripts.examples.ExampleConditions;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.matching.Vocabulary;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.planning.StepNamer;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.Thing;
import wary.runtime.work.Cancellation;

/**
 * Writes a script with no model. The description becomes conditions, and the steps must meet them.
 * An instance is safe to share.
 */
final class ReadingGenerator {
  private static final String PUTTING = "PUTBACK|PUTIN";

  private final ScriptGenerationOptions options;
  private final Supplier<TextSimilarity> similarity;
  private final AoyamaGenerator matcher;

  ReadingGenerator(ScriptGenerationOptions options, Supplier<TextSimilarity> similarity) {
    this.options = options;
    this.similarity = similarity;
    matcher = new AoyamaGenerator(null, options, similarity);
  }

  Proposal propose(Script.Task asked, TaskReading read, Cancellation cancellation) {
    ExampleConditions examples = new ExampleConditions(asked, options.examples(), similarity);
    TaskReading reading = examples.complete(read);
    Script.Task task =
        asked.withExpectations(
            Stream.concat(asked.expectations().stream(), reading.conditions().stream())
                .distinct()
                .toList());
    List<Note> notes = new ArrayList<>(reading.notes());
    List<Step> own = StepNamer.name(task, reading.steps());
    boolean needsNoStep =
        own.isEmpty()
            && reading.gaps().isEmpty()
            && reading.equals(read)
            && !reading.tellsOfSteps();
    boolean triesMatching =
        !needsNoStep
            && (!options.examples().isEmpty()
                || (!reading.gaps().isEmpty()
                    && (reading.tellsOfSteps()
                        || (own.isEmpty() && (reading.isNarrated() || isSafeToGuess(asked))))));
    List<HouseCondition> loose =
        !reading.gaps().isEmpty()
            ? reading.prohibitions()
            : reading.tellsOfSteps() ? reading.toldSteps() : reading.conditions();
    Optional<ScriptRepair> matched =
        triesMatching
            ? matched(asked, loose, reading.steps(), notes, cancellation)
            : Optional.empty();
    ScriptRepair repair = matched.orElseGet(() -> repaired(task, own, cancellation));
    List<HouseCondition> understood =
        matched.isPresent() && reading.gaps().isEmpty() ? loose : reading.conditions();

    List<String> leftOut = reading.gaps().stream().map(Gap::message).toList();
    Proposal proposal = Proposal.of(new ProposedContent.Steps(repair, understood, leftOut), notes);
    if (!leftOut.isEmpty()) {
      return proposal.withRefusal(
          new Proposal.Refusal(reading.gaps().get(0).reason().code(), String.join("; ", leftOut)));
    }
    return repair.steps().isEmpty() && repair.searchFailure() == null
        ? ScriptGenerator.withNoSteps(task, reading.conditions(), cancellation)
        : proposal.withRefusal(Proposal.of(repair, List.of()).refusal());
  }

  /** A guess must not do what a negation forbids. */
  private static boolean isSafeToGuess(Script.Task task) {
    return Vocabulary.words(task.description()).stream()
        .noneMatch(word -> Vocabulary.isNegation(word) || word.matches("no|nobody"));
  }

  /**
   * Drafts by the paper's method, which follows the examples' style and guesses a step for a clause
   * that was not understood. The draft is used only if it keeps what was understood.
   */
  private Optional<ScriptRepair> matched(
      Script.Task asked,
      List<HouseCondition> conditions,
      List<GroundStep> understood,
      List<Note> notes,
      Cancellation cancellation) {
    Proposal draft = matcher.propose(asked, null, cancellation);
    if (draft.repair().steps().isEmpty()) {
      return Optional.empty();
    }
    Script.Task task =
        asked.withExpectations(
            Stream.concat(asked.expectations().stream(), conditions.stream()).toList());
    ScriptRepair repair =
        ScriptRepairer.repair(
            new Script(task, onThings(task, draft.repair().steps(), understood)),
            options.repair(),
            cancellation);
    if (!repair.complete() || repair.searchFailure() != null || repair.steps().isEmpty()) {
      return Optional.empty();
    }
    draft.notes().stream().filter(note -> note.kind() == Note.Kind.INFO).forEach(notes::add);
    return Optional.of(repair);
  }

  /** Gives the draft's first thing of each class the id of the one that the description means. */
  private static List<Step> onThings(
      Script.Task task, List<Step> draft, List<GroundStep> understood) {
    List<Thing> meant =
        understood.stream().flatMap(step -> step.things().stream()).distinct().toList();
    UnaryOperator<ObjectRef> pinned =
        ref ->
            meant.stream()
                .filter(thing -> thing.className().equals(ref.name()))
                .skip(Math.max(0, ref.number() - 1))
                .findFirst()
                .filter(
                    thing ->
                        task.numbering() == Numbering.INSTANCES && task.candidates(ref).size() > 1)
                .map(thing -> new ObjectRef(ref.name(), ref.number(), thing.id()))
                .orElse(ref);
    return draft.stream().map(step -> withVerbMeant(step, understood).withObjects(pinned)).toList();
  }

  /** An example may put a plate on the dishwasher where the description puts it in. */
  private static Step withVerbMeant(Step drafted, List<GroundStep> understood) {
    List<String> classes = drafted.objects().stream().map(ObjectRef::name).toList();
    return understood.stream()
        .filter(step -> step.verb().matches(PUTTING) && drafted.verb().matches(PUTTING))
        .filter(step -> step.things().stream().map(Thing::className).toList().equals(classes))
        .findFirst()
        .map(step -> new Step(step.verb(), drafted.objects()))
        .orElse(drafted);
  }

  /**
   * The search starts afresh if the draft stands in its way, as it may under a scenario's rules.
   */
  private ScriptRepair repaired(Script.Task task, List<Step> draft, Cancellation cancellation) {
    ScriptRepair repair =
        ScriptRepairer.repair(new Script(task, draft), options.repair(), cancellation);
    if (repair.searchFailure() == null || draft.isEmpty()) {
      return repair;
    }
    ScriptRepair afresh =
        ScriptRepairer.repair(new Script(task, List.of()), options.repair(), cancellation);
    return afresh.searchFailure() == null && !afresh.steps().isEmpty() ? afresh : repair;
  }
}
