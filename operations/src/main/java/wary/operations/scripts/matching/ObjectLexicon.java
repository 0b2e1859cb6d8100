package wary.operations.scripts.matching;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.world.ClassAliases;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.text.Spelling;

/** Finds the house's objects in a clause: by name, by alias, by part of a name, then by meaning. */
public final class ObjectLexicon {
  /** A reading has this certainty when the words spell the class or one of its aliases. */
  static final double CERTAIN = 1;

  private static final double PART_OF_NAME = 0.8;
  private static final double MIN_SIMILARITY = 0.62;
  private static final int MAX_NAME_WORDS = 3;
  private static final int MIN_PART_LENGTH = 4;
  private static final int MAX_READINGS = 4;

  /** A class that some words may mean. */
  record Reading(String className, double certainty) {}

  /** A range of words. A pronoun, or a noun that fits nothing, has no readings. */
  record Noun(int start, int end, List<Reading> readings, boolean pronoun) {}

  private final TextSimilarity similarity;
  private final List<String> classes;
  private final SetMultimap<String, String> classesByName = LinkedHashMultimap.create();
  private final SetMultimap<String, String> bySpelling = LinkedHashMultimap.create();
  private final SetMultimap<String, String> byStem = LinkedHashMultimap.create();

  public ObjectLexicon(House house, TextSimilarity similarity) {
    this.similarity = similarity;
    classes = classesOf(house);
    Map<String, String> squeezed = new HashMap<>();
    for (String name : classes) {
      squeezed.putIfAbsent(Spelling.normalize(name), name);
      index(name, name);
    }
    for (String name : ClassAliases.names()) {
      ClassAliases.of(name).stream()
          .map(alias -> squeezed.get(Spelling.normalize(alias)))
          .filter(Objects::nonNull)
          .forEach(found -> index(name, found));
    }
    // A house in the older naming has "television" where people say "tv".
    classes.forEach(name -> ClassAliases.of(name).forEach(alias -> index(alias, name)));
    // It has no "groceries" either, but a class that stands for the same things.
    for (String name : ClassAliases.names()) {
      if (!bySpelling.containsKey(Spelling.normalize(name))) {
        ToLongFunction<String> shared =
            other ->
                ClassAliases.of(other).stream().filter(ClassAliases.of(name)::contains).count();
        classes.stream()
            .filter(other -> shared.applyAsLong(other) > 0)
            .max(Comparator.comparingLong(shared))
            .ifPresent(other -> index(name, other));
      }
    }
  }

  /** Returns the classes that a step can name, which are all but the character's. */
  public static List<String> classesOf(House house) {
    return house.classNames().stream()
        .filter(name -> !name.equals(HouseBuilder.CHARACTER))
        .toList();
  }

  List<String> classes() {
    return classes;
  }

  /** Returns every class that some word of a text may mean. */
  public List<String> classesMeantBy(String text) {
    return nouns(Vocabulary.words(text), at -> true).stream()
        .flatMap(noun -> noun.readings().stream())
        .map(Reading::className)
        .distinct()
        .toList();
  }

  /** Returns the nouns among the words at the positions that are free. */
  List<Noun> nouns(List<String> words, IntPredicate free) {
    List<Noun> nouns = new ArrayList<>();
    int at = 0;
    while (at < words.size()) {
      Noun noun = free.test(at) ? nounAt(words, at, free) : null;
      if (noun != null) {
        nouns.add(noun);
      }
      at = noun == null ? at + 1 : noun.end();
    }
    return nouns;
  }

  private @Nullable Noun nounAt(List<String> words, int start, IntPredicate free) {
    String word = words.get(start);
    if (Vocabulary.PRONOUNS.contains(word)) {
      return new Noun(start, start + 1, List.of(), true);
    }
    if (Vocabulary.isFiller(word)) {
      return null;
    }
    for (int end = Math.min(words.size(), start + MAX_NAME_WORDS); end > start; end--) {
      String spelt = String.join("", words.subList(start, end));
      Set<String> named =
          bySpelling.containsKey(spelt)
              ? bySpelling.get(spelt)
              : byStem.get(Vocabulary.stem(spelt));
      if (!named.isEmpty() && IntStream.range(start, end).allMatch(free)) {
        // The named thing may not suit the action, as a fixed water cooler does not suit drinking.
        Stream<Reading> exact = named.stream().map(name -> new Reading(name, CERTAIN));
        return new Noun(start, end, best(Stream.concat(exact, byPart(spelt))), false);
      }
    }
    return new Noun(start, start + 1, best(Stream.concat(byPart(word), byMeaning(word))), false);
  }

  private Stream<Reading> byPart(String word) {
    String singular = word.replaceFirst("s$", "");
    return classes.stream()
        .filter(
            name ->
                singular.length() >= MIN_PART_LENGTH
                    && (name.endsWith(singular) || name.startsWith(singular)))
        .map(name -> new Reading(name, PART_OF_NAME));
  }

  private Stream<Reading> byMeaning(String word) {
    return classesByName.keySet().stream()
        .map(
            name ->
                new Reading(
                    classesByName.get(name).iterator().next(), similarity.between(word, name)))
        .filter(reading -> reading.certainty() >= MIN_SIMILARITY);
  }

  private static List<Reading> best(Stream<Reading> readings) {
    Map<String, Reading> best = new LinkedHashMap<>();
    readings
        .sorted(Comparator.comparingDouble(Reading::certainty).reversed())
        .forEach(reading -> best.putIfAbsent(reading.className(), reading));
    return best.values().stream().limit(MAX_READINGS).toList();
  }

  private void index(String name, String className) {
    String spelt = Spelling.normalize(name);
    classesByName.put(name.replace('_', ' '), className);
    bySpelling.put(spelt, className);
    byStem.put(Vocabulary.stem(spelt), className);
  }
}
