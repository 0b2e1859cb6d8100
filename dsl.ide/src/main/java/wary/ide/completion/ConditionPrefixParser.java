package wary.ide.completion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.dsl.grammar.Lexeme;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;

/**
 * Reads the beginning of a condition or a step pattern, and notes each thing that it looks for when
 * the tokens run out. Those are the things that can stand at the cursor.
 */
final class ConditionPrefixParser {
  /** The clause decides which forms are allowed. */
  enum Clause {
    EXPECT,
    GIVEN,
    FACT,
    NEVER,
    EFFECT,
    DURATION,
    /** The condition of a rule, event, effect, sensor or transition, which can name facts. */
    RULE
  }

  /** A place for an object. */
  sealed interface Slot permits Tested, Argument, Place {}

  /** The subject of a test if the relation is empty, and otherwise the relation's other side. */
  record Tested(String relation) implements Slot {}

  /** An object of a step pattern. */
  record Argument(List<String> verbs, int position) implements Slot {}

  /** What follows {@code of}, for the things that are written before it, innermost first. */
  record Place(List<Selector> contents) implements Slot {}

  static final List<String> COMPARATORS = List.of("<", "<=", ">", ">=", "==", "!=");

  final Set<String> keywords = new LinkedHashSet<>();
  boolean takesState;
  boolean takesVerb;
  boolean takesCall;
  boolean takesFact;

  /** The fact just before the cursor, which a comparison could follow. */
  @Nullable String afterFact;

  @Nullable Slot slot;

  /** The place that an {@code of} at the cursor would ask for. */
  @Nullable Place afterOf;

  private final Clause clause;
  private final List<Lexeme> tokens;
  private int next;

  /** Set once a required part is lacking, since nothing beyond that part can stand here. */
  private boolean stopped;

  /** Takes the tokens from the start of the condition or pattern up to the cursor. */
  ConditionPrefixParser(Clause clause, List<Lexeme> tokens) {
    this.clause = clause;
    this.tokens = tokens;
    if (clause == Clause.NEVER) {
      pattern();
      accept("while");
    } else if (clause == Clause.EFFECT) {
      pattern();
      accept("sets", "when", "sometimes");
    } else if (clause == Clause.DURATION) {
      pattern();
      accept("=");
    } else {
      condition();
    }
  }

  /** Returns whether the cursor is still in the condition or pattern. */
  boolean reachesCursor() {
    boolean leftPattern =
        (clause == Clause.NEVER || clause == Clause.EFFECT || clause == Clause.DURATION)
            && tokens.stream()
                .anyMatch(token -> token.is("while", "sets", "when", "sometimes", "="));
    return next == tokens.size() && !leftPattern;
  }

  /** Returns whether the condition could end at the cursor. */
  boolean isComplete() {
    return atCursor();
  }

  private void condition() {
    do {
      operand(false);
    } while (accept("and") || (clause != Clause.GIVEN && accept("or")));
  }

  /** In a given, {@code not} goes only with the state of one subject. */
  private void operand(boolean negated) {
    boolean onlyState = negated && clause == Clause.GIVEN;
    if (!onlyState && accept("not")) {
      operand(true);
    } else if (take("(")) {
      condition();
      require(take(")"));
    } else if (clause == Clause.EXPECT && accept("did")) {
      do {
        pattern();
      } while (accept("then"));
    } else if (clause == Clause.RULE && accept("did")) {
      do {
        callOrStepPattern();
      } while (accept("then"));
    } else if (clause != Clause.RULE || !fact()) {
      test(!onlyState && quantifier(), onlyState);
    }
  }

  private boolean fact() {
    takesFact |= atCursor();
    if ((hasToken() && tokens.get(next).is("all", "at", "character")) || !take(Lexeme.Kind.WORD)) {
      return false;
    }
    if (atCursor()) {
      afterFact = previous().text();
    }
    if (take(COMPARATORS.toArray(String[]::new))) {
      require(take(Lexeme.Kind.NUMBER));
    }
    return true;
  }

  private void callOrStepPattern() {
    takesCall |= atCursor();
    if (!take(Lexeme.Kind.WORD)) {
      pattern();
      return;
    }
    while (take("|")) {
      takesCall |= atCursor();
      require(take(Lexeme.Kind.WORD));
    }
    require(take("("));
    while (hasToken() && !tokens.get(next).is(")")) {
      next++;
    }
    require(take(")"));
  }

