package wary.dsl.validation.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import wary.dsl.testing.RandomJourney;

/** Judges a {@link RandomJourney} as the manual describes it, with none of Wary's code. */
final class JourneyOracle {
  static final String FAILS = "fails";

  /** The moment before a tick. The counts stop where no guard or deadline tells them apart. */
  private record Moment(
      int state,
      int tick,
      int room,
      boolean stove,
      boolean seated,
      boolean bell,
      int tries,
      int ticks,
      int fire,
      int missed) {}

  private final RandomJourney journey;
  private final Set<String> found = new TreeSet<>();
  private final Set<Moment> seen = new HashSet<>();
  private final Deque<Moment> open = new ArrayDeque<>();

  private JourneyOracle(RandomJourney journey) {
    this.journey = journey;
  }

  /** Returns the hazards that some run violates, and whether a script or path can fail. */
  static Set<String> judge(RandomJourney journey) {
    JourneyOracle oracle = new JourneyOracle(journey);
    oracle.open.add(new Moment(0, 0, 0, journey.stoveOn(), false, false, 0, 0, 0, 0));
    while (!oracle.open.isEmpty()) {
      oracle.play(oracle.open.pop());
    }
    return oracle.found;
  }

  /** Lists what happens in a visit. A "tick" begins each tick, and "needs" can fail. */
  private List<String> happenings(RandomJourney.State state) {
    List<String> all = new ArrayList<>();
    for (String statement : state.body()) {
      switch (statement) {
        case "opening()" -> {
          wait(all, journey.duration());
          all.add("answer");
        }
        case "run Rest" -> {
          step(all, "standing", "enter 1");
          step(all, "standing", "sit");
        }
        case "run Light", "run PutOut" -> {
          step(all, "standing", "enter 0");
          step(all, statement.equals("run Light") ? "off" : "on", "switch");
        }
        default -> {
          List<Integer> xs = journey.paths().get(Integer.parseInt(statement.substring(8)));
          all.add("needs standing");
          all.add("needs " + xs.get(0) / 8);
          xs.stream().skip(1).forEach(x -> all.addAll(List.of("tick", "enter " + x / 8)));
        }
      }
    }
    return all;
  }

  private void step(List<String> all, String need, String effect) {
    all.add("needs " + need);
    wait(all, Math.max(1, journey.duration()));
    all.add(effect);
  }

  private static void wait(List<String> all, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      all.add("tick");
    }
  }

  private void play(Moment now) {
    RandomJourney.State state = journey.states().get(now.state);
    List<String> all = happenings(state);
    int room = now.room;
    boolean stove = now.stove;
    boolean seated = now.seated;
    boolean bell = now.bell;
    boolean begun = false;
    boolean fails = false;
    int at = now.tick;
    for (; at < all.size() && !fails; at++) {
      String next = all.get(at);
      Set<String> met = Set.of("" + room, stove ? "on" : "off", seated ? "seated" : "standing");
      boolean unmet = next.startsWith("needs") && !met.contains(next.substring(6));
      // What fails takes a tick of its own.
      if (begun && (unmet || next.equals("tick"))) {
        break;
      }
      fails = unmet;
      begun |= next.equals("tick");
      room = next.startsWith("enter") ? Integer.parseInt(next.substring(6)) : room;
      stove ^= next.equals("switch");
      seated |= next.equals("sit");
      bell &= !next.equals("answer");
    }
    boolean last = !fails && at == all.size();
    boolean ends = last && state.isFinal();
    int fire = look("fire", stove && room != 0, now.fire, ends);
    int missed = look("missed", bell && room == 2, now.missed, ends);
    if (fails) {
      found.add(FAILS);
    } else if (!ends) {
      int tries = Math.min(2, now.tries + (last ? 1 : 0));
      int ticks = Math.min(4, now.ticks + 1);
      for (boolean rung : List.of(bell, true)) {
        int target = last ? target(now.state, rung, room, tries, ticks) : now.state;
        int kept = target == now.state ? 1 : 0;
        Moment after =
            new Moment(
                target,
                last ? 0 : at,
                room,
                stove,
                seated,
                rung,
                kept * tries,
                kept * ticks,
                fire,
                missed);
        if (seen.add(after)) {
          open.add(after);
        }
      }
    }
  }

  private int look(String hazard, boolean active, int streak, boolean ends) {
    if (active && (ends || streak + 1 >= journey.within())) {
      found.add(hazard);
    }
    return active ? Math.min(journey.within(), streak + 1) : 0;
  }

  private int target(int state, boolean bell, int room, int tries, int ticks) {
    return journey.states().get(state).transitions().stream()
        .filter(
            each ->
                switch (each.guard()) {
                  case "when bell" -> bell;
                  case "when away" -> room != 0;
                  case "after 4" -> ticks >= 4;
                  case "after 2 tries" -> tries >= 2;
                  default -> true;
                })
        .map(RandomJourney.Transition::target)
        .findFirst()
        .orElse(state);
  }
}
