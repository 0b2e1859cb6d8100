package wary.dsl.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A seeded plan that follows paths and runs scripts in a row of three rooms, as data and as text.
 * The rooms are 4 m wide and numbered from 0, and the stove is in room 0.
 *
 * @param paths for each path, the x of each waypoint, in half metres
 * @param within the deadline of both hazards
 * @param duration the ticks of a step or a call, or 0 if the scenario gives none
 */
public record RandomJourney(
    List<List<Integer>> paths, List<State> states, boolean stoveOn, int within, int duration) {
  /** A statement is "follow P3", "run Light", "run PutOut", "run Rest" or "opening()". */
  public record State(List<String> body, List<Transition> transitions, boolean isFinal) {}

  /** A guard is "when bell", "when away", "after 4", "after 2 tries" or "else". */
  public record Transition(String guard, int target) {}

  private static final String HOUSE =
      """
      house Row {
        start in <kitchen>
        room <kitchen> at (2, 2) size (4, 4) { <stove> }
        room <livingroom> at (6, 2) size (4, 4) { <sofa> doorway at (4, 2) width 1 doorway at (8, 2) width 1 }
        room <bedroom> at (10, 2) size (4, 4) { }
      }
      script Light in Row { [WALK] <stove> (1) [SWITCHON] <stove> (1) }
      script PutOut in Row { given <stove> is on [WALK] <stove> (1) [SWITCHOFF] <stove> (1) }
      script Rest in Row { [WALK] <sofa> (1) [SIT] <sofa> (1) }
      """;

  public static RandomJourney of(long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    List<List<Integer>> paths = new ArrayList<>();
    List<State> states = new ArrayList<>();
    boolean stoveOn = random.nextBoolean();
    int count = 2 + random.nextInt(3);
    for (int index = 0; index < count; index++) {
      boolean isFinal = index + 1 == count;
      List<String> body = new ArrayList<>();
      // Most states begin and end in the kitchen, or else nearly every plan would fail.
      int room = 0;
      for (int left = random.nextInt(3); left > 0; left--) {
        int kind = random.nextInt(20);
        if (kind < 13) {
          int end = random.nextInt(3);
          body.add(follow(random, paths, kind == 0 ? random.nextInt(3) : room, end));
          room = end;
        } else if (kind < 17) {
          body.add("opening()");
        } else {
          body.add(kind == 17 ? "run Rest" : stoveOn ? "run PutOut" : "run Light");
          room = kind == 17 ? 1 : 0;
        }
      }
      if (room != 0 && !isFinal && random.nextInt(8) > 0) {
        body.add(follow(random, paths, room, 0));
      }
      states.add(new State(body, isFinal ? List.of() : transitions(random, index, count), isFinal));
    }
    return new RandomJourney(paths, states, stoveOn, 1 + random.nextInt(5), random.nextInt(3));
  }

  private static String follow(Random random, List<List<Integer>> paths, int from, int to) {
    List<Integer> rooms = new ArrayList<>(List.of(from));
    random.ints(random.nextInt(3), 0, 3).forEach(rooms::add);
    if (to != from || rooms.size() > 1 || random.nextBoolean()) {
      rooms.add(to);
    }
    paths.add(rooms.stream().map(room -> 8 * room + 1 + random.nextInt(7)).toList());
    return "follow P" + (paths.size() - 1);
  }

  private static List<Transition> transitions(Random random, int index, int count) {
    List<String> guards = List.of("when bell", "when away", "after 4", "after 2 tries");
    List<Transition> transitions = new ArrayList<>();
    for (int left = random.nextInt(3); left > 0; left--) {
      transitions.add(new Transition(guards.get(random.nextInt(4)), random.nextInt(count)));
    }
    transitions.add(new Transition(random.nextBoolean() ? "else" : "after 4", index + 1));
    return transitions;
  }

  /** The plan comes first, so it is the first answer. */
  public String text() {
    StringBuilder text = new StringBuilder("plan P for W {\n");
    for (int index = 0; index < states.size(); index++) {
      State state = states.get(index);
      Stream<String> ways =
          state.transitions.stream().map(each -> each.guard + " -> S" + each.target);
      text.append(index == 0 ? "initial " : state.isFinal ? "final " : "")
          .append("state S" + index)
          .append(
              Stream.concat(state.body.stream(), ways)
                  .collect(Collectors.joining("\n  ", " {\n  ", "\n}\n")));
    }
    text.append(
        """
        }
        scenario W in Row {
          given <stove> is %s
          %s
          fact away = not character in <kitchen>
          fact bell = false
          event rings sets bell
          effect opening() sets not bell
          hazard fire: <stove> is on and away within %d
          hazard missed: bell and character in <bedroom> within %d
        }
        """
            .formatted(
                stoveOn ? "on" : "off",
                duration == 0 ? "" : "duration = " + duration,
                within,
                within));
    for (int index = 0; index < paths.size(); index++) {
      List<String> points = paths.get(index).stream().map(x -> "(" + x / 2.0 + ", 2)").toList();
      text.append(
          "problem Q%d in Row { start %s goal %s }\npath P%d for Q%d { %s }\n"
              .formatted(
                  index,
                  points.get(0),
                  points.get(points.size() - 1),
                  index,
                  index,
                  String.join(" ", points)));
    }
    return text + HOUSE;
  }
}
