package wary.cli;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.cli.bench.scripts.ScriptCase;
import wary.dsl.files.GraphCache;
import wary.dsl.source.PlainOptions;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;

/**
 * The options that say which house each case of a data set runs in, and how its steps are meant.
 */
final class SceneOptions {
  private static final String SCENE = "{scene}";

  @Option(
      names = "--house",
      paramLabel = "FILE.json",
      description =
          "A VirtualHome graph, or Apartment; {scene} in its name stands for each case's scene.")
  @Nullable String house;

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

  String house() {
    return house == null ? DocumentOptions.APARTMENT : house;
  }

  /** By scene. */
  Map<String, PlainOptions> of(List<ScriptCase> cases, Terminal terminal) {
    GraphCache graphs = new GraphCache();
    Map<String, PlainOptions> scenes = new TreeMap<>();
    for (ScriptCase each : cases) {
      UsageException.unless(
          !each.scene().isEmpty() || !house().contains(SCENE),
          "--house has " + SCENE + ", but " + each.id() + " has no scene");
      scenes.computeIfAbsent(
          each.scene(),
          scene ->
              new PlainOptions(
                  DocumentOptions.house(house().replace(SCENE, scene), graphs), numbering, target));
    }
    if (scenes.size() > 1 && !house().contains(SCENE)) {
      terminal.notice(
          "the data has "
              + scenes.size()
              + " scenes, and all run in "
              + house()
              + "; --house 'scenes/house"
              + SCENE
              + ".json' gives each its own");
    }
    return scenes;
  }
}
