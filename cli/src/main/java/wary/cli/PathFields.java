package wary.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.Collectors;
import wary.dsl.check.PathFindings;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Contact;

/** The JSON fields of a path's results. */
final class PathFields {
  private PathFields() {}

  static void add(JsonObject json, PathFindings path) {
    json.addProperty("problem", path.problem());
    // A BigDecimal would print a small number with an exponent, which JSON allows and people
    // dislike.
    json.add(
        "waypoints",
        JsonParser.parseString(
            path.waypoints().stream()
                .map(PathFields::pair)
                .collect(Collectors.joining(",", "[", "]"))));
    json.addProperty("length", path.length());
    json.add("collision", path.collision().map(PathFields::collision).orElse(null));
  }

  private static JsonObject collision(Contact contact) {
    JsonObject json = new JsonObject();
    json.addProperty("segment", contact.move().start() + 1);
    json.addProperty("obstacle", contact.obstacle().name());
    json.addProperty(
        "time",
        BigDecimal.valueOf(contact.time()).setScale(9, RoundingMode.HALF_EVEN).doubleValue());
    json.add("place", JsonParser.parseString(pair(contact.place())));
    return json;
  }

  private static String pair(Point point) {
    return "[" + Point.spell(point.x()) + "," + Point.spell(point.y()) + "]";
  }
}
