package wary.dsl.exporters;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.joint.Controller;
import wary.runtime.plans.machine.Argument;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.PathSegment;
import wary.runtime.plans.machine.StateMachine;

/**
 * Names the nodes that a robot supplies to a behaviour tree. They have no ports, since the engine's
 * Python binding cannot declare any. So each action, with its arguments, has an ID of its own.
 */
final class BehaviorTreeNodes {
  private static final int MAX_ID_LENGTH = 60;

  /**
   * Describes a node of the robot's.
   *
   * @param kind Action or Condition
   * @param name the action or condition as the plan writes it
   */
  record Node(String kind, String id, String name, String description) {}

  private final Controller controller;
  private final Map<List<String>, Node> nodes = new LinkedHashMap<>();
  private final Set<String> ids = new HashSet<>(Set.of("root"));

  BehaviorTreeNodes(Controller controller) {
    this.controller = controller;
  }

  /** Returns the nodes that have been asked for so far. */
  Collection<Node> used() {
    return nodes.values();
  }

  Node action(int state, int index) {
    Call call = controller.machine().states().get(state).actions().get(index);
    PathSegment segment = call.segment().orElse(null);
    if (segment != null) {
      String waypoints =
          segment.waypoints().stream().map(Object::toString).collect(Collectors.joining(" "));
      return node("Action", call.toString(), call.toString(), waypoints);
    }
    if (call.step().isPresent()) {
      return node(
          "Action", stepWords(controller.variants(state, index).toList()), call.toString(), "");
    }
    List<String> words = new ArrayList<>(List.of(call.verb()));
    call.arguments().stream().map(Argument::text).forEach(words::add);
    return node("Action", String.join(" ", words), call.toString(), "");
  }

  /** Where the house has several of a class, the id says which one Wary checked the step with. */
  private static String stepWords(List<Call> variants) {
    GroundStep step = variants.get(0).step().orElseThrow();
    House house =
        Objects.requireNonNull(variants.get(0).groundAction()).houseAfter().orElseThrow().house();
    boolean isFixed = variants.stream().allMatch(each -> each.step().orElseThrow().equals(step));
    StringBuilder words = new StringBuilder(step.verb());
    for (Thing thing : step.things()) {
      words.append(' ').append(thing.className());
      if (isFixed && house.named(thing.className()).size() > 1) {
        words.append(' ').append(thing.id());
      }
    }
    return words.toString();
  }

  Node reading(int index) {
    StateMachine.Reading reading = controller.machine().readings().get(index);
    if (index < controller.conditions().size()) {
      return node("Condition", reading.name(), reading.name(), reading.call().toString());
    }
    String words = reading.name();
    if (reading.sensor() instanceof Formula.Comparison test) {
      words =
          words
              .replace(test.operator().symbol(), Ascii.toLowerCase(test.operator().name()))
              .replace("-", "minus ");
    }
    return node("Condition", words, reading.name(), "a fact of the scenario");
  }

  Node waitTick() {
    String tick = controller.machine().scenario().timing().time(1);
    return node("Action", "wait_tick", "wait " + tick, "lets one tick of a timeout pass");
  }

  /** The steps of two scripts share an ID if they do the same, whatever they call their things. */
  private Node node(String kind, String words, String name, String description) {
    String meaning = name.startsWith("[") ? "" : name;
    String id =
        nodes
            .computeIfAbsent(
                List.of(kind, words, meaning),
                any -> new Node(kind, newId(words), name, description))
            .id();
    return new Node(kind, id, name, description);
  }

  private String newId(String words) {
    String joined = CharMatcher.is('_').trimFrom(words.replaceAll("[^\\p{L}\\p{N}]+", "_"));
    String wanted = Ascii.truncate(joined, MAX_ID_LENGTH, "");
    // The engine's own nodes, such as Sleep, are in upper camel case.
    if (wanted.isEmpty() || wanted.matches("[A-Z]\\p{Alnum}*[a-z]\\p{Alnum}*")) {
      wanted += "_";
    }
    String id = wanted;
    for (int count = 2; !ids.add(id); count++) {
      id = wanted + "_" + count;
    }
    return id;
  }
}
