package wary.cli.experiments;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wary.bench.Experiment;
import wary.bench.ResultFolder;
import wary.bench.RunManifest;
import wary.bench.scripts.CaseHouse;
import wary.bench.scripts.ScriptCase;
import wary.bench.scripts.ScriptDataReader;
import wary.bench.scripts.ScriptMethod;
import wary.bench.scripts.ScriptsExperiment;
import wary.cli.options.SceneOptions;
import wary.cli.options.ScriptOptions;
import wary.cli.options.SimulatorOptions;
import wary.cli.terminal.CommandLineFrontEnd;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.llm.session.ModelSession;
import wary.operations.Operations;
import wary.operations.scripts.ScriptGenerationOptions;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.English;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.unity.UnityExecutor;

/** Implements {@code wary bench scripts}. */
@Command(
    name = "scripts",
    description =
        "Generates a script for each description in a data set, and reports how far they run, how like the gold ones they are, and whether they do their job.")
public final class BenchScriptsCommand extends ExperimentCommand {

  /** What a case and an example must share for the example to be kept from the case. */
  enum HoldOut implements LowerCaseEnum {
    DESCRIPTION,
    ACTIVITY
  }

  /** Something that may find a fault in the data. */
  private interface Reading<T> {
    T get() throws UnreadableException;
  }

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A JSON Lines file, a VirtualHome .txt file, or a folder of them.")
  List<Path> paths = List.of();

  @Mixin SceneOptions scenes;
  @Mixin ScriptOptions scripts;
  @Mixin SimulatorOptions simulator;

  @Option(
      names = "--class-names",
      description =
          "Counts a name as the gold script's name for the same class, such as tv as television.")
  boolean classNames;

