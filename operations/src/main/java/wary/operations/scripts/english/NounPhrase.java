package wary.operations.scripts.english;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
  public record Place(Preposition preposition, NounPhrase object) {}

  public static NounPhrase of(Kind kind, String words) {
    return new NounPhrase(kind, words, null, Quantity.UNSAID, List.of(), null, "");
  }

  public static NounPhrase named(String words, Noun noun) {
    return new NounPhrase(Kind.NAMED, words, noun, Quantity.UNSAID, List.of(), null, "");
  }

  public NounPhrase at(Place place) {
    return new NounPhrase(
        kind,
        words,
        noun,
        quantity,
        Stream.concat(places.stream(), Stream.of(place)).toList(),
        state,
        distinction);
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

  public boolean isRoom() {
    return noun != null && noun.readings().get(0).get(0).isRoom();
  }

  /** Returns whether it names furniture that things are put in or on. */
  public boolean isFurniture() {
    return noun != null
        && noun.readings().get(0).stream()
            .allMatch(
                thing ->
                    !thing.has(Property.GRABBABLE)
                        && (thing.has(Property.SURFACES)
                            || thing.has(Property.CONTAINERS)
                            || thing.has(Property.RECIPIENT)));
  }

  public boolean isPronoun() {
    return kind == Kind.IT || kind == Kind.THEM || kind == Kind.THERE;
  }

  public boolean isConcrete() {
    return kind == Kind.NAMED || kind == Kind.MISSING;
  }
}
