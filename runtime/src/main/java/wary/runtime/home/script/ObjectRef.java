package wary.runtime.home.script;

import java.util.List;
import java.util.Locale;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;

/**
 * Names an object as a script does: {@code <name>}, {@code <name> (number)} or {@code <name>
 * (number.nodeId)}. A part that is left out is {@link #NONE}.
 */
public record ObjectRef(String name, long number, long nodeId) {
  public static final long NONE = -1;

  public static ObjectRef any(String name) {
    return new ObjectRef(name, NONE, NONE);
  }

  public static ObjectRef numbered(String name, long number) {
    return new ObjectRef(name, number, NONE);
  }

  /** Names a thing as a script with {@code numbering ids} does. */
  public static ObjectRef byId(Thing thing) {
    return numbered(thing.className(), thing.id());
  }

  /** Parses the text between the angle brackets, and that between the round ones. */
  public static ObjectRef parse(String name, String number) {
    int dot = number.indexOf('.');
    return dot < 0
        ? numbered(className(name), Long.parseLong(number))
        : new ObjectRef(
            className(name),
            Long.parseLong(number.substring(0, dot)),
            Long.parseLong(number.substring(dot + 1)));
  }

  /** Returns the name in lower case, with an underscore for each space. */
  public static String className(String written) {
    return written.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT).replace(' ', '_');
  }

  public boolean isNumbered() {
    return number != NONE;
  }

  public boolean isDotted() {
    return nodeId != NONE;
  }

  /** Returns the id of the node that this names directly, or {@link #NONE}. */
  public long fixedId(Numbering numbering) {
    if (isDotted()) {
      return nodeId;
    }
    return numbering == Numbering.IDS ? number : NONE;
  }

  /** Returns every thing that this can mean, in the order in which they are tried. */
  public List<Thing> candidates(House house, Numbering numbering) {
    long id = fixedId(numbering);
    return id == NONE ? house.named(name) : house.withId(id).map(List::of).orElse(List.of());
  }

  @Override
  public String toString() {
    return "<"
        + name
        + ">"
        + (isNumbered() ? " (" + number + (isDotted() ? "." + nodeId : "") + ")" : "");
  }
}
