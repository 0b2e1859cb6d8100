package wary.operations.editing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedScript;
import wary.llm.model.Note;

/**
 * What came of one proposal, after the checker saw its text.
 *
 * @param text the declaration with the proposal in it
 * @param answer the check of that text; null if it does not parse
 * @param steps the lines of that text's steps
 * @param refusal null when it is ok
 * @param changed whether the proposal changed the text
 * @param spellingFixed whether the spelling of its steps was mended first
 */
public record CheckedProposal(
    Answer.Heading heading,
    Proposal proposal,
    String text,
    @Nullable Answer answer,
    List<String> steps,
    Proposal.@Nullable Refusal refusal,
    boolean changed,
    boolean spellingFixed) {
  CheckedProposal withSpellingFixed() {
    return new CheckedProposal(heading, proposal, text, answer, steps, refusal, changed, true);
  }

  public boolean ok() {
    return refusal == null;
  }

  /** Returns whether this is a generated script that falls short, but that the author may want. */
  public boolean isBestTry() {
    return !ok()
        && changed
        && heading.hole()
        && answer instanceof CheckedScript
        && !steps.isEmpty();
  }

  /** Returns a text such as "inserted 2 steps, dropped 1 step". */
  public String summary() {
    return outcome()
        + (proposal.usage().calls() == 0 ? "" : " (" + proposal.usage().describe() + ")");
  }

  private String outcome() {
    if (refusal != null) {
      return refusal.message();
    }
    List<String> done = new ArrayList<>();
    if (spellingFixed) {
      done.add("mended the spelling of its steps");
    }
    boolean needsNoStep = heading.hole() && answer instanceof CheckedScript && steps.isEmpty();
    if ((changed || needsNoStep) && answer != null) {
      done.add(proposal.content().summary(heading.hole(), answer));
    }
    return done.isEmpty() ? "nothing to change" : String.join(", ", done);
  }

  /** Returns one line for each thing that the author did not ask for, with its reason. */
  public List<String> details() {
    List<String> lines = new ArrayList<>(Note.texts(proposal.notes()));
    if (proposal.content() instanceof ProposedContent.Steps script) {
      script.details(heading.hole()).forEach(lines::add);
    }
    return lines;
  }
}
