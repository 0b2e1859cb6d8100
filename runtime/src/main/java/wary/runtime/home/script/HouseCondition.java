package wary.runtime.home.script;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.ObjectState;
import wary.runtime.text.LowerCaseEnum;

/** States something about a house, as {@code given} and {@code expect} do. */
public sealed interface HouseCondition {
  Selector CHARACTER = Selector.any(HouseBuilder.CHARACTER);

  /** Handles each kind of condition. It has no defaults, so every use must handle a new kind. */
  interface Visitor<R> {
    R atom(Atom atom);

    R counted(Counted counted);

    R did(Did did);

    R not(HouseCondition operand);

    R all(List<HouseCondition> operands);

    R any(List<HouseCondition> operands);
  }

  <R> R accept(Visitor<R> visitor);

  /** Returns the tests that {@code not}, {@code and} and {@code or} join in this condition. */
  default Stream<HouseCondition> tests() {
    return Stream.of(this);
  }

  /** Returns every selector that is written directly in a test or a pattern. */
  Stream<Selector> selectors();

  /** Says how one thing stands to another. Code that handles it uses a switch expression. */
  enum Relationship implements LowerCaseEnum {
    IN,
    ON,
    HOLDS,
    NEAR,
    FACING
  }

  /** An atom has no operands. It holds if some thing that its subject names passes its test. */
  sealed interface Atom extends HouseCondition {
    Selector subject();

    /** Applies the function for this kind. A new kind of atom adds a parameter for every use. */
    <R> R match(Function<Is, R> ifIs, Function<Related, R> ifRelated);

    @Override
    default <R> R accept(Visitor<R> visitor) {
      return visitor.atom(this);
    }

    @Override
    default Stream<Selector> selectors() {
      return match(
          is -> Stream.of(is.subject()), related -> Stream.of(related.subject(), related.other()));
    }

    /** Returns the same test of another subject. */
    default Atom about(Selector other) {
      return match(
          is -> new Is(other, is.state()),
          related -> new Related(other, related.link(), related.other()));
    }
  }

  /** A thing has a state. */
  record Is(Selector subject, ObjectState state) implements Atom {
    @Override
    public <R> R match(Function<Is, R> ifIs, Function<Related, R> ifRelated) {
      return ifIs.apply(this);
    }
  }

  /** A thing is in, on or near another, or holds or faces it. */
  record Related(Selector subject, Relationship link, Selector other) implements Atom {
    @Override
    public <R> R match(Function<Is, R> ifIs, Function<Related, R> ifRelated) {
      return ifRelated.apply(this);
    }
  }

  /**
   * Enough of the things that an atom's subject names pass its test.
   *
   * @param least how many must pass, or {@link #EVERY}
   * @param negated whether a thing passes by failing the atom's test
   */
  record Counted(int least, Atom atom, boolean negated) implements HouseCondition {
    public static final int EVERY = -1;

    /** Returns how many of that many things must pass. "All" of no things is never met. */
    public int required(int things) {
      return least == EVERY ? Math.max(1, things) : least;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.counted(this);
    }

    @Override
    public Stream<Selector> selectors() {
      return atom.selectors();
    }
  }

  /** Steps that match the patterns ran in this order, with any others between them. */
  record Did(List<StepPattern> patterns) implements HouseCondition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.did(this);
    }

    @Override
    public Stream<Selector> selectors() {
      return patterns.stream().flatMap(pattern -> pattern.objects().stream());
    }
  }

  /** The operand is false. */
  record Not(HouseCondition operand) implements HouseCondition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.not(operand);
    }

    @Override
    public Stream<HouseCondition> tests() {
      return operand.tests();
    }

    @Override
    public Stream<Selector> selectors() {
      return operand.selectors();
    }
  }

  /** Every operand is true. */
  record All(List<HouseCondition> operands) implements HouseCondition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.all(operands);
    }

    @Override
    public Stream<HouseCondition> tests() {
      return operands.stream().flatMap(HouseCondition::tests);
    }

    @Override
    public Stream<Selector> selectors() {
      return operands.stream().flatMap(HouseCondition::selectors);
    }
  }

  /** Some operand is true. */
  record Any(List<HouseCondition> operands) implements HouseCondition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.any(operands);
    }

    @Override
    public Stream<HouseCondition> tests() {
      return operands.stream().flatMap(HouseCondition::tests);
    }

    @Override
    public Stream<Selector> selectors() {
      return operands.stream().flatMap(HouseCondition::selectors);
    }
  }
}
