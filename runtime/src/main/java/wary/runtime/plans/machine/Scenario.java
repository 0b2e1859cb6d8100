package wary.runtime.plans.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a situation, what can change it, and the rules that a plan must keep.
 *
 * @param level from 1 to 4, or 0 if none is given
 */
public record Scenario(
    String name,
    String description,
    int level,
    List<String> entities,
    List<Fact> facts,
    List<Event> events,
    List<Effect> effects,
    List<Sensor> sensors,
    List<Rule> rules,
    Timing timing) {

  /** This scenario has nothing in it. */
  public static final Scenario EMPTY =
      new Scenario(
          "", "", 0, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), Timing.NONE);

  /**
   * Declares a variable: a whole number, or else one that is true or false. A "did" or a test of
   * the house in a condition is a fact too, and its text is its name.
   *
   * @param start null if it is unknown, so that a run can start with any value of the range
   */
  public record Fact(String name, boolean isNumber, Range range, @Nullable Integer start) {
    /** The name of a fact that stands for a "did" begins with this. */
    public static final String DID = "did ";

    public static Fact ofTruth(String name, @Nullable Boolean start) {
      return new Fact(name, false, Range.TRUTH, start == null ? null : (Integer) (start ? 1 : 0));
    }

    /** Returns whether it stands for a "did". No declared fact has a space in its name. */
    public boolean isDid() {
      return name.startsWith(DID);
    }

    public boolean isUnknown() {
      return start == null;
    }

    /** Returns the values that a run can start with. */
    public Range startRange() {
      return start == null ? range : new Range(start, start);
    }

    public Fact startingAt(int value) {
      return new Fact(name, isNumber, range, value);
    }

    /** Returns a value as users see it, which is an Integer or a Boolean. */
    public Object display(int value) {
      return isNumber ? (Object) value : (Object) (value != 0);
    }

    /** Reads a value as users write it. Returns empty if this fact cannot have that value. */
    public Optional<Integer> parse(String text) {
      if (isNumber) {
        return Optional.of(text)
            .filter(digits -> digits.matches("-?\\d{1,18}"))
            .map(Long::valueOf)
            .filter(range::contains)
            .map(Long::intValue);
      }
      return text.matches("(?i)true|false")
          ? Optional.of(Boolean.parseBoolean(text) ? 1 : 0)
          : Optional.empty();
    }

    /** Returns a text such as "not child_near" or "battery = 25". */
    public String describe(int value) {
      if (isNumber) {
        return name + " = " + value;
      }
      return value == 0 ? "not " + name : name;
    }
  }

  /** Describes something that the world may do between two ticks. */
  public record Event(String name, Formula guard, boolean eventually, List<Assignment> sets) {
    public Valuation after(Valuation facts) {
      return facts.with(sets);
    }
  }

  /**
   * Says what the matching actions do.
   *
   * @param sometimes whether it can fail, each time that it applies
   */
  public record Effect(
      CallPattern pattern, Formula guard, boolean sometimes, List<Assignment> sets) {
    public boolean favoursAny(List<Formula> literals) {
      return sets.stream().anyMatch(assignment -> literals.stream().anyMatch(assignment::favours));
    }
  }

  /** Gives the value of the matching readings. */
  public record Sensor(CallPattern pattern, Formula value) {}

  public <T extends Rule> List<T> rules(Class<T> kind) {
    return rules.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public Scenario with(List<Fact> otherFacts, List<Event> otherEvents, List<Effect> otherEffects) {
    return new Scenario(
        name,
        description,
        level,
        entities,
        otherFacts,
        otherEvents,
        otherEffects,
        sensors,
        rules,
        timing);
  }

  /** Returns the indexes of the facts that are unknown at the start. */
  public int[] unknownFacts() {
    return IntStream.range(0, facts.size()).filter(fact -> facts.get(fact).isUnknown()).toArray();
  }

  /** Returns the value of the first sensor that matches. */
  public Optional<Formula> sensorValue(Call call) {
    return sensors.stream()
        .filter(sensor -> sensor.pattern.matches(call))
        .findFirst()
        .map(Sensor::value);
  }

  public ActionConsequences consequences(Call call) {
    GroundAction ground = call.groundAction();
    if (ground != null) {
      return new ActionConsequences(call, ground.nevers, ground.effects);
    }
    return new ActionConsequences(
        call,
        rules(Rule.Never.class).stream().filter(never -> never.pattern().matches(call)).toList(),
        effects.stream().filter(effect -> effect.pattern.matches(call)).toList());
  }

  /** Returns how many ticks an action takes, which is 0 if it takes no time. */
  public int ticksOf(Call call) {
    GroundAction ground = call.groundAction();
    return ground != null ? ground.ticks : timing.ticksOf(pattern -> pattern.matches(call));
  }

  /** Returns the shortest call that matches each effect, without repeats. */
  public Stream<Call> callsWithEffects() {
    return effects.stream().flatMap(effect -> effect.pattern.calls().stream()).distinct();
  }

  /** Writes a formula that has no readings. */
  public String spell(Formula formula) {
    return formula.spell(Formula.Notation.WARY, fact -> facts.get(fact).name, String::valueOf);
  }

  /** Writes assignments as they stand after "sets". */
  public String spell(List<Assignment> assignments) {
    return assignments.stream().map(this::spell).collect(Collectors.joining(", "));
  }

  private String spell(Assignment assignment) {
    Fact fact = facts.get(assignment.fact());
    long operand = assignment.operand();
    return assignment.adds()
        ? fact.name + (operand < 0 ? " -= " : " += ") + Math.abs(operand)
        : fact.describe(assignment.applyTo(0));
  }

  /** Returns the facts at the start of a run. The function chooses each unknown one. */
  public Valuation initialValuation(ToIntFunction<Fact> unknown) {
    return Valuation.of(
        facts.size(),
        index -> {
          Fact fact = facts.get(index);
          return fact.start != null ? fact.start : unknown.applyAsInt(fact);
        });
  }

  /** Returns the valuations with which a run can start, but no more than the limit. */
  public List<Valuation> starts(int limit) {
    List<Valuation> starts = new ArrayList<>(List.of(initialValuation(fact -> fact.range.low())));
    for (int fact : unknownFacts()) {
      Range range = facts.get(fact).range;
      int before = starts.size();
      for (int value = range.low() + 1; value <= range.high() && starts.size() < limit; value++) {
        for (int index = 0; index < before && starts.size() < limit; index++) {
          starts.add(starts.get(index).with(fact, value));
        }
      }
    }
    return starts;
  }
}
