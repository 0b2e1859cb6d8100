package wary.operations.scripts.english.words;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.Exc;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/** Answers questions about English words from WordNet, which is loaded on first use. */
public final class WordNet {
  private static final Supplier<WordNet> SHARED = Suppliers.memoize(WordNet::new);
  private static final int MAX_REMEMBERED = 20_000;
  private static final Set<String> THINGS = Set.of("noun.artifact", "noun.food");
  private static final Set<String> MENTAL =
      Set.of("verb.cognition", "verb.emotion", "verb.perception", "verb.stative");
  private static final Set<String> HANDLING =
      Set.of(
          "verb.change",
          "verb.creation",
          "verb.contact",
          "verb.consumption",
          "verb.body",
          "verb.weather");
  private static final Set<String> OTHER_MATTER =
      Set.of("noun.animal", "noun.plant", "noun.substance", "noun.body");

  /**
   * One meaning of a word.
   *
   * @param field WordNet's broad class, such as noun.food
   * @param broader the ids of all more general meanings, for a thing that is made or eaten
   */
  record Sense(long id, String field, Set<Long> broader) {
    boolean isMadeOrEaten() {
      return THINGS.contains(field);
    }
  }

  /** A word's base forms in one part of speech, how often they are used so, and their meanings. */
  private record Entry(List<String> lemmas, int uses, List<Sense> senses) {}

  private record Key(String word, POS part) {}

  private final Dictionary dictionary;
  private final LoadingCache<Key, Entry> entries =
      CacheBuilder.newBuilder().maximumSize(MAX_REMEMBERED).build(CacheLoader.from(this::lookUp));

  private WordNet() {
    try {
      dictionary = Dictionary.getDefaultResourceInstance();
    } catch (JWNLException e) {
      throw new IllegalStateException("the bundled WordNet cannot be loaded", e);
    }
  }

  public static WordNet get() {
    return SHARED.get();
  }

  public boolean isWord(String word) {
    return POS.getAllPOS().stream().anyMatch(part -> !entry(word, part).lemmas.isEmpty());
  }

  public List<String> verbLemmas(String word) {
    return entry(word, POS.VERB).lemmas;
  }

  List<String> nounLemmas(String word) {
    return entry(word, POS.NOUN).lemmas;
  }

  public boolean isNoun(String word) {
    return !nounLemmas(word).isEmpty();
  }

  public boolean isAdjective(String word) {
    return !entry(word, POS.ADJECTIVE).lemmas.isEmpty();
  }

  public boolean isAdverb(String word) {
    return !entry(word, POS.ADVERB).lemmas.isEmpty();
  }

  /** Returns whether WordNet's tagged texts use the word more as a verb than in any other way. */
  public boolean isMostlyVerb(String word) {
    int others = Math.max(entry(word, POS.NOUN).uses, entry(word, POS.ADJECTIVE).uses);
    return !verbLemmas(word).isEmpty()
        && entry(word, POS.VERB).uses >= Math.max(others, entry(word, POS.ADVERB).uses);
  }

  public boolean isMostlyNoun(String word) {
    return !nounLemmas(word).isEmpty()
        && POS.getAllPOS().stream()
            .allMatch(part -> entry(word, part).uses <= entry(word, POS.NOUN).uses);
  }

  /**
   * Returns whether a verb is mostly one of thinking, feeling, sensing or being, which no step
   * shows.
   */
  public boolean isMentalVerb(String verb) {
    return entry(verb, POS.VERB).senses.stream()
        .limit(1)
        .anyMatch(sense -> MENTAL.contains(sense.field));
  }

  /** Returns whether a verb is often one of changing, making, touching or eating a thing. */
  public boolean isVerbOfHandling(String verb) {
    return entry(verb, POS.VERB).senses.stream()
        .limit(2)
        .anyMatch(sense -> HANDLING.contains(sense.field));
  }

  public boolean isVerbOfMotion(String verb) {
    return entry(verb, POS.VERB).senses.stream()
        .limit(2)
        .anyMatch(sense -> sense.field.equals("verb.motion"));
  }

  /** Returns a noun's meanings, the commonest first. */
  List<Sense> senses(String noun) {
    return entry(noun, POS.NOUN).senses;
  }

  /** Returns whether one of a noun's commonest meanings is something that a house could hold. */
  public boolean isConcrete(String noun, int commonest) {
    return senses(noun).stream()
        .limit(commonest)
        .anyMatch(sense -> sense.isMadeOrEaten() || OTHER_MATTER.contains(sense.field));
  }

  public boolean isTime(String noun) {
    return isInField(noun, "noun.time");
  }

  public boolean isPerson(String noun) {
    return isInField(noun, "noun.person");
  }

  boolean isInField(String noun, String field) {
    return senses(noun).stream().limit(1).anyMatch(sense -> sense.field.equals(field));
  }

  /** Returns whether two words are forms of one word, or share a meaning as nouns. */
  public boolean areSynonyms(String one, String other) {
    return one.equals(other)
        || !Collections.disjoint(verbLemmas(one), verbLemmas(other))
        || !Collections.disjoint(senses(one), senses(other));
  }

  private Entry entry(String word, POS part) {
    return entries.getUnchecked(new Key(word, part));
  }

  /**
   * The library's own processor would also take a phrase apart, and answer for one of its words.
   */
  private synchronized Entry lookUp(Key key) {
    try {
      Set<String> forms = new LinkedHashSet<>(List.of(key.word));
      Exc irregular = dictionary.getException(key.part, key.word);
      if (irregular != null) {
        forms.addAll(irregular.getExceptions());
      }
      if (key.word.matches("[a-z]{3,30}")) {
        forms.addAll(dictionary.getMorphologicalProcessor().lookupAllBaseForms(key.part, key.word));
      }
      List<String> lemmas = new ArrayList<>();
      List<Sense> senses = new ArrayList<>();
      int uses = 0;
      for (String form : forms) {
        IndexWord found = dictionary.getIndexWord(key.part, form);
        if (found != null) {
          lemmas.add(form);
          uses += uses(found);
          for (Synset synset : found.getSenses()) {
            senses.add(sense(synset));
          }
        }
      }
      return new Entry(lemmas, uses, senses);
    } catch (JWNLException e) {
      throw new IllegalStateException("the bundled WordNet is damaged", e);
    }
  }

  private static int uses(IndexWord word) {
    return word.getSenses().stream()
        .flatMap(synset -> synset.getWords().stream())
        .filter(each -> each.getLemma().equals(word.getLemma()))
        .mapToInt(Word::getUseCount)
        .sum();
  }

  private static Sense sense(Synset synset) throws JWNLException {
    Set<Long> broader = new HashSet<>();
    Deque<Synset> open =
        new ArrayDeque<>(THINGS.contains(synset.getLexFileName()) ? List.of(synset) : List.of());
    while (!open.isEmpty()) {
      for (Pointer pointer : open.pop().getPointers(PointerType.HYPERNYM)) {
        if (broader.add(pointer.getTargetOffset())) {
          open.push(pointer.getTargetSynset());
        }
      }
    }
    return new Sense(synset.getOffset(), synset.getLexFileName(), broader);
  }
}
