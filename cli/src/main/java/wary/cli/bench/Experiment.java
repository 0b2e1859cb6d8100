package wary.cli.bench;

import java.util.List;
import java.util.Map;
import wary.dsl.revise.Usage;
import wary.runtime.work.Cancellation;

/** What a paper's experiment gives the runner. Trials run on several threads at once. */
public interface Experiment {
  /** The detail that says, a line each, which model answered and which settings were refused. */
  String SERVER_NOTES = "server_notes";

  /** One thing to try, and the group, such as a house, that it is reported under. */
  record Case(String id, String group) {}

  /** A share, from 0 to 1, that each trial has a value for. */
  record Measure(String key, String title) {}

  /** A paper's figure for one of the measures. */
  record Published(String measure, String source, double share) {}

  /**
   * All that a report says of the experiment, which is stored with the results.
   *
   * @param settings what the user chose, with no path of this machine
   * @param caveat how far the published figures can be compared
   */
  record Design(
      String name,
      String groupTitle,
      Map<String, String> settings,
      List<Measure> measures,
      List<Published> published,
      String caveat) {}

  /**
   * What one trial found.
   *
   * @param details texts for the list of trials, by column
   */
  record Finding(Map<String, Double> measures, Map<String, String> details, Usage usage) {}

  Design design();

  /** The same, in the same order, for the same data. */
  List<Case> cases();

  /** Differs whenever the data does. */
  String fingerprint();

  /**
   * Tries the case at an index.
   *
   * @throws ModelException when the model could not be asked, which says nothing of the method
   */
  Finding run(int index, int seed, Cancellation cancellation);
}
