package wary.cli.mcp;

import java.util.List;
import wary.cli.mcp.ToolDefinition.Effect;
import wary.cli.options.DocumentOptions;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.operations.Response;
import wary.operations.json.Json;
import wary.operations.options.HouseOptions;
import wary.operations.results.HouseResult;
import wary.operations.results.ResultSet;

/** The tool that does what {@code wary house} does. */
final class HouseTool {
  private static final Parameter HOUSE =
      Parameter.text(
          "house", "The name of a house in `text` or `path`. Without those, it is Apartment.");
  private static final Parameter TEXT =
      Parameter.text("text", "A Wary document that declares a house, or a VirtualHome graph.");
  private static final Parameter PATH =
      Parameter.text("path", "A .wary file that declares a house, or a graph's .json file.");
  private static final Parameter ROOM =
      Parameter.text("room", "Lists only this room, such as \"kitchen\".");
  private static final Parameter THINGS =
      Parameter.texts("things", "Lists only things of these names, such as [\"milk\", \"stove\"].");

  static final ToolDefinition DEFINITION =
      new ToolDefinition(
          "describe_house",
          "List what is in a house",
          """
          Lists a house's rooms and things as they are before any step: each thing's `name`, `id`, \
          `room`, `place` (what it is in or on), `states`, and `properties` (which say what can be \
          done with it). Steps can use only these names: <milk> (1) is some milk, and <milk> (1.ID) \
          the one with that id. With no arguments it lists the built-in Apartment, which is long, so \
          prefer `room` or `things`. Its rooms are kitchen, livingroom, bedroom and bathroom.""",
          Effect.NONE,
          List.of(ROOM, THINGS, HOUSE, TEXT, PATH),
          HouseTool::describe);

  private HouseTool() {}

  private static ToolReply describe(ToolCall call) {
    Response<HouseResult> response = list(call);
    List<String> refusals =
        response.results().stream().filter(each -> !each.ok()).map(HouseResult::message).toList();
    return new ToolReply(
        new ResultSet(
            Json.VERSION,
            new ResultSet.Results(List.copyOf(response.results())),
            response.diagnostics()),
        refusals,
        !refusals.isEmpty());
  }

  private static Response<HouseResult> list(ToolCall call) {
    HouseOptions options = new HouseOptions(call.text(HOUSE), call.text(ROOM), call.texts(THINGS));
    SourceDocument document = call.document(TEXT, PATH);
    if (document != null) {
      return call.operations().house(document, options);
    }
    UsageException.require(
        call.text(HOUSE, DocumentOptions.APARTMENT).equals(DocumentOptions.APARTMENT),
        "the only built-in house is Apartment; give another's file as `path`, or its `text`");
    return call.shared().builtInHouse(options);
  }
}
