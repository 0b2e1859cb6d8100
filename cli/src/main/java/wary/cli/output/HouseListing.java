package wary.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import wary.operations.results.HouseResult;
import wary.runtime.text.English;

/** Lays out a house's things room by room, each under the name that a step can use for it. */
final class HouseListing {
  private HouseListing() {}

  static List<String> lines(HouseResult.Contents house) {
    int width =
        house.things().stream()
            .mapToInt(thing -> reference(thing.name(), thing.id()).length())
            .max()
            .orElse(1);
    List<String> lines = new ArrayList<>();
    for (HouseResult.Room room : house.rooms()) {
      addGroup(
          lines,
          reference(room.name(), room.id()),
          house.things().stream().filter(each -> Objects.equals(each.roomId(), room.id())).toList(),
          width);
    }
    addGroup(
        lines,
        "in no room",
        house.things().stream().filter(each -> each.roomId() == null).toList(),
        width);
    if (!house.doorways().isEmpty()) {
      lines.add("  doorways");
      house.doorways().forEach(doorway -> lines.add("    " + doorway(doorway, house.rooms())));
    }
    return lines;
  }

  private static String doorway(HouseResult.Doorway doorway, List<HouseResult.Room> rooms) {
    List<String> sides =
        rooms.stream()
            .filter(room -> doorway.roomIds().contains(room.id()))
            .map(room -> "<" + room.name() + ">")
            .toList();
    return "at (%s, %s) width %s, %s"
        .formatted(
            doorway.at().get(0),
            doorway.at().get(1),
            doorway.width(),
            sides.size() == 1
                ? "from " + sides.get(0) + " to the outside"
                : "between " + English.all(sides));
  }

  private static void addGroup(
      List<String> lines, String heading, List<HouseResult.Item> things, int width) {
    if (!things.isEmpty()) {
      lines.add("  " + heading);
    }
    for (HouseResult.Item thing : things) {
      List<String> facts = new ArrayList<>(thing.states());
      HouseResult.Place place = thing.place();
      if (place != null) {
        facts.add(0, place.relation() + " " + reference(place.name(), place.id()));
      }
      String name = reference(thing.name(), thing.id());
      lines.add(
          ("    " + name + " ".repeat(width - name.length() + 2) + String.join(", ", facts))
              .stripTrailing());
    }
  }

  private static String reference(String name, long id) {
    return "<" + name + "> (1." + id + ")";
  }
}
