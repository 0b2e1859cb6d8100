package wary.runtime.home.script;

import java.util.List;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.State;
import wary.runtime.words.Worded;

/** A statement about a house, as in {@code given} and {@code expect}. */
public sealed interface Condition {
  /** The subject {@code character}. */
  Ref CHARACTER = Ref.some(HouseBuilder.CHARACTER);

  /** How one thing stands to another. */
  enum Link implements Worded {
    IN,
    ON,
    HOLDS,
    NEAR
  }

  /** A thing has a state. */
  record Is(Ref subject, State state) implements Condition {}

  /** A thing is in, on or near another, or holds it. */
  record Related(Ref subject, Link link, Ref other) implements Condition {}

  /** The operand is false. */
  record Not(Condition operand) implements Condition {}

  /** Every operand is true. */
  record All(List<Condition> operands) implements Condition {}

  /** Some operand is true. */
  record Any(List<Condition> operands) implements Condition {}
}
