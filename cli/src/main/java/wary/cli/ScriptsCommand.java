package wary.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wary.cli.bench.Experiment;
import wary.cli.bench.scripts.ScriptCase;
import wary.cli.bench.scripts.ScriptData;
import wary.cli.bench.scripts.ScriptsExperiment;
import wary.dsl.files.GraphCache;
import wary.dsl.files.UnreadableException;
import wary.dsl.source.PlainOptions;
import wary.llm.model.Encoders;
import wary.llm.scripts.ScriptGenerator;
import wary.llm.session.Session;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;
import wary.runtime.words.English;

/** {@code wary bench scripts}. */
@Command(
    name = "scripts",
    description =
        "Generates a script for each description in a data set, and reports the share that runs.")
final class ScriptsCommand extends ExperimentCommand {
  private static final String SCENE = "{scene}";

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A JSON Lines file, a VirtualHome .txt file, or a folder of them.")
  List<Path> paths = List.of();

  @Option(
      names = "--house",
      paramLabel = "FILE.json",
      description =
          "A VirtualHome graph; {scene} in its name stands for each case's scene. The default is the Apartment.")
  String house = DocumentOptions.APARTMENT;

  @Option(
      names = "--numbering",
      paramLabel = "KIND",
      description = "instances or ids, as for a .txt file.")
  @Nullable Numbering numbering;

  @Option(
      names = "--target",
      paramLabel = "TARGET",
      description = "symbolic (the default), unity or aist.")
  Target target = Target.SYMBOLIC;

  @Option(
      names = "--given",
      paramLabel = "FIELD",
      description =
          "Takes the scripts in this field and generates none. A .txt file's own steps are 'gold'.")
  @Nullable String given;

  @Option(names = "--limit", paramLabel = "N", description = "Takes the first N cases.")
  int limit = Integer.MAX_VALUE;

  ScriptsCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  boolean callsModel() {
    return given == null;
  }

  @Override
  Experiment experiment(@Nullable Session session) {
    UsageException.unless(limit > 0, "--limit must be 1 or more");
    try {
      List<ScriptCase> cases = usable(ScriptData.read(paths, given));
      GraphCache graphs = new GraphCache();
      Map<String, PlainOptions> scenes = new TreeMap<>();
      for (ScriptCase each : cases) {
        UsageException.unless(
            !each.scene().isEmpty() || !house.contains(SCENE),
            "--house has " + SCENE + ", but " + each.id() + " has no scene");
        scenes.computeIfAbsent(
            each.scene(),
            scene ->
                new PlainOptions(
                    DocumentOptions.house(house.replace(SCENE, scene), graphs), numbering, target));
      }
      if (scenes.size() > 1 && !house.contains(SCENE)) {
        terminal.notice(
            "the data has "
                + scenes.size()
                + " scenes, and all run in "
                + house
                + "; --house 'scenes/house"
                + SCENE
                + ".json' gives each its own");
      }
      Map<String, String> settings = new LinkedHashMap<>();
      settings.put(
          "data",
          String.join(
              ", ",
              paths.stream()
                  .map(path -> String.valueOf(path.toAbsolutePath().normalize().getFileName()))
                  .toList()));
      settings.put("house", house.replaceFirst(".*[/\\\\]", ""));
      settings.put("target", target.word());
      settings.put("numbering", numbering == null ? "guessed" : numbering.word());
      settings.put(
          "scripts", given == null ? "generated from the descriptions" : "given in " + given);
      ScriptGenerator generator =
          given == null
              ? new ScriptGenerator(session, () -> Encoders.load(terminal::notice))
              : null;
      return new ScriptsExperiment(cases, scenes, settings, generator);
    } catch (UnreadableException e) {
      throw new UsageException("cannot read " + e.getMessage());
    }
  }

  /** A case with nothing to generate from says nothing of the method. */
  private List<ScriptCase> usable(List<ScriptCase> all) {
    List<ScriptCase> usable =
        all.stream().filter(each -> given != null || !each.description().isBlank()).toList();
    UsageException.unless(
        !usable.isEmpty(), "no case has a description; --given gold tries their own steps");
    if (usable.size() < all.size()) {
      terminal.notice(
          "left out " + English.count(all.size() - usable.size(), "case") + " with no description");
    }
    return usable.stream().limit(limit).toList();
  }
}
