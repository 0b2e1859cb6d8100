package wary.runtime.rosmap;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import wary.runtime.files.UnreadableException;
import wary.runtime.paths.geometry.Point;
import wary.runtime.text.LowerCaseEnum;

/**
 * Holds what a map's YAML file says. Its numbers are exactly the decimals that are written.
 *
 * @param image the name of the image's file
 */
public record MapDescription(
    String image,
    BigDecimal resolution,
    Point origin,
    Mode mode,
    boolean negate,
    BigDecimal freeThreshold,
    BigDecimal occupiedThreshold) {

  /** Says how a pixel's shade becomes a cell. */
  public enum Mode implements LowerCaseEnum {
    TRINARY,
    SCALE,
    RAW
  }

  private static final int MAX_CHARACTERS = 65_536;
  private static final int MAX_DECIMALS = 40;
  private static final String MAX_COORDINATE = "100000000";
  private static final Set<String> NO = Set.of("0", "false", "no", "n", "off");
  private static final Set<String> YES = Set.of("1", "true", "yes", "y", "on");

  public static MapDescription read(String yaml) throws UnreadableException {
    Map<String, Node> keys = keys(yaml);
    String image = text(required(keys, "image"), "'image'");
    BigDecimal resolution =
        number(required(keys, "resolution"), "'resolution'", "0.000001", "1000");
    BigDecimal free = number(required(keys, "free_thresh"), "'free_thresh'", "0", "1");
    BigDecimal occupied = number(required(keys, "occupied_thresh"), "'occupied_thresh'", "0", "1");
    if (free.compareTo(occupied) > 0) {
      throw new UnreadableException("its 'free_thresh' is above its 'occupied_thresh'");
    }
    return new MapDescription(
        image,
        resolution,
        origin(required(keys, "origin")),
        mode(keys),
        negate(keys),
        free,
        occupied);
  }

  private static Map<String, Node> keys(String yaml) throws UnreadableException {
    if (!(parse(yaml).orElse(null) instanceof MappingNode mapping)) {
      throw new UnreadableException(
          "it is not a map's YAML file, which has lines such as 'image: floor.pgm'");
    }
    Map<String, Node> keys = new HashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      if (entry.getKeyNode() instanceof ScalarNode key
          && keys.put(key.getValue(), entry.getValueNode()) != null) {
        throw new UnreadableException("it gives '" + key.getValue() + "' twice");
      }
    }
    return keys;
  }

  private static Optional<Node> parse(String yaml) throws UnreadableException {
    if (yaml.length() > MAX_CHARACTERS) {
      throw new UnreadableException("it is far too long for a map's YAML file");
    }
    try {
      return new Compose(LoadSettings.builder().build()).composeString(yaml);
    } catch (MarkedYamlEngineException e) {
      String line = e.getProblemMark().map(mark -> " at line " + (mark.getLine() + 1)).orElse("");
      throw new UnreadableException("it is not valid YAML" + line + ": " + e.getProblem());
    } catch (YamlEngineException e) {
      throw new UnreadableException("it is not valid YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw new UnreadableException("it is nested far too deeply for a map's YAML file");
    }
  }

  private static Point origin(Node node) throws UnreadableException {
    if (!(node instanceof SequenceNode list) || list.getValue().size() != 3) {
      throw new UnreadableException(
          "its 'origin' must be three numbers, as in [-10.0, -10.0, 0.0]");
    }
    List<BigDecimal> pose = new ArrayList<>();
    for (Node part : list.getValue()) {
      pose.add(number(part, "'origin'", "-" + MAX_COORDINATE, MAX_COORDINATE));
    }
    if (pose.get(2).signum() != 0) {
      throw new UnreadableException(
          "its 'origin' is rotated, by a yaw of "
              + Point.spell(pose.get(2))
              + ", and Wary reads only maps whose yaw is 0");
    }
    return new Point(pose.get(0), pose.get(1));
  }

  private static Mode mode(Map<String, Node> keys) throws UnreadableException {
    Node node = keys.get("mode");
    String word = node == null ? Mode.TRINARY.word() : text(node, "'mode'");
    return LowerCaseEnum.parse(Mode.values(), word)
        .orElseThrow(
            () ->
                new UnreadableException(
                    "its 'mode' is '" + word + "', and must be trinary, scale or raw"));
  }

  private static boolean negate(Map<String, Node> keys) throws UnreadableException {
    String word = text(required(keys, "negate"), "'negate'").toLowerCase(Locale.ROOT);
    if (!NO.contains(word) && !YES.contains(word)) {
      throw new UnreadableException("its 'negate' is '" + word + "', and must be 0 or 1");
    }
    return YES.contains(word);
  }

  private static Node required(Map<String, Node> keys, String key) throws UnreadableException {
    Node node = keys.get(key);
    if (node == null) {
      throw new UnreadableException("it has no '" + key + "'");
    }
    return node;
  }

  private static String text(Node node, String key) throws UnreadableException {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
      return scalar.getValue();
    }
    throw new UnreadableException("its " + key + " must have one value");
  }

  private static BigDecimal number(Node node, String key, String least, String most)
      throws UnreadableException {
    String written = text(node, key);
    String refusal =
        "its "
            + key
            + " has '"
            + written
            + "', which is not a number from "
            + least
            + " to "
            + most;
    try {
      BigDecimal number = new BigDecimal(written).stripTrailingZeros();
      if (number.scale() > MAX_DECIMALS
          || number.compareTo(new BigDecimal(least)) < 0
          || number.compareTo(new BigDecimal(most)) > 0) {
        throw new UnreadableException(refusal);
      }
      return number.setScale(Math.max(0, number.scale()));
    } catch (NumberFormatException | ArithmeticException e) {
      throw new UnreadableException(refusal);
    }
  }
}
