package wary.llm.scripts;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.revise.Proposal;
import wary.dsl.source.ScriptSource;
import wary.llm.model.Encoder;
import wary.llm.model.LanguageModel;
import wary.runtime.home.repair.Repair;
import wary.runtime.home.repair.Repairer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.Thing;
import wary.runtime.words.Bundled;
import wary.runtime.work.Cancellation;

/**
 * Writes a script from its description, after Aoyama et al. (2023): a model rewrites it as steps,
 * each is matched to a legal line, and the result is simulated and repaired. For one thread.
 */
public final class ScriptGenerator {
  private static final int MOST_CLAUSES = 500;

  private final @Nullable LanguageModel model;
  private final Supplier<Similarity> similarity;

  /**
   * The encoder is asked for only when there is something to match.
   *
   * @param model null to take the description's own clauses for the steps
   */
  public ScriptGenerator(@Nullable LanguageModel model, Supplier<Encoder> encoder) {
    this.model = model;
    similarity = Suppliers.memoize(() -> new Similarity(encoder.get()));
  }

  public boolean usesModel() {
    return model != null;
  }

  /**
   * Steps for a hole. Any other answer is left as it is.
   *
   * @throws ModelException when the model fails; there is no falling back
   */
  public Proposal propose(Answer answer, Cancellation cancellation) {
    ScriptSource source = answer.source();
    if (source == null || !answer.heading().hole() || answer.problem() != null) {
      return Proposal.unchanged();
    }
    Script.Task task = source.script().task();
    if (task.description().isBlank()) {
      return Proposal.refused("no-description", "it has no description to generate steps from", 0);
    }
    Phrasebook phrasebook = new Phrasebook(task.target());
    String steps =
        model == null
            ? task.description()
            : Clauses.withoutPreamble(
                model.reply(instructions(task, phrasebook), task.description()));
    int calls = model == null ? 0 : 1;
    List<List<String>> clauses = Clauses.split(steps, phrasebook);
    if (clauses.size() > MOST_CLAUSES) {
      return Proposal.refused(
          LimitExceeded.CODE.name(),
          "there are more than " + MOST_CLAUSES + " steps to match",
          calls);
    }
    StepMatcher.Matched matched =
        new StepMatcher(task.start().state(), phrasebook, similarity.get())
            .match(clauses, cancellation);
    return Proposal.of(repair(task, matched.steps(), cancellation), matched.notes(), calls);
  }

  private static String instructions(Script.Task task, Phrasebook phrasebook) {
    Stream<String> objects =
        task.house().classNames().stream()
            .filter(name -> !name.equals(HouseBuilder.CHARACTER))
            .sorted();
    return Bundled.text(ScriptGenerator.class, "rewrite-prompt.txt")
        .replace(
            "{{actions}}",
            phrasebook.plainest().stream().map(Phrase::text).collect(Collectors.joining(", ")))
        .replace("{{objects}}", objects.collect(Collectors.joining(", ")));
  }

  /** The search picks the things even for a script that wants their ids. */
  private static Repair repair(Script.Task task, List<Step> steps, Cancellation cancellation) {
    Script byInstance =
        new Script(
            new Script.Task(task.start(), Numbering.INSTANCES, task.target(), "", List.of()),
            steps);
    Repair repair = Repairer.repair(byInstance, cancellation);
    if (task.numbering() == Numbering.INSTANCES) {
      return repair;
    }
    Map<Ref, Thing> binding =
        Simulator.run(byInstance.withSteps(repair.steps()), cancellation).binding();
    UnaryOperator<Ref> byId =
        ref -> binding.containsKey(ref) ? Ref.numbered(ref.name(), binding.get(ref).id()) : ref;
    List<Step> numbered =
        repair.steps().stream()
            .map(step -> new Step(step.verb(), step.objects().stream().map(byId).toList()))
            .toList();
    return new Repair(numbered, repair.changes(), repair.complete());
  }
}
