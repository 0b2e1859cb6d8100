package wary.operations.scripts.english;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.Token;
import wary.runtime.home.world.ObjectState;

/** Holds what has been read of one noun phrase so far. */
final class PhraseDraft {
  final int start;
  final List<Place> places = new ArrayList<>();

  /** The index of the next token to read. */
  int at;

  Quantity quantity = Quantity.UNSAID;
  @Nullable ObjectState state;
  String distinction = "";

  private final NounMatcher nouns;

  PhraseDraft(NounMatcher nouns, int start) {
    this.nouns = nouns;
    this.start = start;
    at = start;
  }

  Token token(int offset) {
    return nouns.token(at + offset);
  }

  Token firstToken() {
    return nouns.token(start);
  }

  boolean hasWords() {
    return at > start;
  }

  void add(Trait trait) {
    quantity = quantity.with(trait);
  }

  ParsedPhrase finish(Kind kind) {
    return finish(kind, null);
  }

  ParsedPhrase finish(Kind kind, @Nullable Noun noun) {
    // The "one" of "every one" is no count.
    boolean isEveryOne = quantity.is(Trait.ALL) && quantity.count() == 1;
    Quantity meant = isEveryOne ? new Quantity(0, quantity.traits()) : quantity;
    return new ParsedPhrase(
        new NounPhrase(
            kind, nouns.written(start, at), noun, meant, List.copyOf(places), state, distinction),
        at);
  }
}
