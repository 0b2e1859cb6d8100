package wary.llm.scripts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.HouseState;
import wary.runtime.work.Cancellation;

/**
 * Matches each clause to the most similar legal script line. Embedding every line of a house would
 * take seconds and confuse "on" with "off", so the clause's words draw up a short list first.
 */
final class StepMatcher {
  private static final double PER_WORD = 0.3;
  private static final double FOR_ADJACENT_WORD = 0.1;
  private static final double LEAST_SIMILARITY = 0.6;
  private static final int SHORT_LIST = 40;

  /** The lines, and what the author should know of guesses and of clauses that got none. */
  record Matched(List<Step> steps, List<String> notes) {}

  private final HouseState house;
  private final Phrasebook phrasebook;
  private final Similarity similarity;
  private final Lexicon lexicon;
  private final List<String> recent = new ArrayList<>();
  private @Nullable Phrase lastPhrase;

  /** For the clauses of one description. */
  StepMatcher(HouseState house, Phrasebook phrasebook, Similarity similarity) {
    this.house = house;
    this.phrasebook = phrasebook;
    this.similarity = similarity;
    lexicon = new Lexicon(house.house(), similarity);
  }

  Matched match(List<List<String>> clauses, Cancellation cancellation) {
    Matched matched = new Matched(new ArrayList<>(), new ArrayList<>());
    for (List<String> clause : clauses) {
      cancellation.check();
      String said = "\"" + String.join(" ", clause) + "\"";
      boolean negated = clause.stream().anyMatch(Vocabulary.NEGATIONS::contains);
      Candidate best = negated ? null : best(clause).orElse(null);
      lastPhrase = best == null ? null : best.phrase();
      if (best == null) {
        matched
            .notes()
            .add(
                "left out "
                    + said
                    + ": "
                    + (negated
                        ? "it says what not to do"
                        : "no step in this house is close to it"));
        continue;
      }
      if (!best.literal()) {
        matched.notes().add("took " + said + " to mean " + best.step());
      }
      matched.steps().add(best.step());
      recent.removeAll(best.objects());
      recent.addAll(0, best.objects());
    }
    return matched;
  }

  private Optional<Candidate> best(List<String> clause) {
    int verb = phrasebook.verbIn(clause);
    List<Candidate> spelt = verb < 0 ? continued(clause) : withVerb(clause, verb);
    String said = String.join(" ", clause.subList(Math.max(0, verb), clause.size()));
    ToDoubleFunction<Candidate> likeness =
        candidate -> similarity.between(said, candidate.phrase().say(candidate.objects()));
    boolean guessVerb = spelt.isEmpty() && verb < 0;
    return (guessVerb ? withAnyVerb(clause) : spelt)
        .stream()
            .sorted(Comparator.comparingDouble(Candidate::evidence).reversed())
            .limit(SHORT_LIST)
            .filter(
                candidate -> !guessVerb || likeness.applyAsDouble(candidate) >= LEAST_SIMILARITY)
            .max(
                Comparator.comparingDouble(
                    candidate -> candidate.evidence() + likeness.applyAsDouble(candidate)));
  }

  private List<Candidate> withVerb(List<String> clause, int verb) {
    List<String> stems = clause.stream().map(Vocabulary::stem).toList();
    List<Candidate> found = new ArrayList<>();
    for (Phrase phrase : phrasebook.startingWith(clause.get(verb))) {
      List<Integer> own = phrase.locate(stems, verb);
      if (!own.isEmpty()) {
        double evidence = PER_WORD * own.size() + (own.contains(verb + 1) ? FOR_ADJACENT_WORD : 0);
        Candidates candidates = candidates(clause, at -> at > verb && !own.contains(at));
        List<Candidate> named = candidates.of(phrase, evidence);
        found.addAll(
            named.isEmpty()
                ? candidates.withAnyObject(phrase, evidence, lexicon.classes())
                : named);
      }
    }
    return found;
  }

  /** In "grab the mug and the plate" the second clause is one more object for the same verb. */
  private List<Candidate> continued(List<String> clause) {
    List<Lexicon.Noun> nouns = lexicon.nouns(clause, at -> true);
    return lastPhrase != null && lastPhrase.action().arity() == 1 && nouns.size() == 1
        ? candidates(clause, at -> true).of(lastPhrase, PER_WORD)
        : List.of();
  }

  /** The first word that means anything is taken for a verb that the phrasebook lacks. */
  private List<Candidate> withAnyVerb(List<String> clause) {
    int verb = (int) clause.stream().takeWhile(Vocabulary::isFiller).count();
    Candidates candidates = candidates(clause, at -> at > verb);
    // Two objects and an unknown verb leave too much to guess.
    return phrasebook.plainest().stream()
        .filter(phrase -> phrase.action().arity() < 2)
        .flatMap(phrase -> candidates.of(phrase, 0).stream())
        .toList();
  }

  private Candidates candidates(List<String> clause, IntPredicate free) {
    return new Candidates(house, clause, lexicon.nouns(clause, free), recent);
  }
}
