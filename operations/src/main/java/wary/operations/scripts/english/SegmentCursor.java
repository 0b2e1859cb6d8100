package wary.operations.scripts.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.runtime.home.world.HouseState;

/** Holds a position in the tokens, and the segment being filled. Offsets count from there. */
final class SegmentCursor {
  private final List<Token> tokens;
  private final NounMatcher nouns;
  private final HouseState house;
  private final List<Segment> finished = new ArrayList<>();
  private Segment segment = new Segment();
  private int at;

  SegmentCursor(List<Token> tokens, NounMatcher nouns, HouseState house) {
    this.tokens = tokens;
    this.nouns = nouns;
    this.house = house;
    segment.markers.add(Marker.STOP);
  }

  boolean hasNext() {
    return at < tokens.size();
  }

  boolean isAtStart() {
    return at == 0;
  }

  /** An offset beyond either end gives the token at that end. */
  Token token(int offset) {
    return tokens.get(Math.max(0, Math.min(at + offset, tokens.size() - 1)));
  }

  Optional<ParsedPhrase> phrase(int offset) {
    return NounPhraseReader.read(nouns, house, at + offset);
  }

  /** Returns how many tokens name a thing of the house, which may be none. */
  int nounLength(int offset) {
    int start = at + offset;
    return nouns
        .match(start)
        .filter(match -> !match.noun().isCategory())
        .map(match -> match.end() - start)
        .orElse(0);
  }

  Token lastToken(ParsedPhrase phrase) {
    return tokens.get(phrase.end() - 1);
  }

  boolean isOneWord(ParsedPhrase phrase) {
    return phrase.end() == at + 1;
  }

  /** Moves on, and counts the tokens among the segment's words. */
  void take(int count) {
    tokens.subList(at, at + count).forEach(segment::cover);
    at += count;
  }

  void takeThrough(ParsedPhrase phrase) {
    take(phrase.end() - at);
  }

  /** Moves past a token that is not quoted as one of the segment's words. */
  void skip() {
    at++;
  }

  Segment segment() {
    return segment;
  }

  List<Segment> finishedSegments() {
    return finished;
  }

  void startSegment() {
    finished.add(segment);
    segment = new Segment();
  }

  void startSegmentUnlessEmpty() {
    if (!segment.isEmpty()) {
      startSegment();
    }
  }

  void discardSegment() {
    segment = new Segment();
  }
}
