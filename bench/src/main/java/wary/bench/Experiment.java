package wary.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.llm.model.ModelException;
import wary.llm.model.Note;
import wary.llm.model.Usage;
import wary.operations.Response;
import wary.operations.editing.CheckedProposal;
import wary.operations.editing.Proposal;
import wary.operations.results.EditResult;

/** An experiment from one of the papers. Its trials run on several threads at once. */
public interface Experiment {
  /** The key of the detail that lists which model answered and which settings were refused. */
  String SERVER_NOTES = "server_notes";

  /** The key of the detail that names a script's house, where its group need not. */
  String SCENE = "scene";

  /** The name of the experiment on scripts. */
  String SCRIPTS = "scripts";

  /** The title of groups that are kinds of request. Those keep the order of the data. */
  String KIND = "Kind";

  /** One thing to try, and the group, such as a house, that it is reported under. */
  record Case(String id, String group) {}

  /** Something that trials measure. It is a share from 0 to 1, or any number if it is a mean. */
  record Measure(String key, String title, boolean mean) {
    public Measure(String key, String title) {
      this(key, title, false);
    }

    public static Measure mean(String key, String title) {
      return new Measure(key, title, true);
    }

    /** Returns the key under which a trial stores one arm's value. */
    public String keyIn(String arm) {
      return keyIn(arm, key);
    }

    public static String keyIn(String arm, String key) {
      return arm.isEmpty() ? key : arm + "/" + key;
    }

    String format(double value) {
      return mean ? String.format(Locale.ROOT, "%.2f", value) : Estimate.percent(value);
    }
  }

  /** A paper's figure for one of the measures, shown after a group's rows. */
  record Published(String measure, String source, double share, String group) {
    public Published {
      group = Objects.requireNonNullElse(group, ExperimentSummary.ALL);
    }

    public Published(String measure, String source, double share) {
      this(measure, source, share, ExperimentSummary.ALL);
    }
  }

  /**
   * All that a report says of the experiment. It is stored with the results.
   *
   * @param groupTitle the word before each group's name; if it is empty, groups keep the cases'
   *     order
   * @param settings what the user chose, with no path of this machine
   * @param caveat how far the published figures can be compared
   * @param arms the methods that each trial compares, or one empty name if there is only one method
   * @param problems the declaration that each case's paths are drawn on, by the case's id
   * @param countsTrials whether intervals are over trials and not over cases
   */
  record Design(
      String name,
      String groupTitle,
      Map<String, String> settings,
      List<Measure> measures,
      List<Published> published,
      String caveat,
      List<String> arms,
      Map<String, String> problems,
      boolean countsTrials) {
    // Gson leaves a field null that an earlier run did not store.
    public Design {
      arms = Objects.requireNonNullElse(arms, List.of(""));
      problems = Objects.requireNonNullElse(problems, Map.of());
    }
  }

  /** What one trial found. The details are texts for the list of trials, by column. */
  record Outcome(Map<String, Double> measures, Map<String, String> details, Usage usage) {}

  Design design();

  /** Returns the cases. The same data always gives them in the same order. */
  List<Case> cases();

  /** Returns a hash that changes whenever the data does. */
  String fingerprint();

  /** Tries the case at an index, or throws {@link ModelException} if a model could not be asked. */
  Outcome run(int index, int seed);

  /**
   * Returns what {@code fix} or {@code generate} made of a trial's one answer. If the model could
   * not be asked, it throws, since that says nothing about the method.
   */
  static CheckedProposal onlyAnswer(Response<EditResult> response) {
    CheckedProposal checked = response.results().get(0).checked();
    requireReply(checked.proposal().interruption());
    requireReply(checked.proposal().refusal());
    return checked;
  }

  /** Throws if the cause is that a model could not be asked. A poor reply is still a reply. */
  static void requireReply(Proposal.@Nullable Refusal cause) {
    if (cause == null) {
      return;
    }
    Optional<ModelException.Kind> kind = ModelException.Kind.ofCode(cause.code());
    if (kind.isPresent() && !kind.get().isAnswer()) {
      throw new ModelException(kind.get(), cause.message(), cause.option());
    }
  }

  static String serverNotes(List<Note> notes) {
    return notes.stream()
        .filter(Note::concernsServer)
        .map(Note::text)
        .distinct()
        .collect(Collectors.joining("\n"));
  }
}
