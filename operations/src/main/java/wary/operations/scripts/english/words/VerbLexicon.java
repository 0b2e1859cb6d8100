package wary.operations.scripts.english.words;

import com.google.common.base.Enums;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;

/** Lists what each verb can mean, from {@code verbs.txt} and from the actions' own names. */
public final class VerbLexicon {
  private static final ListMultimap<String, Meaning> MEANINGS = load();

  private VerbLexicon() {}

  public static boolean has(String lemma) {
    return MEANINGS.containsKey(lemma);
  }

  static Stream<String> words() {
    return MEANINGS.keySet().stream();
  }

  /** Returns the meanings that need a particle first, and otherwise in the table's order. */
  public static List<Meaning> meanings(Token verb) {
    return MEANINGS.get(verb.lemma()).stream()
        .sorted(Comparator.comparing(meaning -> meaning.particle().isEmpty()))
        .toList();
  }

  public static boolean canMove(Token verb) {
    return meanings(verb).stream()
        .anyMatch(
            meaning ->
                meaning.particle().isEmpty()
                    && (meaning.moves()
                        || meaning.kind() == Meaning.Kind.FILL
                        || meaning.kind() == Meaning.Kind.KEEP));
  }

  private static ListMultimap<String, Meaning> load() {
    ListMultimap<String, Meaning> meanings = LinkedListMultimap.create();
    for (WordTable.Row row : WordTable.read("verbs.txt")) {
      String name = row.key().get(0);
      Meaning.Kind kind = Enums.getIfPresent(Meaning.Kind.class, name).or(Meaning.Kind.ACT);
      String particle = row.phrase().size() > 1 ? row.phrase().get(1) : "";
      meanings.put(
          row.phrase().get(0),
          new Meaning(
              kind,
              kind == Meaning.Kind.ACT ? name : "",
              particle,
              after("in", row),
              after("only", row)));
    }
    for (Action action : ActionTable.ofAnyTarget().all()) {
      String verb = action.name().toLowerCase(Locale.ROOT);
      if (!meanings.containsKey(verb) && action.arity() < 2 && !action.phrases().isEmpty()) {
        meanings.put(verb, Meaning.act(action.name()));
      }
    }
    return ImmutableListMultimap.copyOf(meanings);
  }

  private static String after(String keyword, WordTable.Row row) {
    int at = row.key().indexOf(keyword);
    return at < 0 ? "" : row.key().get(at + 1);
  }
}
