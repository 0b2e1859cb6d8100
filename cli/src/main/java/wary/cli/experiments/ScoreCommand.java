package wary.cli.experiments;

import com.google.common.collect.ImmutableMap;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wary.bench.ScoreMeans;
import wary.bench.scripts.CaseHouse;
import wary.bench.scripts.ScriptCase;
import wary.bench.scripts.ScriptDataReader;
import wary.cli.options.DocumentOptions;
import wary.cli.options.SceneOptions;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.json.Json;
import wary.operations.options.ScoreOptions;
import wary.operations.results.ScoreResult;
import wary.runtime.home.script.Step;
import wary.runtime.text.English;
import wary.runtime.text.TextTable;

/** Implements {@code wary score}. */
@Command(
    name = "score",
    description =
        "Compares scripts with gold ones, by LCS and Correctness, and says how far they run.")
public final class ScoreCommand implements Callable<Integer> {
  @Option(
      names = "--gold",
      required = true,
      paramLabel = "G",
      description = "A VirtualHome .txt, .wary or JSON Lines file, or a folder.")
  Path gold = Path.of("");

  @Parameters(
      paramLabel = "GENERATED",
      description = "The same. Scripts are paired by their ids, file names or names.")
  Path generated = Path.of("");

  @Option(
      names = "--field",
      paramLabel = "NAME",
      description =
          "Where JSON Lines have the generated steps. The default is steps, or else gold.")
  @Nullable String field;

  @Option(
      names = "--class-names",
      description =
          "Counts a name as the gold script's name for the same class, such as tv as television.")
  boolean classNames;

  @Mixin SceneOptions scenes;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  DocumentOptions.Format format = DocumentOptions.Format.TEXT;

  private final Terminal terminal;
  private final Operations operations = new Operations(FrontEnd.SILENT);
  private final List<ScoreResult> results = new ArrayList<>();
  private final Map<String, List<Map<String, Double>>> byHouse = new HashMap<>();

  public ScoreCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    format.requireFitForResults();
    List<ScriptCase> golds = read(gold, ScriptDataReader.OWN_STEPS);
    List<ScriptCase> tried = read(generated, field == null ? ScriptDataReader.ANY_STEPS : field);
    Map<String, ScriptCase> byId =
        tried.stream().collect(Collectors.toMap(ScriptCase::id, each -> each));
    Map<String, CaseHouse> houses =
        scenes.house == null ? Map.of() : scenes.of(golds, operations.graphs(), terminal);
    List<String> unpaired = new ArrayList<>();
    boolean isOnePair = golds.size() == 1 && tried.size() == 1;
    for (ScriptCase goldCase : golds) {
      ScriptCase partner = byId.remove(isOnePair ? tried.get(0).id() : goldCase.id());
      if (partner == null) {
        unpaired.add(goldCase.id());
      } else {
        CaseHouse house = houses.get(goldCase.id());
        score(goldCase, partner, house == null ? null : house.options());
      }
    }
    unpaired.addAll(new TreeSet<>(byId.keySet()));
    UsageException.require(
        !results.isEmpty(), "no generated script has the id, file name or name of a gold one");
    if (!unpaired.isEmpty()) {
      String count = English.count(unpaired.size(), "script");
      terminal.notice("left out " + count + " with no partner, such as " + unpaired.get(0));
    }
    print(ScoreMeans.byHouse(byHouse));
    boolean ok = unpaired.isEmpty() && results.stream().allMatch(ScoreResult::ok);
    return (ok ? ExitStatus.OK : ExitStatus.NOT_OK).code();
  }

  private void score(ScriptCase goldCase, ScriptCase partner, @Nullable TextScriptOptions house) {
    List<Step> goldSteps = goldCase.steps().orElse(null);
    if (goldSteps == null) {
      throw new UsageException("cannot score " + goldCase.id() + ": " + goldCase.error());
    }
    ScoreResult result =
        operations.score(
            SourceDocument.ofText(generated.toString(), partner.script()),
            new ScoreOptions(partner.id(), goldSteps, classNames, house, null));
    if (!result.ok()) {
      terminal.notice(partner.id() + " counts as having no steps: " + result.message());
    }
    results.add(result);
    byHouse.computeIfAbsent(goldCase.scene(), scene -> new ArrayList<>()).add(result.measures());
  }

  private void print(Map<String, ScoreMeans> rows) {
    if (format == DocumentOptions.Format.TEXT) {
      TextTable.format(ScoreMeans.table(rows))
          .forEach(line -> terminal.out().println(Terminal.printable(line)));
      return;
    }
    JsonObject aggregates = new JsonObject();
    rows.forEach(
        (name, row) -> {
          aggregates.add(name, Json.tree(row.values()));
          aggregates.getAsJsonObject(name).addProperty("n", row.pairs());
        });
    terminal.printJson(
        Json.versioned(
            ImmutableMap.of(
                "results", results, "aggregates", aggregates, "diagnostics", List.of())));
  }

  private static List<ScriptCase> read(Path path, String field) {
    return BenchScriptsCommand.read(List.of(path), field, "--field");
  }
}
