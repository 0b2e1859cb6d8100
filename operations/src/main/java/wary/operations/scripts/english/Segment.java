package wary.operations.scripts.english;

import static java.util.Objects.requireNonNull;
import static wary.operations.scripts.english.words.WordClasses.LIGHT_VERBS;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.runtime.text.Span;

/** The words from one joining word or mark to the next, sorted by the part that they play. */
public final class Segment {
  /** The words and marks that join it to the segment before, and the markers within it. */
  final Set<Marker> markers = EnumSet.noneOf(Marker.class);

  final List<NounPhrase.Place> places = new ArrayList<>();
  final Set<String> particles = new LinkedHashSet<>();
  final List<Token> unknown = new ArrayList<>();
  final List<Token> unaccounted = new ArrayList<>();
  final List<NounPhrase> otherMentions = new ArrayList<>();
  @Nullable Token verb;
  @Nullable Token lightVerb;
  @Nullable NounPhrase object;
  @Nullable Span span;
  boolean objectComesFirst;
  boolean beginsWithUnknownVerb;
  boolean beginsWithHave;
  int times = 1;
  int position;
  int placesBeforeVerb;

  public boolean has(Marker... any) {
    return Stream.of(any).anyMatch(markers::contains);
  }

  public @Nullable Token verb() {
    return verb;
  }

  /**
   * Returns whether the main verb follows one of these, as "open" follows "keep" in "keep it open".
   */
  public boolean isUnder(String verbs) {
    return lightVerb != null && lightVerb.isFormOf(verbs);
  }

  /** Returns the thing that is spoken of, also where it is the grammatical subject. */
  public @Nullable NounPhrase object() {
    return object;
  }

  public boolean objectComesFirst() {
    return objectComesFirst;
  }

  public List<NounPhrase.Place> places() {
    return Collections.unmodifiableList(places);
  }

  public Set<String> particles() {
    return Collections.unmodifiableSet(particles);
  }

  /** Returns the words that play no part that Wary knows. */
  public List<Token> unknown() {
    return Collections.unmodifiableList(unknown);
  }

  /**
   * Returns those of the unknown words that could change what is asked, such as a verb or a time.
   */
  public List<Token> unaccounted() {
    return Collections.unmodifiableList(unaccounted);
  }

  /** Returns whether it is like "have the fridge closed", and unlike "the milk has gone off". */
  public boolean beginsWithHave() {
    return beginsWithHave;
  }

  /**
   * Returns whether its verb only leads up to an unknown one, as "go" does in "go feed the cat".
   */
  public boolean isLeadIn() {
    return verbIs(LIGHT_VERBS);
  }

  public boolean beginsWithUnknownVerb() {
    return beginsWithUnknownVerb;
  }

  /** Returns the things that are neither its object nor a place. */
  public List<NounPhrase> otherMentions() {
    return Collections.unmodifiableList(otherMentions);
  }

  /** Returns every noun phrase in it, the object first. */
  public Stream<NounPhrase> mentions() {
    return Streams.concat(
        Stream.ofNullable(object),
        otherMentions.stream(),
        places.stream().map(NounPhrase.Place::object));
  }

  public int times() {
    return times;
  }

  /** Returns its number in a list, or 0. */
  public int position() {
    return position;
  }

  public Span span() {
    return requireNonNull(span);
  }

  public boolean hasSubject() {
    return has(Marker.SPEAKER, Marker.LISTENER, Marker.THIRD_PERSON);
  }

  boolean isEmpty() {
    return verb == null
        && object == null
        && places.isEmpty()
        && particles.isEmpty()
        && unknown.isEmpty();
  }

  boolean verbIs(String lemmas) {
    return verb != null && verb.isFormOf(lemmas);
  }

  boolean hasComplement() {
    return object != null || !places.isEmpty();
  }

  void addUnaccounted(Token word) {
    unknown.add(word);
    unaccounted.add(word);
  }

  void cover(Token token) {
    span = new Span(span == null ? token.span().start() : span.start(), token.span().end());
  }
}
