package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.LIGHT_VERBS;
import static wary.operations.scripts.english.words.WordClasses.PARTICLES;

import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.english.words.WordClasses;
import wary.operations.scripts.english.words.WordNet;

/** Reads a word that no other reader took: a particle, a filler or an unknown word. */
final class LeftoverReader {
  /** These adverbs would change what is asked, so they are not passed over like "gently". */
  private static final String TELLING_ADVERBS =
      "halfway|half|partly|partially|slightly|almost|nearly|repeatedly|alternately|daily|hourly"
          + "|nightly|weekly|tomorrow|later|yesterday|earlier|outside|outdoors|upstairs|downstairs"
          + "|respectively|backwards|hardly|barely";

  /** A word this short that is not English is chat, such as "rn". */
  private static final int MAX_CHAT_WORD = 3;

  private final WordNet wordNet = WordNet.get();
  private final SegmentCursor cursor;
  private final VerbReader verbs;
  private final JointReader joints;

  LeftoverReader(SegmentCursor cursor, VerbReader verbs, JointReader joints) {
    this.cursor = cursor;
    this.verbs = verbs;
    this.joints = joints;
  }

  void read() {
    Token token = cursor.token(0);
    if (token.is(PARTICLES)) {
      cursor.segment().particles.add(token.is("inside") ? "in" : token.text());
    } else if (token.is("by") && cursor.token(1).form() == Form.PROGRESSIVE) {
      // In "help me by closing the door", the second part spells out the first.
      joints.join(Marker.COLON);
    } else if (!isFiller(token)) {
      addUnknown(token);
    }
    cursor.take(1);
  }

  private boolean isFiller(Token token) {
    boolean isEmphaticDo = token.is("do") && (verbs.isVerb(1) || cursor.token(1).is("HAVE|PLEASE"));
    boolean isMannerAdverb =
        token.text().endsWith("ly") && wordNet.isAdverb(token.text()) && !token.is(TELLING_ADVERBS);
    return token.is("me|here|that|which|like|the|a|your|does") || isEmphaticDo || isMannerAdverb;
  }

  private void addUnknown(Token token) {
    Segment segment = cursor.segment();
    boolean objectFollows = cursor.token(1).is(PARTICLES + "|me") || cursor.phrase(1).isPresent();
    boolean isMainVerb =
        awaitsItsVerb(segment)
            && !wordNet.verbLemmas(token.text()).isEmpty()
            && (objectFollows || wordNet.isMostlyVerb(token.text()));
    segment.beginsWithUnknownVerb |= isMainVerb;
    boolean isChatter = !objectFollows && followsAWholeRequest();
    if (isMainVerb || qualifiesTheRequest(token) || (isVerbOrForeign(token) && !isChatter)) {
      segment.addUnaccounted(token);
    } else {
      segment.unknown.add(token);
    }
  }

  private static boolean awaitsItsVerb(Segment segment) {
    return segment.unknown.isEmpty()
        && segment.object == null
        && !segment.has(Marker.BE)
        && (segment.verb == null || segment.verbIs(LIGHT_VERBS));
  }

  /** In "towels on the bed please gotta run", the request is whole before the chatter begins. */
  private boolean followsAWholeRequest() {
    Segment segment = cursor.segment();
    return segment.object != null
        && !segment.places.isEmpty()
        && cursor.token(-1).is("WANT|PLEASE|MAY");
  }

  private static boolean qualifiesTheRequest(Token token) {
    return token.marker() == Marker.NUMBER || token.is(TELLING_ADVERBS + "|under|behind|than");
  }

  private boolean isVerbOrForeign(Token token) {
    String word = token.text();
    boolean isVerb = wordNet.isMostlyVerb(word) && !wordNet.isAdjective(word);
    boolean isForeign =
        !wordNet.isWord(word)
            && !WordClasses.isFunctionWord(token)
            && word.length() > MAX_CHAT_WORD;
    return isVerb || isForeign;
  }
}
