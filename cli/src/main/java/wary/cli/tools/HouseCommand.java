package wary.cli.tools;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wary.cli.options.DocumentOptions;
import wary.cli.options.SimulatorOptions;
import wary.cli.output.JsonOutput;
import wary.cli.output.Output;
import wary.cli.output.TextOutput;
import wary.cli.terminal.CommandLineFrontEnd;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.json.Json;
import wary.operations.options.HouseOptions;
import wary.operations.results.HouseResult;
import wary.operations.results.UnreadFile;
import wary.runtime.files.AtomicWriter;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.graph.StateGraphWriter;
import wary.runtime.unity.UnityExecutor;

@Command(
    name = "house",
    description = "Lists a house's things with their ids, or saves it as a VirtualHome graph.")
public final class HouseCommand implements Callable<Integer> {
  /** The formats that a house can be printed in. */
  enum Format {
    TEXT,
    JSON,
    GRAPH
  }

  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description =
          "Apartment, a .wary file, a graph's .json file, or - for standard input. With --simulator, a new file for Unity's house.")
  @Nullable String name;

  @Option(names = "--only", paramLabel = "NAME", description = "One of a .wary file's houses.")
  @Nullable String only;

  @Option(names = "--room", paramLabel = "NAME", description = "Lists this room alone.")
  @Nullable String room;

  @Option(
      names = "--things",
      paramLabel = "NAME",
      split = ",",
      description = "Lists only the things with these names.")
  List<String> things = List.of();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, or graph for VirtualHome's nodes and edges.")
  @Nullable Format format;

  @Option(names = "--out", paramLabel = "FILE.json", description = "Saves the graph in a new file.")
  @Nullable String out;

  @Mixin SimulatorOptions simulator;

  private final Terminal terminal;

  public HouseCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    UnityExecutor unity = simulator.open(UnityExecutor.Playback.NONE);
    boolean asGraph = unity != null || out != null || format == Format.GRAPH;
    UsageException.require(
        !asGraph || (room == null && things.isEmpty()),
        "a graph is the whole house, so it takes no --room or --things");
    UsageException.require(
        !asGraph || format == null || format == Format.GRAPH,
        "--out and --simulator give a graph, so they take no other --format");
    if (unity != null) {
      UsageException.require(
          only == null && (name == null || out == null),
          "--simulator saves Unity's own house, so name no other");
      emit(unity.graph(), out == null ? name : out);
      return ExitStatus.OK.code();
    }
    if (name == null) {
      throw new UsageException(
          "name a house, such as Apartment or a file, or name the simulator with --simulator URL");
    }
    Output output =
        format == Format.JSON ? new JsonOutput(terminal, true) : new TextOutput(terminal, false);
    try {
      Response<HouseResult> response = list(name);
      if (asGraph) {
        return saveGraph(response).code();
      }
      output.add(response);
      output.finish();
      return (response.ok() ? ExitStatus.OK : ExitStatus.NOT_OK).code();
    } catch (UnreadableException e) {
      terminal.notice("cannot read " + name + ": " + e.getMessage() + adviceOn(name));
      output.add(UnreadFile.of(name, UnreadFile.UNREADABLE, String.valueOf(e.getMessage())));
      output.finish();
      return ExitStatus.FAILED.code();
    }
  }

  private Response<HouseResult> list(String house) throws UnreadableException {
    Operations operations = new Operations(new CommandLineFrontEnd(terminal));
    HouseOptions options = new HouseOptions(only, room, things);
    if (house.equals(DocumentOptions.APARTMENT)) {
      return operations.builtInHouse(options);
    }
    return operations.house(InputFiles.load(house, terminal.in()).input(), options);
  }

  private static String adviceOn(String house) {
    return house.contains(".")
        ? ""
        : "; the built-in house is Apartment, and one of your own is FILE.wary --only " + house;
  }

  private ExitStatus saveGraph(Response<HouseResult> response) {
    if (!response.ok()) {
      response.results().stream()
          .filter(result -> !result.ok())
          .forEach(result -> terminal.notice(result.name() + ": " + result.message()));
      response.diagnostics().stream()
          .map(each -> each.file() + ":" + each.line() + ": " + each.message())
          .forEach(terminal::notice);
      return ExitStatus.NOT_OK;
    }
    UsageException.require(
        response.results().size() == 1, "the file has several houses; choose one with --only");
    HouseResult.Contents contents = Objects.requireNonNull(response.results().get(0).contents());
    String original = response.original().isGraph() ? response.original().text() : null;
    JsonObject graph = StateGraphWriter.write(contents.house().initialState(), original);
    emit(Json.text(StateGraphWriter.withDoorJambs(graph, contents.house())), out);
    return ExitStatus.OK;
  }

  private void emit(String graph, @Nullable String file) {
    if (file == null) {
      terminal.out().println(graph);
      return;
    }
    try {
      terminal.notice("wrote " + AtomicWriter.create(InputFiles.path(file), graph));
    } catch (UnreadableException e) {
      throw new UsageException("cannot write " + file + ": " + e.getMessage());
    } catch (IOException e) {
      throw new UsageException("cannot write " + file + ": " + UnreadableException.describe(e));
    }
  }
}
