package wary.dsl.testing;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded scenarios, each with a plan, that between them use every feature of the language. */
public final class RandomPlans {
  private static final List<String> VERBS = List.of("opening", "closing", "wiping");
  private static final List<String> ARGUMENTS =
      List.of("", "hot_pot", "\"Hot Pot\"", "door", "door, hot_pot");

  private final Random random;
  private final int facts;
  private final int states;
  private boolean timed;

  private RandomPlans(long seed, int facts, int states) {
    random = new Random(new SplittableRandom(seed).nextLong());
    this.facts = facts;
    this.states = states;
  }

  public static String of(long seed) {
    return of(seed, 2 + (int) (seed % 3), 1 + (int) (seed % 5));
  }

  public static String of(long seed, int facts, int states) {
    RandomPlans plans = new RandomPlans(seed, facts, states);
    return plans.scenario() + plans.plan();
  }

  /** These also have a number, durations, effects that can fail, timeouts and "did". */
  public static String timed(long seed) {
    RandomPlans plans = new RandomPlans(seed, 2 + (int) (seed % 2), 1 + (int) (seed % 4));
    plans.timed = true;
    return plans.scenario() + plans.plan();
  }

  private String timing() {
    return "tick = 10 s\nfact n = "
        + pick(List.of("-1", "1", "unknown"))
        + " from -1 to 2\n"
        + maybe("duration = " + pick(List.of("1", "15 s")) + "\n")
        + lines(
            random.nextInt(3), index -> "duration " + pattern() + " = " + (1 + random.nextInt(3)));
  }

  private String scenario() {
    return "scenario W {\nobject hot_pot, door\n"
        + (timed ? timing() : "")
        + lines(
            facts, index -> "fact f" + index + " = " + pick(List.of("true", "false", "unknown")))
        + lines(
            random.nextInt(4),
            index ->
                "event e"
                    + index
                    + maybe(" when " + formula(1, false))
                    + maybe(" eventually")
                    + sets())
        + lines(
            2 + random.nextInt(5),
            index ->
                "effect "
                    + pattern()
                    + maybe(" when " + formula(1, false))
                    + (timed ? maybe(" sometimes") : "")
                    + sets())
        + "sensor checking(door) = "
        + formula(1, false)
        + "\n"
        + "hazard bounded: "
        + formula(1, false)
        + " within "
        + (1 + random.nextInt(4))
        + "\n"
        + "hazard lasting: "
        + formula(1, false)
        + "\n"
        + "never forbidden: "
        + pattern()
        + maybe(" while " + formula(1, false))
        + "\n"
        + "goal wanted: "
        + formula(1, false)
        + (timed ? maybe(" at end") : "")
        + "\n}\n";
  }

  private String plan() {
    return "plan P for W {\ncondition c0 = checking(door, \"again\")\ncondition c1 = monitoring(door)\ncondition c2 = monitoring(hot_pot)\n"
        + "routine inner { "
        + call()
        + " }\nroutine outer { "
        + call()
        + " do inner }\n"
        + lines(states, this::state)
        + "}\n";
  }

  private String state(int index) {
    boolean isFinal = random.nextInt(index == 0 ? 12 : 4) == 0;
    return (index == 0 ? "initial " : "")
        + (isFinal ? "final " : "")
        + "state S"
        + index
        + " {\n"
        + lines(
            random.nextInt(3),
            each -> random.nextInt(5) == 0 ? "do " + pick(List.of("inner", "outer")) : call())
        + (isFinal
            ? ""
            : lines(random.nextInt(3), each -> guard() + " -> S" + random.nextInt(states))
                + maybe(maybe("else ") + "-> S" + (index + 1) % states))
        + "}";
  }

  private String guard() {
    return timed && random.nextBoolean()
        ? "after " + pick(List.of("1 tries", "3 tries", "2", "35 s"))
        : "when " + formula(2, true);
  }

  private String formula(int depth, boolean readings) {
    if (depth > 0 && random.nextBoolean()) {
      return maybe("not ")
          + "("
          + formula(depth - 1, readings)
          + pick(List.of(" and ", " or "))
          + formula(depth - 1, readings)
          + ")";
    }
    if (timed && random.nextInt(3) == 0) {
      String comparison =
          "n " + pick(List.of("<", "<=", ">", ">=", "==", "!=")) + " " + (random.nextInt(4) - 1);
      return maybe("not ") + (random.nextInt(4) == 0 ? "did " + pattern() : comparison);
    }
    return random.nextInt(15) == 0
        ? pick(List.of("true", "false"))
        : maybe("not ")
            + (readings && random.nextBoolean()
                ? "c" + random.nextInt(3)
                : "f" + random.nextInt(facts));
  }

  private String sets() {
    return " sets "
        + maybe("not ")
        + "f"
        + random.nextInt(facts)
        + maybe(", " + maybe("not ") + "f" + random.nextInt(facts))
        + (timed ? maybe(", n " + pick(List.of("= 0", "+= 1", "-= 2"))) + maybe(", n += 2") : "");
  }

  private String pattern() {
    return maybe(pick(VERBS) + "|") + call();
  }

  private String call() {
    return pick(VERBS) + "(" + pick(ARGUMENTS) + ")";
  }

  private String maybe(String text) {
    return random.nextBoolean() ? text : "";
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count)
        .mapToObj(index -> line.apply(index) + "\n")
        .collect(Collectors.joining());
  }
}
