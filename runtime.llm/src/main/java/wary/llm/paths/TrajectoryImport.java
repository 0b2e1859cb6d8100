package wary.llm.paths;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import wary.dsl.python.NotImportableException;
import wary.dsl.source.PlanText;
import wary.llm.replies.Fields;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.runtime.paths.geometry.Point;
import wary.runtime.words.English;

/** Writes a JSON trajectory as a problem and a path. */
public final class TrajectoryImport {
  private static final Set<String> READ =
      Set.of(
          "trajectory",
          "positions",
          "waypoints",
          "path",
          "points",
          "start",
          "goal",
          "tolerance",
          "obstacles");

  private TrajectoryImport() {}

  /** The start, goal, tolerance and obstacles are taken from the JSON where it has them. */
  public static String of(String json, String name, Consumer<String> notes)
      throws NotImportableException {
    try {
      List<Point> points =
          Trajectories.read(
              ReplyText.afterThinking(json)
                  .orElseThrow(() -> new UnusableReplyException("it ends within a thought")));
      JsonObject whole = object(json);
      List<String> clauses =
          new ArrayList<>(
              List.of(
                  "start " + place(whole, "start", points.get(0), notes),
                  "goal "
                      + place(whole, "goal", points.get(points.size() - 1), notes)
                      + (Fields.text(whole, "tolerance").isEmpty()
                          ? ""
                          : " tolerance "
                              + Point.spell(
                                  Trajectories.number(
                                      Fields.text(whole, "tolerance"), "the tolerance")))));
      for (JsonElement obstacle : Fields.list(whole, "obstacles")) {
        clauses.add(obstacle(obstacle, "obstacle" + (clauses.size() - 1)));
      }
      List<String> unread =
          whole.keySet().stream()
              .filter(key -> !READ.contains(key.toLowerCase(Locale.ROOT)))
              .toList();
      if (!unread.isEmpty()) {
        notes.accept("left out: " + English.all(unread));
      }
      return PlanText.block("problem " + name + "Scene", clauses)
          + "\n\n"
          + PlanText.block(
              "path " + name + " for " + name + "Scene",
              points.stream().map(Point::toString).toList())
          + "\n";
    } catch (UnusableReplyException e) {
      throw new NotImportableException(String.valueOf(e.getMessage()));
    }
  }

  private static JsonObject object(String json) throws UnusableReplyException {
    if (json.lines().filter(line -> line.matches("\\{.*}\\s*")).count() > 1) {
      throw new UnusableReplyException("it has several records; give one at a time");
    }
    try {
      return JsonParser.parseString(json) instanceof JsonObject object ? object : new JsonObject();
    } catch (JsonParseException e) {
      return new JsonObject();
    }
  }

  private static Point place(JsonObject whole, String key, Point otherwise, Consumer<String> notes)
      throws UnusableReplyException {
    if (Fields.get(whole, key).isJsonNull()) {
      notes.accept("it names no " + key + ", so that is taken from the trajectory");
      return otherwise;
    }
    return Trajectories.point(Fields.get(whole, key), "the " + key);
  }

  private static String obstacle(JsonElement obstacle, String name) throws UnusableReplyException {
    JsonElement outline = obstacle.isJsonArray() ? obstacle : Fields.get(obstacle, "polygon");
    if (outline.isJsonNull()) {
      throw new UnusableReplyException(
          name + " is neither a list of vertices nor has a \"polygon\"");
    }
    return "obstacle "
        + name
        + " polygon "
        + Trajectories.points(outline).stream()
            .map(Point::toString)
            .collect(Collectors.joining(" "))
        + (Fields.get(obstacle, "velocity").isJsonNull()
            ? ""
            : " velocity " + Trajectories.point(Fields.get(obstacle, "velocity"), "a velocity"));
  }
}
