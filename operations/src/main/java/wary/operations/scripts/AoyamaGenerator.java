package wary.operations.scripts;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.LimitExceeded;
import wary.llm.model.Note;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.CurrentTopic;
import wary.llm.session.ModelSession;
import wary.operations.editing.Proposal;
import wary.operations.scripts.dialogue.ScriptTopics;
import wary.operations.scripts.dialogue.StepReader;
import wary.operations.scripts.examples.Example;
import wary.operations.scripts.examples.ExampleConsensus;
import wary.operations.scripts.examples.ExampleIndex;
import wary.operations.scripts.matching.StepMatcher;
import wary.operations.scripts.matching.TextSimilarity;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;
import wary.runtime.work.Cancellation;

/**
 * Writes a script from its description, after Aoyama et al. (2023). A model rewrites it as steps,
 * each is matched to a legal line, and the result is repaired. An instance is safe to share.
 */
final class AoyamaGenerator {
  private static final int MAX_SHOWN = 3;

  private final @Nullable ModelSession session;
  private final Supplier<TextSimilarity> similarity;
  private final ScriptGenerationOptions options;

  /**
   * The similarity is asked for only when there is something to match.
   *
   * @param session null to take the description's own clauses for the steps
   */
  AoyamaGenerator(
      @Nullable ModelSession session,
      ScriptGenerationOptions options,
      Supplier<TextSimilarity> similarity) {
    this.session = session;
    this.options = options;
    this.similarity = similarity;
  }

  Proposal propose(Script.Task task, @Nullable Integer seed, Cancellation cancellation) {
    StepReader reader = new StepReader(task, similarity, cancellation);
    if (session == null) {
      try {
        return offline(task, reader.ofDescription(), cancellation);
      } catch (UnusableReplyException e) {
        return Proposal.refused(LimitExceeded.CODE.name(), String.valueOf(e.getMessage()));
      }
    }
    CurrentTopic topic = new CurrentTopic();
    StepDialogue dialogue =
        new StepDialogue(session, session.dialogue(topic, seed, cancellation), task, reader);
    return dialogue.withUsageTracking(
        () -> {
          List<Example> examples =
              options.examples().near(task.description(), List.of(), similarity).stream()
                  .limit(MAX_SHOWN)
                  .map(ExampleIndex.Neighbour::example)
                  .toList();
          topic.set(ScriptTopics.steps(task, examples));
          StepMatcher.Matched matched =
              dialogue.steps(examples, steps -> violationsOf(task, steps, cancellation));
          return Proposal.of(
              repaired(task, matched.steps(), advisedRepair(task, dialogue, topic), cancellation),
              matched.notes());
        });
  }

  Proposal repair(Script script, @Nullable Integer seed, Cancellation cancellation) {
    if (session == null) {
      return Proposal.repairOf(script, options.repair(), cancellation);
    }
    Script.Task task = script.task();
    CurrentTopic topic = new CurrentTopic();
    StepReader reader = new StepReader(task, similarity, cancellation);
    StepDialogue dialogue =
        new StepDialogue(session, session.dialogue(topic, seed, cancellation), task, reader);
    return dialogue.withUsageTracking(
        () -> Proposal.repairOf(script, advisedRepair(task, dialogue, topic), cancellation));
  }

  private ScriptRepairer.Options advisedRepair(
      Script.Task task, StepDialogue dialogue, CurrentTopic topic) {
    return options
        .repair()
        .withAdviser(
            (script, index, reason) -> {
              topic.set(ScriptTopics.replacement(task, script.steps(), index));
              return dialogue.advise(script, index, reason);
            });
  }

  /** Drafts without a model. With examples, it takes the draft that is best after repair. */
  private Proposal offline(
      Script.Task task, StepMatcher.Matched described, Cancellation cancellation) {
    List<ExampleIndex.Neighbour> neighbours =
        options.examples().near(task.description(), described.steps(), similarity);
    if (neighbours.isEmpty()) {
      return Proposal.of(
          repaired(task, described.steps(), options.repair(), cancellation), described.notes());
    }
    ExampleConsensus consensus = new ExampleConsensus(task, described, neighbours);
    ScriptRepairer.Options locally =
        new ScriptRepairer.Options(options.useAoyamaRule(), ScriptRepairer.Adviser.NONE, null);
    Map<List<Step>, Double> merits =
        Maps.toMap(
            consensus.candidates(),
            draft -> consensus.merit(repaired(task, draft, locally, cancellation).steps()));
    List<Step> best = Collections.max(merits.entrySet(), Map.Entry.comparingByValue()).getKey();
    ScriptRepair adapted = repaired(task, best, options.repair(), cancellation);
    if (described.notes().isEmpty() && consensus.undoesWhatWasSaid(adapted.steps())) {
      return Proposal.of(
          repaired(task, described.steps(), options.repair(), cancellation), List.of());
    }
    String count = English.count(neighbours.size(), "example");
    String nearest = '"' + neighbours.get(0).example().description().strip() + '"';
    List<Note> notes = new ArrayList<>();
    notes.add(Note.info("adapted from " + count + ", of which the nearest is " + nearest));
    described.notes().stream()
        .filter(note -> note.kind() == Note.Kind.LEFT_OUT)
        .forEach(notes::add);
    return Proposal.of(adapted, notes);
  }

  /** Returns the rules that a draft violates once it has been repaired just enough to run. */
  private static List<SafetyRules.Violation> violationsOf(
      Script.Task task, List<Step> draft, Cancellation cancellation) {
    if (task.safety().rules().isEmpty()) {
      return List.of();
    }
    Script.Task free =
        new Script.Task(task.start(), task.numbering(), task.target(), "", task.expectations());
    List<Step> steps = repaired(free, draft, ScriptRepairer.Options.SEARCH, cancellation).steps();
    return task.safety().violations(new Script(task, steps), cancellation);
  }

  /** Repairs a draft. The search picks the objects by instance, even if the script wants ids. */
  private static ScriptRepair repaired(
      Script.Task task,
      List<Step> draft,
      ScriptRepairer.Options repairOptions,
      Cancellation cancellation) {
    if (task.numbering() == Numbering.INSTANCES) {
      return ScriptRepairer.repairStrictly(new Script(task, draft), repairOptions, cancellation);
    }
    Script byInstance =
        new Script(
            new Script.Task(
                task.start(), Numbering.INSTANCES, task.target(), task.description(), List.of()),
            draft);
    ScriptRepair repair = ScriptRepairer.repairStrictly(byInstance, repairOptions, cancellation);
    Map<ObjectRef, Thing> binding =
        Simulator.run(byInstance.withSteps(repair.steps()), cancellation).binding();
    UnaryOperator<ObjectRef> byId =
        ref ->
            binding.containsKey(ref) ? ObjectRef.numbered(ref.name(), binding.get(ref).id()) : ref;
    List<Step> numbered = repair.steps().stream().map(step -> step.withObjects(byId)).toList();
    return new ScriptRepair(
        ScriptRepairer.repairExpectations(new Script(task, numbered), cancellation).steps(),
        repair.changes(),
        repair.complete(),
        draft,
        null);
  }
}
