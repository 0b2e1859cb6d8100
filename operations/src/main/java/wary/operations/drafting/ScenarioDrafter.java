package wary.operations.drafting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.PhotoUnreadable;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.model.EncodedPhoto;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.llm.photos.PhotoReader;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.session.ModelSession;
import wary.operations.editing.Proposal.Refusal;
import wary.operations.plans.FirstReleaseRuleDrafter;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.English;

/** Drafts what one scenario lacks: a description from its photograph, and rules from that. */
public final class ScenarioDrafter {
  /**
   * What became of a scenario.
   *
   * @param scenario with all that was drafted or, after a refusal, with none of it
   * @param done says what was drafted, and is empty after a refusal
   */
  public record Outcome(
      ScenarioText scenario,
      String done,
      @Nullable Refusal refusal,
      Usage usage,
      List<String> notes) {
    public static Outcome refused(ScenarioText scenario, Refusal refusal) {
      return new Outcome(scenario, "", refusal, Usage.NONE, List.of());
    }
  }

  private final ModelSession session;
  private final Checker checker;
  private final Report.DeclaredScenario declared;
  private final ScenarioText original;
  private final CurrentTopic topic = new CurrentTopic();
  private final Dialogue dialogue;
  private final List<String> done = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private @Nullable String description;

  /**
   * The text may have the drafts of earlier scenarios, which the declaration was checked without.
   */
  public ScenarioDrafter(
      ModelSession session, Checker checker, Report.DeclaredScenario declared, ScenarioText text) {
    this.session = session;
    this.checker = checker;
    this.declared = declared;
    original = text;
    dialogue = session.dialogue(topic, null, checker.cancellation());
  }

  /** The document is the one in which the declaration was checked. */
  public Outcome draft(SourceDocument unchanged) {
    DraftNeeds needs = DraftNeeds.of(declared);
    String photo = declared.photo();
    try {
      if (photo == null) {
        return session.replaysTapeWithout(RuleDrafter.TOPIC)
            ? replayFirstRelease(unchanged)
            : withRules(original);
      } else if (!needs.description()) {
        notes.add(
            "the photo was not sent, since the scenario has a description; remove that to have the photo described");
        return withRules(original);
      }
      EncodedPhoto encoded = PhotoReader.read(checker.files().resolve(unchanged.folder(), photo));
      description = PhotoDescriber.describe(dialogue, topic, session.prompts(), encoded);
      done.add("described " + photo);
      ScenarioText described = original.describedAs(description, checker.files());
      return needs.rules() ? withRules(described) : outcome(described, null);
    } catch (UnreadableException e) {
      Diagnostic error =
          PhotoUnreadable.at(
              declared.span(), String.valueOf(photo), String.valueOf(e.getMessage()));
      return outcome(original, Refusal.of(error));
    } catch (ModelException e) {
      return outcome(original, Refusal.of(e));
    }
  }

  private Outcome withRules(ScenarioText described) {
    Report report = described.check(checker);
    ResolvedScenario resolved = described.resolvedIn(report).orElse(null);
    // An error of the author's, or a clash with an earlier draft, is not the model's to mend.
    Optional<Diagnostic> error =
        report.diagnostics().stream()
            .filter(Diagnostic::isError)
            .filter(found -> resolved == null || described.span().contains(found.span()))
            .findFirst();
    if (resolved == null || error.isPresent()) {
      return outcome(original, Refusal.of(error.orElseThrow()));
    }
    Draft draft =
        new RuleDrafter(session.prompts(), checker, described, resolved).draft(dialogue, topic);
    if (!draft.faults().isEmpty()) {
      DraftFault fault = draft.faults().get(0);
      return outcome(
          original, new Refusal(fault.code(), "no draft passed; in the last, " + fault.message()));
    }
    done.add(drafted(draft.rules()));
    notes.addAll(draft.notes());
    return outcome(draft.scenario(), null);
  }

  private Outcome replayFirstRelease(SourceDocument unchanged) {
    try {
      FirstReleaseRuleDrafter.Drafted drafted =
          FirstReleaseRuleDrafter.draft(session, checker, unchanged, declared.resolved());
      return new Outcome(
          original.replacedBy(drafted.text()),
          drafted(drafted.scenario().rules().size()),
          null,
          drafted.usage(),
          drafted.notes());
    } catch (ModelException e) {
      return Outcome.refused(original, Refusal.of(e));
    }
  }

  private static String drafted(int rules) {
    return "drafted " + English.count(rules, "rule");
  }

  private Outcome outcome(ScenarioText scenario, @Nullable Refusal refusal) {
    notes.addAll(Note.texts(dialogue.notes()));
    if (refusal != null && description != null) {
      // It was paid for, and the user can write the rules from it.
      notes.add("the model described the photo as: " + description);
    }
    return new Outcome(
        scenario, refusal == null ? English.all(done) : "", refusal, dialogue.usage(), notes);
  }
}
