package wary.operations.scripts.english;

import java.util.List;
import java.util.function.Consumer;
import wary.operations.scripts.english.words.ActorFinder;
import wary.operations.scripts.english.words.NounLexicon;
import wary.operations.scripts.english.words.PhraseRewriter;
import wary.operations.scripts.english.words.SpellingCorrector;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Tokenizer;
import wary.runtime.home.world.HouseState;

/**
 * Cuts a description into segments, and sorts each word into a part of its segment. The order of
 * the parts is left free, since people write "into the fridge with it" and "tv off" alike.
 */
public final class SegmentReader {

  private final JointReader joints;
  private final RelativeClauseReader relativeClauses;
  private final MarkerReader markers;
  private final VerbReader verbs;
  private final PrepositionReader prepositions;
  private final MentionReader mentions;
  private final LeftoverReader leftovers;

  private SegmentReader(SegmentCursor cursor) {

    joints = new JointReader(cursor);
    relativeClauses = new RelativeClauseReader(cursor);
    verbs = new VerbReader(cursor);
    markers = new MarkerReader(cursor, verbs);
    prepositions = new PrepositionReader(cursor, verbs);
    mentions = new MentionReader(cursor);
    leftovers = new LeftoverReader(cursor, verbs, joints);
  }

  /** Reads a description. Each misspelling that it corrects gets a note. */
  public static List<Segment> read(
      String description, NounLexicon nouns, HouseState house, Consumer<String> notes) {
    List<Token> written =
        new ActorFinder(nouns, description).replace(Tokenizer.tokens(description));
    List<Token> tokens =
        PhraseRewriter.rewrite(new SpellingCorrector(nouns, notes).correct(written));
    SegmentCursor cursor =
        new SegmentCursor(tokens, new NounMatcher(nouns, tokens, description), house);
    SegmentReader reader = new SegmentReader(cursor);
    while (cursor.hasNext()) {
      reader.readNext();
    }
    return cursor.finishedSegments();
  }

  /** The first reader that knows the next words takes them. */
  private void readNext() {
    boolean isRead =
        joints.read()
            || relativeClauses.read()
            || markers.read()
            || verbs.read()
            || prepositions.read()
            || mentions.read();
    if (!isRead) {
      leftovers.read();
    }
  }
}
