package wary.operations.scripts.examples;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.operations.scripts.matching.TextSimilarity;
import wary.operations.scripts.matching.Vocabulary;
import wary.runtime.home.score.ScriptSimilarity;
import wary.runtime.home.script.Step;

/** Finds the worked scripts that are most like a description. An instance is safe to share. */
public final class ExampleIndex {
  public static final ExampleIndex NONE = new ExampleIndex(List.of(), false);

  private static final double WORD_WEIGHT = 0.3;
  private static final double STEP_WEIGHT = 0.3;
  private static final double MEANING_WEIGHT = 0.4;
  private static final int MAX_NEIGHBOURS = 12;
  private static final int SHORT_LIST = 40;
  private static final double MIN_MEANING = 0.4;

  /** An example and its nearness, which runs from 0 to about 1. */
  public record Neighbour(Example example, double nearness) {}

  private record Entry(
      String key, Example example, Map<String, Double> words, ScriptSimilarity.Tokens tokens) {}

  private final List<Entry> entries;
  private final Map<String, Long> frequencies;
  private final BiPredicate<String, String> heldOut;

  /**
   * Indexes the examples. Of several with one description, it keeps the first.
   *
   * @param holdsOut whether an example is kept from a task with the same description, as an
   *     experiment needs
   */
  public ExampleIndex(List<Example> examples, boolean holdsOut) {
    heldOut = (task, example) -> holdsOut && task.equals(example);
    Map<String, Example> byKey = new LinkedHashMap<>();
    examples.stream()
        .filter(example -> !example.steps().isEmpty() && !example.description().isBlank())
        .forEach(example -> byKey.putIfAbsent(Example.key(example.description()), example));
    frequencies =
        byKey.keySet().stream()
            .flatMap(key -> stems(key).distinct())
            .collect(Collectors.groupingBy(stem -> stem, Collectors.counting()));
    entries = new ArrayList<>();
    byKey.forEach(
        (key, example) -> {
          ScriptSimilarity.Tokens tokens = ScriptSimilarity.Tokens.of(example.steps());
          entries.add(new Entry(key, example, weighted(key, byKey.size()), tokens));
        });
  }

  private ExampleIndex(ExampleIndex all, BiPredicate<String, String> heldOut) {
    entries = all.entries;
    frequencies = all.frequencies;
    this.heldOut = heldOut;
  }

  /**
   * Returns an index that also keeps each example from every task of the same activity.
   *
   * @param activities the activities of each description, of tasks and of examples
   */
  public ExampleIndex holdingOutActivities(Multimap<String, String> activities) {
    SetMultimap<String, String> byKey = HashMultimap.create();
    activities.forEach((description, activity) -> byKey.put(Example.key(description), activity));
    SetMultimap<String, String> shared = ImmutableSetMultimap.copyOf(byKey);
    return new ExampleIndex(
        this,
        heldOut.or(
            (task, example) -> !Collections.disjoint(shared.get(task), shared.get(example))));
  }

  /** Returns every description with its steps, for telling whether two runs used the same. */
  public List<String> texts() {
    return entries.stream().map(entry -> entry.example.text()).toList();
  }

  /** Returns the nearest examples first, by their words, their steps and their meaning. */
  public List<Neighbour> near(
      String description, List<Step> own, Supplier<TextSimilarity> similarity) {
    return near(description, description, own, similarity);
  }

  /**
   * Returns the examples nearest to a part of a description. The whole decides which are held out.
   */
  List<Neighbour> near(String part, String whole, Supplier<TextSimilarity> similarity) {
    return near(part, whole, List.of(), similarity);
  }

  private List<Neighbour> near(
      String description, String whole, List<Step> own, Supplier<TextSimilarity> similarity) {
    String wholeKey = Example.key(whole);
    String key = Example.key(description);
    Map<String, Double> words = weighted(key, entries.size());
    ScriptSimilarity.Tokens drafted = ScriptSimilarity.Tokens.of(own);
    List<Neighbour> byWords = new ArrayList<>();
    for (Entry entry : entries) {
      if (!heldOut.test(wholeKey, entry.key)) {
        double shared =
            words.entrySet().stream()
                .mapToDouble(word -> word.getValue() * entry.words.getOrDefault(word.getKey(), 0.0))
                .sum();
        double steps = ScriptSimilarity.of(drafted, entry.tokens).f1();
        double nearness =
            (entry.key.equals(key) ? 1 : 0) + WORD_WEIGHT * shared + STEP_WEIGHT * steps;
        byWords.add(new Neighbour(entry.example, nearness));
      }
    }
    List<Neighbour> neighbours = new ArrayList<>();
    for (Neighbour found : nearest(byWords, SHORT_LIST)) {
      double meaning = similarity.get().between(description, found.example.description());
      if (meaning >= MIN_MEANING) {
        neighbours.add(new Neighbour(found.example, found.nearness + MEANING_WEIGHT * meaning));
      }
    }
    return nearest(neighbours, MAX_NEIGHBOURS);
  }

  private static List<Neighbour> nearest(List<Neighbour> all, int count) {
    return all.stream()
        .sorted(Comparator.comparingDouble(Neighbour::nearness).reversed())
        .limit(count)
        .toList();
  }

  /** Returns the TF-IDF weights of a text's stems, as a vector of length 1. */
  private Map<String, Double> weighted(String key, int documents) {
    Map<String, Double> weights = new TreeMap<>();
    for (String stem : stems(key).toList()) {
      weights.put(stem, Math.log((documents + 2.0) / (frequencies.getOrDefault(stem, 0L) + 1)));
    }
    double length =
        Math.sqrt(weights.values().stream().mapToDouble(weight -> weight * weight).sum());
    weights.replaceAll((stem, weight) -> weight / length);
    return weights;
  }

  private static Stream<String> stems(String text) {
    return Vocabulary.words(text).stream()
        .filter(word -> !Vocabulary.isFiller(word) || word.matches("on|off"))
        .map(Vocabulary::stem);
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }
}
