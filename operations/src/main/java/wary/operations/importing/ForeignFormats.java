package wary.operations.importing;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Knows the formats that people try to import and that Wary does not read. */
public final class ForeignFormats {
  static final String ACCEPTED =
      "Wary imports VirtualHome steps, a JSON trajectory, or a Python state machine with a variable that is called state, current or mode, or whose name ends in state";

  private static final String MACHINES =
      "Wary imports a Python state machine that assigns a variable such as state, and picks each state's code with if, match or a dictionary of functions";
  private static final String MAPS =
      "Wary imports no map: a problem names its YAML file, as in map \"floor.yaml\"";
  private static final String IMAGE = "it is an image, such as that of a ROS map. " + MAPS;
  private static final Pattern IMAGE_NAME = Pattern.compile("(?i)\\.(?:p[bgpn]m|png|bmp|jpe?g)$");

  /** A text is of the format if it has all the signs. */
  private record Format(String reason, List<Pattern> signs) {
    Format(String reason, String... signs) {
      this(reason, List.of(signs).stream().map(Pattern::compile).toList());
    }
  }

  private static final List<Format> FORMATS =
      List.of(
          new Format(IMAGE, "\\AP[1-6]\\s++(?:#.*+\\s++){0,99}+\\d++\\s++\\d"),
          new Format(
              "it is an SCXML state chart, which Wary exports but does not read. " + MACHINES,
              "(?m)^\\h*+(?:<\\?xml[^>]*+>\\h*+)?<(?:\\w++:)?scxml\\b"),
          new Format(
              "it is the YAML file of a ROS map. " + MAPS,
              "(?m)^\\h*+image\\h*+:",
              "(?m)^\\h*+resolution\\h*+:\\h*+[\\d.]"),
          new Format(
              "it is a machine for the pytransitions library, which makes its transitions as it runs. "
                  + MACHINES,
              "(?m)^\\h*+(?:from|import)\\h++transitions\\b|(?<![\\w])Machine\\([^()]{0,500}\\bstates\\h*+=",
              "Machine\\b"),
          new Format(
              "it is a machine for the python-statemachine library. " + MACHINES,
              "(?m)^\\h*+(?:from|import)\\h++statemachine\\b",
              "\\.to\\b"),
          new Format(
              "it is a SMACH state machine. " + MACHINES, "(?m)^\\h*+(?:from|import)\\h++smach\\b"),
          new Format("it is XML. " + ACCEPTED, "\\A\\s*+<\\?xml\\b"),
          new Format(
              "it is Wary already",
              "(?m)^(?:scenario|problem|house|script|plan|path)\\h++\\w++(?:\\h++(?:for|in)\\h++\\w++)?\\h*+\\{"));

  private ForeignFormats() {}

  /** Says what a text is and what Wary takes instead, if the text is of a known foreign format. */
  static Optional<String> ofText(String text) {
    return FORMATS.stream()
        .filter(format -> format.signs.stream().allMatch(sign -> sign.matcher(text).find()))
        .map(Format::reason)
        .findFirst();
  }

  /** A file that is not text can be told only by its name. */
  public static Optional<String> ofName(String file) {
    return IMAGE_NAME.matcher(file).find() ? Optional.of(IMAGE) : Optional.empty();
  }
}
