package wary.llm.scripts;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.revise.Proposal;
import wary.dsl.source.ScriptSource;
import wary.llm.model.Encoder;
import wary.llm.model.ModelException;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.Dialogue;
import wary.llm.session.Session;
import wary.runtime.home.repair.Repair;
import wary.runtime.home.repair.Repairer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.Thing;
import wary.runtime.work.Cancellation;

/**
 * Writes a script from its description, after Aoyama et al. (2023): a model rewrites it as steps,
 * each is matched to a legal line, and the result is simulated and repaired. Safe to share.
 */
public final class ScriptGenerator {
  private static final int MOST_CLAUSES = 500;

  private final @Nullable Session session;
  private final Supplier<Similarity> similarity;

  /**
   * The encoder is asked for only when there is something to match.
   *
   * @param session null to take the description's own clauses for the steps
   */
  public ScriptGenerator(@Nullable Session session, Supplier<Encoder> encoder) {
    this.session = session;
    similarity = Suppliers.memoize(() -> new Similarity(encoder.get()));
  }

  /** Steps for a hole. Any other answer is left as it is. */
  public Proposal propose(Answer answer, Cancellation cancellation) {
    ScriptSource source = answer.source();
    return source == null || !answer.heading().hole() || answer.problem() != null
        ? Proposal.unchanged()
        : propose(source.script().task(), null, cancellation);
  }

  /**
   * A model that fails gives a refusal with a {@link ModelException.Kind}'s code; there is no
   * falling back.
   *
   * @param seed a trial's own, or null
   */
  public Proposal propose(Script.Task task, @Nullable Integer seed, Cancellation cancellation) {
    if (task.description().isBlank()) {
      return Proposal.refused("no-description", "it has no description to generate steps from");
    }
    Phrasebook phrasebook = new Phrasebook(task.target());
    if (session == null) {
      try {
        return repaired(
            task,
            match(task, Clauses.split(task.description(), phrasebook), phrasebook, cancellation),
            cancellation);
      } catch (UnusableReplyException e) {
        return Proposal.refused(LimitExceeded.CODE.name(), String.valueOf(e.getMessage()));
      }
    }
    Dialogue dialogue = session.dialogue(seed, cancellation);
    StepRequest request = new StepRequest(task.house(), phrasebook);
    Proposal proposal;
    try {
      StepMatcher.Matched matched =
          dialogue.ask(
              request.instructions(session.prompts(), session.settings().constrained()),
              task.description(),
              request.schema(),
              reply -> read(task, reply, phrasebook, cancellation));
      proposal = repaired(task, matched, cancellation);
    } catch (ModelException e) {
      proposal = Proposal.refused(e.kind().code(), e.getMessage());
    }
    return proposal.costing(dialogue.usage(), dialogue.remarks());
  }

  private StepMatcher.Matched match(
      Script.Task task,
      List<Clauses.Clause> clauses,
      Phrasebook phrasebook,
      Cancellation cancellation)
      throws UnusableReplyException {

    if (clauses.size() > MOST_CLAUSES) {
      throw new UnusableReplyException("it has more than " + MOST_CLAUSES + " steps");
    }
    return new StepMatcher(task.start().state(), phrasebook, similarity.get())
        .match(clauses, cancellation);
  }

  private StepMatcher.Matched read(
      Script.Task task, ReplyText reply, Phrasebook phrasebook, Cancellation cancellation)
      throws UnusableReplyException {
    List<Clauses.Clause> all = Clauses.split(StepRequest.steps(reply), phrasebook);
    List<Clauses.Clause> kept = Loops.untilLoop(all);
    StepMatcher.Matched matched = match(task, kept, phrasebook, cancellation);
    if (kept.size() < all.size()) {
      matched
          .notes()
          .add(
              "left out the model's last "
                  + (all.size() - kept.size())
                  + " steps: it had begun to repeat itself");
    }
    if (matched.steps().isEmpty()) {
      throw new UnusableReplyException(
          "it has no step that is a listed action on a listed object that suits it");
    }
    return matched;
  }

  /** The search picks the things even for a script that wants their ids. */
  private static Proposal repaired(
      Script.Task task, StepMatcher.Matched matched, Cancellation cancellation) {
    Script byInstance =
        new Script(
            new Script.Task(task.start(), Numbering.INSTANCES, task.target(), "", List.of()),
            matched.steps());
    Repair repair = Repairer.repair(byInstance, cancellation);
    if (task.numbering() == Numbering.INSTANCES) {
      return Proposal.of(repair, matched.notes());
    }
    Map<Ref, Thing> binding =
        Simulator.run(byInstance.withSteps(repair.steps()), cancellation).binding();
    UnaryOperator<Ref> byId =
        ref -> binding.containsKey(ref) ? Ref.numbered(ref.name(), binding.get(ref).id()) : ref;
    List<Step> numbered =
        repair.steps().stream()
            .map(step -> new Step(step.verb(), step.objects().stream().map(byId).toList()))
            .toList();
    return Proposal.of(new Repair(numbered, repair.changes(), repair.complete()), matched.notes());
  }
}
