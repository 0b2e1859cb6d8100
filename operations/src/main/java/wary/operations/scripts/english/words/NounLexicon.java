package wary.operations.scripts.english.words;

import static wary.operations.scripts.english.words.WordClasses.TIMES_OF_DAY;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.world.ClassAliases;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.text.Spelling;

/**
 * Finds the things that a noun means in one house. It goes by the class's own name, by everyday
 * names, by VirtualHome's aliases, by the last word of a name, and last by WordNet.
 */
public final class NounLexicon {
  private static final int MIN_PART_LENGTH = 3;
  private static final int MAX_CLASS_SENSES = 3;
  private static final ListMultimap<String, List<String>> EVERYDAY = ArrayListMultimap.create();
  private static final Set<String> EVERYDAY_WORDS = new LinkedHashSet<>();
  private static final Map<String, List<String>> ALIASES = new HashMap<>();

  static {
    for (WordTable.Row row : WordTable.read("nouns.txt")) {
      EVERYDAY.put(String.join("", row.phrase()), row.key());
      EVERYDAY_WORDS.addAll(row.phrase());
    }
    ClassAliases.names()
        .forEach(name -> ALIASES.put(Spelling.normalize(name), ClassAliases.of(name)));
  }

  private final WordNet wordNet = WordNet.get();
  private final House house;
  private final ListMultimap<String, Thing> byName = LinkedListMultimap.create();
  private final ListMultimap<String, Thing> byLastWord = ArrayListMultimap.create();
  private final Map<String, List<String>> wordsOfClass = new LinkedHashMap<>();
  private final Map<String, Optional<Noun>> found = new HashMap<>();

  public NounLexicon(House house) {
    this.house = house;
    for (Thing thing : house.things()) {
      if (!thing.equals(house.character())) {
        byName.put(Spelling.normalize(thing.className()), thing);
        List<String> words = wordsOfClass.computeIfAbsent(thing.className(), this::split);
        if (words.size() > 1) {
          byLastWord.put(words.get(words.size() - 1), thing);
        }
      }
    }
  }

  /** Returns the words that this house's things are called by. */
  Stream<String> words() {
    return Streams.concat(
            byName.keySet().stream(),
            wordsOfClass.values().stream().flatMap(List::stream),
            EVERYDAY_WORDS.stream())
        .filter(word -> !word.isEmpty());
  }

  public Optional<Noun> find(List<String> words) {
    return found.computeIfAbsent(String.join(" ", words), phrase -> lookUp(words));
  }

  /** Returns whether the words are the name of furniture or a thing that other houses have. */
  public boolean isLacking(List<String> words) {
    String name = String.join("", inSingular(words));
    boolean inWordNet =
        wordNet.isConcrete(String.join(" ", words), 1)
            && find(words.subList(1, words.size())).filter(Noun::isGuessed).isPresent();
    return find(words).isEmpty()
        && (inWordNet
            || EVERYDAY.containsKey(name)
            || EVERYDAY.values().stream().anyMatch(classes -> classes.contains(name)));
  }

  private Optional<Noun> lookUp(List<String> words) {
    if (words.size() == 1 && words.get(0).matches(TIMES_OF_DAY)) {
      return Optional.empty();
    }
    Set<String> spellings = spellings(words);
    List<List<Thing>> readings = namedReadings(spellings);
    List<Thing> family =
        spellings.stream()
            .flatMap(
                each -> Stream.concat(byName.get(each).stream(), byLastWord.get(each).stream()))
            .toList();
    boolean isGuessed = readings.isEmpty();
    boolean isCategory =
        spellings.stream()
            .flatMap(each -> EVERYDAY.get(each).stream())
            .anyMatch(classes -> classes.get(0).equals("any"));
    if (!family.isEmpty()) {
      readings.add(family);
    }
    if (readings.isEmpty()) {
      String phrase = String.join(" ", inSingular(words));
      List<Thing> synonyms = byMeaning(phrase, false);
      isCategory = synonyms.isEmpty();
      readings.add(isCategory ? byMeaning(phrase, true) : synonyms);
    }
    boolean isPlural =
        isPlural(words.get(words.size() - 1)) || (words.contains("of") && isPlural(words.get(0)));
    return readings.get(0).isEmpty()
        ? Optional.empty()
        : Optional.of(new Noun(readings, family, isPlural, isCategory, isGuessed));
  }