  @Option(
      names = "--given",
      paramLabel = "FIELD",
      split = ",",
      description =
          "Takes the scripts in this field and generates none. Several fields are compared with the first. A .txt file's own steps are 'gold'.")
  List<String> given = List.of();

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description = "How scripts are generated: conditions (the default) or paper.")
  ScriptGenerationOptions.@Nullable Method method;

  @Option(
      names = "--hold-out",
      paramLabel = "WHAT",
      description =
          "Keeps from each case the examples with its description (the default), or all of its activity, by title.")
  HoldOut holdOut = HoldOut.DESCRIPTION;

  @Option(names = "--limit", paramLabel = "N", description = "Takes the first N cases.")
  int limit = Integer.MAX_VALUE;

  public BenchScriptsCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  boolean callsModel() {
    return given.isEmpty();
  }

  @Override
  Experiment experiment(@Nullable ModelSession session) throws IOException {
    UsageException.require(limit > 0, "--limit must be 1 or more");
    UsageException.require(
        given.isEmpty() || method == null, "--given generates nothing, so it takes no --method");
    UsageException.require(Set.copyOf(given).size() == given.size(), "--given names a field twice");
    Map<String, List<ScriptCase>> arms = new LinkedHashMap<>();
    read(() -> ScriptDataReader.readArms(paths, given), "--given")
        .forEach((arm, all) -> arms.put(arm, usable(all)));
    List<ScriptCase> cases = arms.values().iterator().next();
    for (ScriptCase each : cases) {
      UsageException.require(
          simulator.url == null || each.task().givens().isEmpty(),
          each.id() + " has a given, which cannot be sent to Unity; leave out --simulator");
    }
    ScriptGenerationOptions options =
        scripts.toOptions(simulator.open(UnityExecutor.Playback.NONE), true, terminal::notice);
    if (given.isEmpty()) {
      options = scripts.withMethod(options, namedOrResumedMethod(), session, terminal::notice);
    }
    if (holdOut == HoldOut.ACTIVITY) {
      UsageException.require(!options.examples().isEmpty(), "--hold-out activity needs --examples");
      options = options.withExamples(options.examples().holdingOutActivities(activities(cases)));
    }
    Operations operations = new Operations(new CommandLineFrontEnd(terminal));
    Map<String, CaseHouse> houses = scenes.of(cases, operations.graphs(), terminal);
    Map<String, String> settings = settings(cases, options);
    ScriptMethod how = new ScriptMethod(given.isEmpty(), session, options, classNames);
    return read(() -> new ScriptsExperiment(operations, arms, houses, settings, how), "--given");
  }

  /** A run that the first release began goes on with the only method that it had. */
  private ScriptGenerationOptions.@Nullable Method namedOrResumedMethod() throws IOException {
    if (method != null || !new ResultFolder(out).holdsScriptsWithoutMethod()) {
      return method;
    }
    terminal.notice("the run in " + out + " names no method, so --method paper is used");
    return ScriptGenerationOptions.Method.PAPER;
  }

  /** Reads a data set. The flag is the one with which the user named the field. */
  static List<ScriptCase> read(List<Path> paths, String field, String flag) {
    return read(() -> ScriptDataReader.read(paths, field), flag);
  }

  private static <T> T read(Reading<T> reading, String flag) {
    try {
      return reading.get();
    } catch (UnreadableException e) {
      throw new UsageException("cannot read " + e.getMessage());
    } catch (ScriptDataReader.NoFieldsException e) {
      throw new UsageException("cannot read " + e.getMessage() + ", " + flag + " gold");
    }
  }

  private Map<String, String> settings(List<ScriptCase> cases, ScriptGenerationOptions options) {
    List<String> examples = options.examples().texts();
    List<String> files =
        paths.stream()
            .map(path -> String.valueOf(path.toAbsolutePath().normalize().getFileName()))
            .toList();
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("data", String.join(", ", files));
    boolean fromData =
        scenes.house == null && cases.stream().anyMatch(each -> !each.house().isEmpty());
    String house = scenes.house().replaceFirst("[/\\\\]+$", "").replaceFirst(".*[/\\\\]", "");
    settings.put("house", fromData ? "each case's own" : house);
    settings.put("target", scenes.target.word());
    settings.put("numbering", scenes.numbering == null ? "guessed" : scenes.numbering.word());
    settings.put(
        "scripts",
        given.isEmpty() ? "generated from the descriptions" : "given in " + English.all(given));
    String identity = examples.size() + " (" + RunManifest.hash(examples) + ")";
    String heldOut = ", each kept from the cases with its own " + holdOut.word();
    settings.put("examples", examples.isEmpty() ? "none" : identity + heldOut);
    settings.put("repair", scripts.rule.name().toLowerCase(Locale.ROOT));
    settings.put("simulator", simulator.url == null ? "symbolic" : "Unity");
    settings.put("names", classNames ? "mapped to the gold script's" : "as written");
    ScriptGenerationOptions.Method settled = options.method();
    if (settled != null) {
      settings.put(RunManifest.METHOD, settled.word());
    }
    return settings;
  }

  /** Maps descriptions to activities. Each script needs a title, or it could not be held out. */
  private Multimap<String, String> activities(List<ScriptCase> cases) {
    Multimap<String, String> activities = HashMultimap.create();
    List<ScriptCase> examples = read(scripts.examples, ScriptDataReader.OWN_STEPS, "--given");
    for (ScriptCase each : Iterables.concat(cases, examples)) {
      UsageException.require(
          !each.activity().isEmpty(),
          "--hold-out activity goes by titles, and " + each.id() + " has none");
      activities.put(each.description(), each.activity());
    }
    return activities;
  }

  /** Leaves out the cases that have nothing to generate from, and applies the limit. */
  private List<ScriptCase> usable(List<ScriptCase> all) {
    List<ScriptCase> usable =
        all.stream().filter(each -> !given.isEmpty() || !each.description().isBlank()).toList();
    UsageException.require(
        !usable.isEmpty(), "no case has a description; --given gold tries their own steps");
    if (usable.size() < all.size()) {
      terminal.notice(
          "left out " + English.count(all.size() - usable.size(), "case") + " with no description");
    }
    return usable.stream().limit(limit).toList();
  }
}
