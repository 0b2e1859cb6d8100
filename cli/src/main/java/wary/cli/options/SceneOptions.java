package wary.cli.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.bench.scripts.CaseHouse;
import wary.bench.scripts.ScriptCase;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.dsl.document.GraphCache;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;
import wary.runtime.text.English;

/**
 * The options that say which house each case of a data set runs in, and how its steps are meant.
 */
public final class SceneOptions {
  private static final String SCENE = "{scene}";
  private static final String HOUSE = "{house}";

  @Option(
      names = "--house",
      paramLabel = "FILE.json",
      description =
          "A VirtualHome graph, or Apartment. For a data set, also a folder of graphs, or a name in which {scene} or {house} stands for each case's.")
  public @Nullable String house;

  @Option(
      names = "--numbering",
      paramLabel = "KIND",
      description = "instances or ids, as for a .txt file.")
  public @Nullable Numbering numbering;

  @Option(
      names = "--target",
      paramLabel = "TARGET",
      description = "symbolic (the default), unity or aist.")
  public Target target = Target.SYMBOLIC;

  public String house() {
    return house == null ? DocumentOptions.APARTMENT : house;
  }

  /** Loads the houses, and returns each case's by its id. */
  public Map<String, CaseHouse> of(List<ScriptCase> cases, GraphCache graphs, Terminal terminal) {
    Map<String, CaseHouse> byName = new HashMap<>();
    Map<String, CaseHouse> byCase = new HashMap<>();
    for (ScriptCase each : cases) {
      byCase.put(each.id(), byName.computeIfAbsent(houseOf(each), name -> load(name, graphs)));
    }
    long places = cases.stream().map(ScriptCase::place).distinct().count();
    boolean fromData = house == null && cases.stream().anyMatch(each -> !each.house().isEmpty());
    if (places > 1 && !fromData && !isTemplate() && !isFolder()) {
      terminal.notice(
          "the data has "
              + places
              + " scenes, and all run in "
              + house()
              + "; --house 'scenes/house"
              + SCENE
              + ".json' gives each its own");
    }
    return byCase;
  }

  private CaseHouse load(String name, GraphCache graphs) {
    TextScriptOptions options =
        new TextScriptOptions(DocumentOptions.house(name, graphs), numbering, target);
    return new CaseHouse(name.equals(DocumentOptions.APARTMENT) ? null : path(name), options);
  }

  /** Returns the name of a case's graph file, or Apartment. */
  private String houseOf(ScriptCase each) {
    if (house != null && !isTemplate() && !isFolder()) {
      return house;
    }
    if (each.house().equals(DocumentOptions.APARTMENT)
        || (house == null && each.house().isEmpty())) {
      return DocumentOptions.APARTMENT;
    }
    if (house == null) {
      return besideTheData(each);
    }
    String wanted = isFolder() ? "is a folder" : "has " + (house.contains(SCENE) ? SCENE : HOUSE);
    UsageException.require(
        !each.place().isEmpty(),
        "--house " + wanted + ", but " + each.id() + " has no scene and no house");
    String name = each.house().isEmpty() ? each.scene() : each.house();
    return isFolder()
        ? path(house).resolve(graphFile(name)).toString()
        : house.replace(SCENE, each.place()).replace(HOUSE, name);
  }

  private static String besideTheData(ScriptCase each) {
    List<Path> places =
        Stream.of("", "scenes", "../scenes")
            .map(
                folder ->
                    each.file().resolveSibling(Path.of(folder).resolve(graphFile(each.house()))))
            .toList();
    for (Path place : places) {
      if (Files.isRegularFile(place)) {
        return place.toString();
      }
    }
    throw new UsageException(
        each.id()
            + " is in the house "
            + each.house()
            + ", but there is no "
            + English.either(places.stream().map(Path::toString).toList())
            + "; name the graphs' folder with --house");
  }

  private static Path graphFile(String name) {
    return path(TextFile.hasExtension(name, ".json") ? name : name + ".json");
  }

  private boolean isTemplate() {
    return house().contains(SCENE) || house().contains(HOUSE);
  }

  private boolean isFolder() {
    return !house().equals(DocumentOptions.APARTMENT) && Files.isDirectory(path(house()));
  }

  private static Path path(String name) {
    try {
      return InputFiles.path(name);
    } catch (UnreadableException e) {
      throw new UsageException("cannot read the house " + name + ": " + e.getMessage());
    }
  }
}
