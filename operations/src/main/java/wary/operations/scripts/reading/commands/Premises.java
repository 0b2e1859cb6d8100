package wary.operations.scripts.reading.commands;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.reading.clauses.Clause;
import wary.runtime.home.planning.StateVerbs;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.text.LowerCaseEnum;

/** Judges an "if". Wary writes no branches, so only one that changes nothing can be passed over. */
final class Premises {
  private Premises() {}

  /** Accepts "if the tv is on, turn it off", "if you find any" and "if you are free". */
  static boolean isHarmless(Clause premise, List<Command> commands, HouseState start) {
    NounPhrase thing = premise.object();
    if (thing == null || thing.kind() == Kind.ABSTRACT) {
      return !premise.mentionsAThing() && premise.has(Marker.LISTENER);
    }
    List<Command> governed =
        commands.stream()
            .filter(
                command ->
                    command.clause().sentence() == premise.sentence() && command.object() != null)
            .toList();
    Predicate<Command> sameThing =
        command ->
            thing.isPronoun()
                || thing.kind() == Kind.ANYTHING
                || thing.canBe(requireNonNull(command.object()).candidates()::contains);
    ObjectState state = state(premise).orElse(null);
    if (state == null) {
      boolean asksIfThere =
          premise.segment().unknown().isEmpty()
              && (premise.verb() == null || premise.verbIs("find|see|spot|leave|lie"));
      return asksIfThere && governed.stream().anyMatch(sameThing);
    }
    boolean undoesIt =
        governed.stream()
            .allMatch(
                command ->
                    sameThing.test(command)
                        && StateVerbs.giving(state.opposite()).contains(command.action()));
    return undoesIt || thing.canBe(each -> start.is(each, state));
  }

  private static Optional<ObjectState> state(Clause premise) {
    Stream<String> words =
        Streams.concat(
            premise.particles().stream(),
            Stream.ofNullable(premise.verb()).map(Token::text),
            premise.segment().unknown().stream().map(Token::text));
    return words
        .map(word -> word.replace("running", "on").replace("shut", "closed"))
        .flatMap(word -> LowerCaseEnum.parse(ObjectState.values(), word).stream())
        .map(state -> premise.isNegated() ? state.opposite() : state)
        .findFirst();
  }
}
