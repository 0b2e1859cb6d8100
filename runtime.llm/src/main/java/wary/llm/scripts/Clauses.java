package wary.llm.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a description, or a model's list of steps, into clauses of one action each. */
final class Clauses {
  private static final Pattern PUNCTUATION = Pattern.compile("[.,;:!?\\r\\n\u2192]|->");

  private final Phrasebook phrasebook;
  private final List<List<String>> clauses = new ArrayList<>();

  private Clauses(Phrasebook phrasebook) {
    this.phrasebook = phrasebook;
  }

  static List<List<String>> split(String text, Phrasebook phrasebook) {
    Clauses splitter = new Clauses(phrasebook);
    PUNCTUATION.splitAsStream(text).map(Vocabulary::words).forEach(splitter::splitAtConjunctions);
    return splitter.clauses;
  }

  /** Leaves out fences, and what a model says to introduce its list. */
  static String withoutPreamble(String reply) {
    return reply.replaceAll("(?m)^\\h*```.*$", "").replaceAll("(?m)^[^,:\\r\\n]*+:|^.*:\\h*$", "");
  }

  private void splitAtConjunctions(List<String> words) {
    int start = 0;
    for (int at = 0; at < words.size(); at++) {
      if (Vocabulary.CONJUNCTIONS.contains(words.get(at))) {
        add(words.subList(start, at));
        start = at + 1;
      } else if (beginsPurpose(words, at)) {
        // In "go to grab the mug" the going is no step of its own.
        List<String> before = words.subList(start, at);
        if (before.stream().filter(word -> !Vocabulary.isFiller(word)).count() > 1) {
          add(before);
        }
        start = at + 1;
      }
    }
    add(words.subList(start, words.size()));
  }

  /** As in "walk to the sofa to watch tv", but not "do not forget to ..." or "never try to ...". */
  private boolean beginsPurpose(List<String> words, int at) {
    return words.get(at).equals("to")
        && at + 1 < words.size()
        && !phrasebook.startingWith(words.get(at + 1)).isEmpty()
        && words.subList(0, at).stream().noneMatch(Vocabulary.NEGATIONS::contains);
  }

  private void add(List<String> words) {
    if (!words.stream().allMatch(Vocabulary::isFiller)) {
      clauses.add(words);
    }
  }
}
