package wary.operations.scripts.english.words;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.text.Span;

/** Replaces idioms and politeness by plain words and markers, as {@code phrases.txt} lists them. */
public final class PhraseRewriter {
  /** One place in a phrase. A word after a star stands for each form of that verb. */
  private record Slot(Set<String> words, boolean optional, boolean keeps) {
    static Slot of(String written) {
      String words = CharMatcher.anyOf("?=").removeFrom(written);
      return new Slot(
          Set.copyOf(Splitter.on('|').splitToList(words)),
          written.endsWith("?"),
          written.startsWith("="));
    }

    boolean takes(Token token) {
      return words.contains(token.text()) || words.contains("*" + token.lemma());
    }
  }

  private record Rule(List<Slot> slots, List<String> replacement) {}

  private static final List<Rule> RULES =
      WordTable.read("phrases.txt").stream()
          .map(row -> new Rule(row.phrase().stream().map(Slot::of).toList(), row.key()))
          .toList();

  private PhraseRewriter() {}

  static Stream<String> words() {
    return RULES.stream()
        .flatMap(rule -> rule.slots.stream())
        .flatMap(slot -> slot.words.stream().sorted())
        .map(word -> word.replace("*", ""));
  }

  /** At each place, the longest phrase wins, and of equal ones the first. */
  public static List<Token> rewrite(List<Token> written) {
    List<Token> tokens = new ArrayList<>(written);
    tokens.add(
        Token.of(
            "STOP", Span.at(written.isEmpty() ? 0 : written.get(written.size() - 1).span().end())));
    List<Token> rewritten = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      Rule best = null;
      int end = at;
      for (Rule rule : RULES) {
        int reached = match(rule.slots, tokens, at);
        if (reached > end) {
          best = rule;
          end = reached;
        }
      }
      if (best == null) {
        rewritten.add(tokens.get(at++));
        continue;
      }
      end -= best.slots.get(best.slots.size() - 1).keeps ? 1 : 0;
      Span span = new Span(tokens.get(at).span().start(), tokens.get(end - 1).span().end());
      for (String word : best.replacement) {
        Token token = Token.of(word, span);
        rewritten.add(VerbLexicon.has(word) ? token.inForm(tokens.get(at).form()) : token);
      }
      at = end;
    }
    return rewritten;
  }

  /** Returns where the slots end, or -1 if they do not match. */
  private static int match(List<Slot> slots, List<Token> tokens, int from) {
    if (slots.isEmpty()) {
      return from;
    }
    Slot slot = slots.get(0);
    List<Slot> rest = slots.subList(1, slots.size());
    int taking =
        from < tokens.size() && slot.takes(tokens.get(from)) ? match(rest, tokens, from + 1) : -1;
    return taking < 0 && slot.optional ? match(rest, tokens, from) : taking;
  }
}
