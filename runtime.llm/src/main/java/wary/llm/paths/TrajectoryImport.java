package wary.llm.paths;

import com.google.common.base.CharMatcher;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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

  private static final Pattern SCENE =
      Pattern.compile("(?i)\\b(?:start|goal|obstacles?)[\"']\\s*:");

  private TrajectoryImport() {}

  /** The start, goal, tolerance and obstacles are taken from the JSON where it has them. */
  public static String of(String json, String name, Consumer<String> notes)
      throws NotImportableException {
    try {
      JsonObject whole = object(json);
      Optional<JsonElement> own =
          Trajectories.KEYS.stream()
              .map(key -> Fields.get(whole, key))
              .filter(JsonElement::isJsonArray)
              .findFirst();
      List<Point> points =
          own.isPresent()
              ? Trajectories.points(own.get())
              : Trajectories.read(
                  ReplyText.afterThinking(json)
                      .orElseThrow(() -> new UnusableReplyException("it ends within a thought")));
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
      JsonReader reader =
          new JsonReader(new StringReader(json.replaceAll("(?m)^```\\w*\\h*$", "")));
      reader.setStrictness(Strictness.STRICT);
      if (JsonParser.parseReader(reader) instanceof JsonObject object) {
        return object;
      }
    } catch (JsonParseException e) {
      if (CharMatcher.is('[').countIn(json) > CharMatcher.is(']').countIn(json)) {
        throw new UnusableReplyException("it is cut off");
      }
    }
    // The points can be taken from a loose text, but a scene that is lost would let them pass.
    if (SCENE.matcher(json).find()) {
      throw new UnusableReplyException("it describes a scene, so it must be one valid JSON object");
    }
    return new JsonObject();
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
    if (outline.isJsonNull()
        || (obstacle instanceof JsonObject fields
            && !fields.keySet().stream()
                .allMatch(key -> key.matches("(?i)polygon|velocity|name|id")))) {
      throw new UnusableReplyException(
          name
              + " must be a list of vertices, or have a \"polygon\" and no more than a \"velocity\" and a name");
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
