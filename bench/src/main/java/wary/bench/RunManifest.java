package wary.bench;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.llm.journal.JsonLinesLog;
import wary.llm.model.ModelSettings;
import wary.llm.prompts.Prompts;
import wary.llm.session.ModelSession;
import wary.operations.scripts.ScriptGenerationOptions;

/**
 * The settings and data that identify a run. Results are only merged with those of an equal run.
 *
 * @param release the version of Wary that began it, which a later one may go on with
 * @param model null when offline
 * @param tokenLimit whether the limit is fixed; null when offline and in version 1 of the format
 * @param data a hash of the cases and their houses
 * @param prompts a hash of the prompts
 */
public record RunManifest(
    Experiment.Design design,
    String release,
    @Nullable ModelSettings model,
    @Nullable String tokenLimit,
    int attempts,
    int seed,
    int repeats,
    int cases,
    String data,
    String prompts) {
  static final JsonLinesLog.Format FORMAT = new JsonLinesLog.Format("wary-run", 2);

  /** The name of the setting that says how scripts were generated. */
  public static final String METHOD = "method";

  static final String RELEASE = "Wary";

  private static final String TOKEN_LIMIT = "token limit";

  public static RunManifest of(
      Experiment experiment,
      @Nullable ModelSession session,
      int seed,
      int repeats,
      String release) {
    Experiment.Design design = experiment.design();
    int cases = experiment.cases().size();
    String data = experiment.fingerprint();
    if (session == null) {
      return new RunManifest(design, release, null, null, 0, seed, repeats, cases, data, "");
    }
    ModelSettings model = session.settings();
    String limit = model.tokenCeiling() == null ? "fixed" : "raised if a reply is cut off";
    return new RunManifest(
            design, release, model, limit, session.attempts(), seed, repeats, cases, data, "")
        .withPrompts(session.prompts());
  }

  RunManifest withPrompts(Prompts other) {
    String hash = hash(other.of(design.name()));
    return new RunManifest(
        design, release, model, tokenLimit, attempts, seed, repeats, cases, data, hash);
  }

  public static String hash(List<String> texts) {
    return sha256(String.join("\0", texts)).toString().substring(0, 16);
  }

  private static HashCode sha256(String text) {
    return Hashing.sha256().hashString(text, StandardCharsets.UTF_8);
  }

  public long trials() {
    return (long) cases * repeats;
  }

  /** Derives a seed from the case's id, so that neither order, shard nor thread changes it. */
  int seedOf(Experiment.Case tried, int repeat) {
    return sha256(seed + "/" + repeat + "/" + tried.id()).asInt() & Integer.MAX_VALUE;
  }

  /** Returns the settings by name, in the order in which the report lists them. */
  Map<String, String> settings() {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("experiment", design.name());
    all.put("model", model == null ? "none (offline)" : model.model());
    if (model != null) {
      all.put("temperature", String.valueOf(model.temperature()));
      all.put("most tokens a reply", String.valueOf(model.maxTokens()));
      all.put("schema sent", model.constrained() ? "yes" : "no");
      all.put("attempts", String.valueOf(attempts));
      all.put("prompts hash", prompts);
    }
    if (tokenLimit != null) {
      all.put(TOKEN_LIMIT, tokenLimit);
    }
    all.putAll(design.settings());
    all.put("cases", String.valueOf(cases));
    all.put("trials a case", String.valueOf(repeats));
    all.put("seed", String.valueOf(seed));
    all.put("data hash", data);
    all.put(RELEASE, release);
    return all;
  }

  /** Returns the first setting in which another run differs, as in "seed: 1, not 2". */
  Optional<String> difference(RunManifest other) {
    Map<String, String> ours = settings();
    Map<String, String> theirs = other.settings();
    // Each trial names the version that ran it.
    ours.remove(RELEASE);
    if (other.tokenLimit == null) {
      // Version 1 did not store the kind of limit, so such a run matches either kind.
      ours.remove(TOKEN_LIMIT);
    }
    if (design.name().equals(Experiment.SCRIPTS)) {
      // The first release stored no method, as it had only the paper's.
      ours.putIfAbsent(METHOD, ScriptGenerationOptions.Method.PAPER.word());
      theirs.putIfAbsent(METHOD, ScriptGenerationOptions.Method.PAPER.word());
    }
    return ours.keySet().stream()
        .filter(name -> !Objects.equals(ours.get(name), theirs.get(name)))
        .findFirst()
        .map(name -> name + ": " + ours.get(name) + ", not " + theirs.get(name));
  }
}
