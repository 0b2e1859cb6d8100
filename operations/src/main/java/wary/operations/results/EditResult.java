package wary.operations.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.llm.model.ModelSettings;
import wary.operations.editing.CheckedProposal;
import wary.operations.json.Inline;
import wary.operations.json.Unpublished;

/**
 * What {@code fix} or {@code generate} made of one answer.
 *
 * @param source model or offline
 * @param text the new declaration, or the best try if the result is not ok
 * @param notes what was guessed at or left out, and the settings that a server refused
 * @param story the notes, followed by each change with its reason
 * @param details null for a path or plan that does not parse
 * @param checked all that the result was made from, such as a script's steps before repair
 */
public record EditResult(
    @Inline Summary summary,
    String source,
    @Nullable ModelSettings model,
    @Inline ModelUsage usage,
    String text,
    List<String> notes,
    List<String> story,
    @Inline @Nullable Details details,
    @Unpublished CheckedProposal checked)
    implements Result {
  /** The fields that depend on the kind of answer. */
  public sealed interface Details permits Script, Path, Plan {}

  /**
   * A script's new steps, and how many steps repair changed in each way.
   *
   * @param understood the conditions that were read from the description
   * @param leftOut each part of the description that was not understood or cannot be done
   */
  public record Script(
      List<String> steps,
      long inserted,
      long moved,
      long dropped,
      long replaced,
      List<StepEdit> edits,
      List<String> understood,
      List<String> leftOut)
      implements Details {}

  /**
   * One change to a script's steps, which count from 1.
   *
   * @param kind insert, replace, move or drop
   * @param at the old step that the change is at, or goes before
   * @param from where a move began
   */
  public record StepEdit(String kind, int at, int from, String step, String reason) {}

  /**
   * A new path.
   *
   * @param iterations how often a model was asked for points
   * @param plot an SVG picture with the rejected proposals, if one was asked for
   */
  public record Path(@Inline PathDetails path, int iterations, @Nullable String plot)
      implements Details {}

  /** A new plan, how many drafts a model wrote, and the evaluator's score. */
  public record Plan(@Inline PlanVerdict verdict, int rounds, @Nullable Double score)
      implements Details {}
}
