package wary.operations.scripts.english;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.Preposition;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/**
 * Some words that name things.
 *
 * @param noun what the words can mean in this house, for the kind {@link Kind#NAMED}
 * @param places where the things are, as in "the bedroom light" or "the mug on the desk"
 * @param state a state that singles the things out, as in "the dirty plates"
 * @param distinction a word that tells such things apart but that Wary cannot see, such as "red"
 */
public record NounPhrase(
    Kind kind,
    String words,
    @Nullable Noun noun,
    Quantity quantity,
    List<Place> places,
    @Nullable ObjectState state,
    String distinction) {
  /** The ways in which words can refer. */
  public enum Kind {
    NAMED,
    /** A thing that some house could hold, and that this one lacks. */
    MISSING,
    /** No thing at all, such as "a hurry" or "my sister". */
    ABSTRACT,
    /** Things of any class: "everything" or "three items". */
    ANYTHING,
    IT,
    THEM,
    THERE,
    /** Things of the class that was named last: "the other one" or "two more". */
    ONE,
    FORMER,
    LATTER,
    /** Things that a list is about to name. */
    FOLLOWING
  }

  /** A preposition with its object. */
  public record Place(Preposition preposition, NounPhrase object) {
    public boolean isGoal() {
      return preposition.isGoal();
    }

    public boolean isSource() {
      return preposition.isSource();
    }
  }

  /** This stands for an object that is left out, as in "find the mug and wash". */
  public static final NounPhrase UNSAID = of(Kind.IT, "");

  public static NounPhrase of(Kind kind, String words) {
    return new NounPhrase(kind, words, null, Quantity.UNSAID, List.of(), null, "");
  }

  public static NounPhrase named(String words, Noun noun) {
    return new NounPhrase(Kind.NAMED, words, noun, Quantity.UNSAID, List.of(), null, "");
  }

  public NounPhrase at(Place place) {
    return at(List.of(place));
  }

  public NounPhrase at(List<Place> more) {
    List<Place> all = Stream.concat(places.stream(), more.stream()).toList();
    return new NounPhrase(kind, words, noun, quantity, all, state, distinction);
  }

  public NounPhrase anywhere() {
    return new NounPhrase(kind, words, noun, quantity, List.of(), state, distinction);
  }

  public NounPhrase with(Quantity other) {
    return new NounPhrase(kind, words, noun, other, places, state, distinction);
  }

  NounPhrase in(ObjectState other) {
    return new NounPhrase(kind, words, noun, quantity, places, other, distinction);
  }

  /** Returns whether some thing that the noun can mean passes the test. A pronoun passes none. */
  public boolean canBe(Predicate<Thing> test) {
    return noun != null && noun.things().anyMatch(test);
  }

  public boolean canHave(Property property) {
    return canBe(thing -> thing.has(property));
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  public boolean isRoom() {
    return noun != null && noun.isRoom();
  }

  public boolean isFurniture() {
    return noun != null && noun.isFurniture();
  }

  public boolean isPlural() {
    return noun != null && noun.plural();
  }

  public boolean isCategory() {
    return noun != null && noun.isCategory();
  }

  public boolean isPronoun() {
    return kind == Kind.IT || kind == Kind.THEM || kind == Kind.THERE;
  }

  public boolean isConcrete() {
    return kind == Kind.NAMED || kind == Kind.MISSING;
  }
}