  private boolean quantifier() {
    if (accept("all")) {
      return true;
    }
    if (atCursor()) {
      keywords.add("at least");
    }
    if (!take("at")) {
      return false;
    }
    require(accept("least"));
    require(take(Lexeme.Kind.NUMBER));
    return true;
  }

  private void test(boolean counted, boolean onlyState) {
    boolean ofCharacter = !counted && accept("character");
    require(ofCharacter || selection(new Tested("")));
    List<String> relations = new ArrayList<>();
    if (!onlyState) {
      Collections.addAll(relations, "in", "on");
      if (ofCharacter || clause != Clause.GIVEN) {
        Collections.addAll(relations, "near", "facing");
      }
    }
    if (accept("is")) {
      boolean negated = !onlyState && accept("not");
      afterIs(negated && clause == Clause.GIVEN ? List.of() : relations);
      return;
    }
    if (ofCharacter && !onlyState) {
      relations.add("holds");
    }
    require(accept(relations.toArray(String[]::new)) && other());
  }

  /** The word {@code on} is a state too, so it needs no object. */
  private void afterIs(List<String> relations) {
    takesState |= atCursor();
    if (accept(relations.toArray(String[]::new))) {
      boolean isState = previous().is("on");
      require(other() || isState);
    } else {
      require(take(Lexeme.Kind.WORD));
    }
  }

  private boolean other() {
    return take("character") || selection(new Tested(previous().text()));
  }

  private void pattern() {
    List<String> verbs = new ArrayList<>();
    do {
      takesVerb |= atCursor();
      if (require(take(Lexeme.Kind.VERB))) {
        verbs.add(unbracketed(previous()).toUpperCase(Locale.ROOT));
      }
    } while (accept("|"));
    int arity =
        verbs.stream().mapToInt(verb -> ActionTable.largestArity(verb).orElse(0)).min().orElse(0);
    int position = 0;
    while (position < arity && selection(new Argument(verbs, position))) {
      position++;
    }
  }

  private boolean selection(Slot wanted) {
    List<Selector> written = new ArrayList<>();
    if (!object(wanted, written)) {
      return false;
    }
    while (take("of")) {
      require(object(new Place(List.copyOf(written)), written));
    }
    if (atCursor()) {
      afterOf = new Place(written);
    }
    return true;
  }

  private boolean object(Slot wanted, List<Selector> written) {
    if (atCursor()) {
      slot = wanted;
    }
    if (take("_")) {
      written.add(Selector.WILDCARD);
    } else if (take(Lexeme.Kind.CLASS)) {
      written.add(Selector.of(numbered(unbracketed(previous()))));
    } else {
      return false;
    }
    return true;
  }

  /** Reads the number after a class, if it has one. */
  private ObjectRef numbered(String name) {
    if (take("(") && require(take(Lexeme.Kind.NUMBER))) {
      String number = previous().text();
      if (require(take(")")) && number.matches("\\d{1,18}(\\.\\d{1,18})?")) {
        return ObjectRef.parse(name, number);
      }
    }
    return ObjectRef.any(ObjectRef.className(name));
  }

  private static String unbracketed(Lexeme token) {
    return token.text().substring(1, token.text().length() - 1);
  }

  /** Takes one of these keywords, or offers them all if the cursor is here. */
  private boolean accept(String... words) {
    if (atCursor()) {
      Collections.addAll(keywords, words);
    }
    return take(words);
  }

  private boolean take(String... words) {
    return advanceIf(hasToken() && tokens.get(next).is(words));
  }

  private boolean take(Lexeme.Kind kind) {
    return advanceIf(hasToken() && tokens.get(next).kind() == kind);
  }

  private boolean advanceIf(boolean matches) {
    next += matches ? 1 : 0;
    return matches;
  }

  private boolean require(boolean found) {
    stopped |= !found;
    return found;
  }

  private Lexeme previous() {
    return tokens.get(next - 1);
  }

  private boolean hasToken() {
    return !stopped && next < tokens.size();
  }

  private boolean atCursor() {
    return !stopped && next == tokens.size();
  }
}
