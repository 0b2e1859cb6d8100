package wary.operations.scripts.english;

import com.google.common.collect.Sets;
import java.util.Set;

/**
 * How many things a noun phrase speaks of.
 *
 * @param count the number that was said, or 0
 */
public record Quantity(int count, Set<Trait> traits) {
  public static final Quantity UNSAID = new Quantity(0, Set.of());

  /** What the words around a number or a noun add. */
  public enum Trait {
    ALL,
    DEFINITE,
    /** "A" or "any". */
    INDEFINITE,
    SOME,
    EXACTLY,
    /** The things come on top of those that are there already. */
    MORE,
    /** The things are not those that were named before. */
    OTHER,
    /** The number holds for each thing of a list. */
    EACH
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public Quantity with(Trait trait) {
    return new Quantity(count, Sets.union(traits, Set.of(trait)).immutableCopy());
  }

  /** The first number counts, as in "three of the four lights". */
  Quantity withCount(int other) {
    return new Quantity(count == 0 ? other : count, traits);
  }

  public boolean isSaid() {
    return count > 0 || is(Trait.ALL);
  }
}
