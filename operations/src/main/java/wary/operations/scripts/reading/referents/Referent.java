package wary.operations.scripts.reading.referents;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** The things that a noun phrase can mean. Pronouns share it, and so agree on the things chosen. */
public final class Referent {
  public static final int EVERY = 0;

  private final NounPhrase phrase;
  private final List<Thing> candidates;
  private final int count;
  private final @Nullable Referent otherThan;
  private final List<Thing> chosen = new ArrayList<>();

  Referent(NounPhrase phrase, List<Thing> candidates, int count) {
    this(phrase, candidates, count, null);
  }

  Referent(NounPhrase phrase, List<Thing> candidates, int count, @Nullable Referent otherThan) {
    this.phrase = phrase;
    this.candidates = candidates;
    this.count = count;
    this.otherThan = otherThan;
  }

  public NounPhrase phrase() {
    return phrase;
  }

  public List<Thing> candidates() {
    return candidates;
  }

  /** Returns how many of the candidates are meant, or {@link #EVERY}. */
  public int count() {
    return count;
  }

  /** Returns an earlier referent whose things are not meant, for "the other lamp". */
  public @Nullable Referent otherThan() {
    return otherThan;
  }

  /** Returns the list in which the first command to be carried out records the things it took. */
  public List<Thing> chosen() {
    return chosen;
  }

  public boolean isPlural() {
    return count == EVERY ? candidates.size() > 1 || phrase.isPlural() : count > 1;
  }

  /** A number gives the total that is wanted, so things that are right already count towards it. */
  public boolean isTotal() {
    Quantity quantity = phrase.quantity();
    boolean isTheOne = count == 1 && quantity.is(Trait.DEFINITE);
    return quantity.count() > 0
        && !quantity.is(Trait.MORE)
        && !quantity.is(Trait.OTHER)
        && !isTheOne;
  }

  public boolean can(Predicate<Thing> test) {
    return candidates.stream().anyMatch(test);
  }

  public boolean overlaps(Referent other) {
    return can(other.candidates::contains);
  }

  public boolean isFixed() {
    return !can(thing -> thing.has(Property.GRABBABLE));
  }

  public boolean isRoom() {
    return can(Thing::isRoom);
  }
}