  /** Returns the words as a class's name would spell them, as they stand and in the singular. */
  private Set<String> spellings(List<String> words) {
    Set<String> spellings =
        new LinkedHashSet<>(List.of(String.join("", words), String.join("", inSingular(words))));
    if (words.size() == 3 && words.get(1).matches("of|for")) {
      // In "glasses of water", the first word bears the plural.
      spellings.add(singular(words.get(0)) + words.get(1) + words.get(2));
    }
    return spellings;
  }

  /** Returns the things by their own and everyday names, and then by plural names and aliases. */
  private List<List<Thing>> namedReadings(Set<String> spellings) {
    List<List<Thing>> readings = new ArrayList<>();
    for (String spelling : spellings) {
      readings.add(byName.get(spelling));
      for (List<String> classes : EVERYDAY.get(spelling)) {
        readings.add(classes.stream().flatMap(this::ofClassOrProperty).distinct().toList());
      }
    }
    for (String spelling : spellings) {
      readings.add(byName.get(spelling + "s"));
      if (!byName.containsKey(spelling)) {
        List<String> aliases = ALIASES.getOrDefault(spelling, List.of());
        readings.add(aliases.stream().flatMap(this::ofClassOrProperty).toList());
      }
    }
    readings.removeIf(List::isEmpty);
    return readings;
  }

  private List<String> inSingular(List<String> words) {
    List<String> changed = new ArrayList<>(words);
    int last = words.size() - 1;
    changed.set(last, singular(words.get(last)));
    return changed;
  }

  private boolean isPlural(String word) {
    return !singular(word).equals(word);
  }

  /** Returns the singular of a word, also of one that WordNet lacks, such as "wineglasses". */
  public String singular(String word) {
    if (!word.endsWith("s") || word.endsWith("ss") || word.length() <= 2) {
      return word;
    }
    Stream<String> stripped =
        Stream.of(
            word.replaceFirst("s$", ""),
            word.replaceFirst("es$", ""),
            word.replaceFirst("ves$", "fe"));
    return Stream.concat(
            stripped.filter(
                each ->
                    byName.containsKey(each)
                        || byLastWord.containsKey(each)
                        || EVERYDAY.containsKey(each)),
            wordNet.nounLemmas(word).stream())
        .filter(each -> !each.equals(word))
        .findFirst()
        .orElse(word);
  }

  private Stream<Thing> ofClassOrProperty(String name) {
    Optional<Property> property =
        LowerCaseEnum.parse(Property.values(), name.replaceFirst("^@", ""))
            .filter(any -> name.startsWith("@"));
    return property.isPresent()
        ? house.things().stream().filter(thing -> thing.has(property.get()))
        : byName.get(Spelling.normalize(name)).stream();
  }

  /** Only the noun's commonest meaning counts, since a "can" is otherwise also a toilet. */
  private List<Thing> byMeaning(String noun, boolean asCategory) {
    WordNet.Sense meant =
        wordNet.senses(noun).stream()
            .limit(MAX_CLASS_SENSES)
            .filter(WordNet.Sense::isMadeOrEaten)
            .findFirst()
            .orElse(null);
    if (meant == null) {
      return List.of();
    }
    Predicate<WordNet.Sense> fits =
        sense -> asCategory ? sense.broader().contains(meant.id()) : sense.id() == meant.id();
    return wordsOfClass.entrySet().stream()
        .filter(each -> senses(each.getValue()).anyMatch(fits))
        .flatMap(each -> byName.get(Spelling.normalize(each.getKey())).stream())
        .filter(thing -> !asCategory || !(thing.isRoom() || Furniture.isPartOfTheRoom(thing)))
        .toList();
  }

  private Stream<WordNet.Sense> senses(List<String> wordsOfName) {
    List<WordNet.Sense> whole = wordNet.senses(String.join(" ", wordsOfName));
    return (whole.isEmpty() ? wordNet.senses(wordsOfName.get(wordsOfName.size() - 1)) : whole)
        .stream().filter(WordNet.Sense::isMadeOrEaten).limit(whole.isEmpty() ? 1 : 2);
  }

  /**
   * Cuts a name such as "cutleryfork" into its words. A word of its own, such as "pancake", stays.
   */
  private List<String> split(String className) {
    if (className.contains("_")) {
      return Splitter.on('_').splitToList(className);
    }
    if (wordNet.nounLemmas(className).isEmpty()) {
      for (int at = className.length() - MIN_PART_LENGTH; at >= 2; at--) {
        String last = className.substring(at);
        if (wordNet.isWord(className.substring(0, at)) && !wordNet.nounLemmas(last).isEmpty()) {
          return List.of(className.substring(0, at), last);
        }
      }
    }
    return List.of(className);
  }
}
