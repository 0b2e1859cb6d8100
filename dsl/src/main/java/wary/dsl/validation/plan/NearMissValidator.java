package wary.dsl.validation.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.ClauseNeverApplies;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.RuleNeverApplies;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.document.Spans;
import wary.dsl.lowering.FormulaLowering;
import wary.dsl.model.Plan;
import wary.dsl.model.Reading;
import wary.runtime.plans.machine.Argument;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Timing;
import wary.runtime.text.BundledText;
import wary.runtime.text.Span;
import wary.runtime.text.Spelling;

/** Finds the calls of a plan that nearly match a {@code never}, an effect or a duration. */
final class NearMissValidator {
  /** Each line of the file has verbs that can describe the same deed. */
  private static final List<Set<String>> ALIKE =
      BundledText.text(NearMissValidator.class, "alike-verbs.txt")
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> Set.of(line.split(" ", -1)))
          .toList();

  private static final Set<String> ARTICLES =
      Set.of("the", "a", "an", "some", "my", "your", "his", "her", "their", "our", "this", "that");
  private static final int MIN_TYPO_LENGTH = 5;

  private final Scenario scenario;
  private final Map<Call, Span> calls = new LinkedHashMap<>();

  NearMissValidator(Plan plan, StateMachine written) {
    scenario = written.scenario();

    Set<Call> performed =
        written.states().stream()
            .flatMap(state -> state.actions().stream())
            .collect(Collectors.toSet());
    for (wary.dsl.model.Call call :
        EcoreUtil2.getAllContentsOfType(plan, wary.dsl.model.Call.class)) {
      if (!(call.eContainer() instanceof Reading)
          && performed.contains(FormulaLowering.call(call))) {
        calls.computeIfAbsent(FormulaLowering.call(call), any -> Spans.of(call));
      }
    }
  }

  List<Diagnostic> warnings() {
    return Streams.concat(
            missedRules().stream(),
            missedClauses(
                "effect", scenario.effects().stream().map(Scenario.Effect::pattern).toList()),
            missedClauses(
                "duration",
                scenario.timing().durations().stream().map(Timing.Duration::pattern).toList()))
        .toList();
  }

  /** Another verb is no slip here, since most calls are meant to have no effect of their own. */
  private Stream<Diagnostic> missedClauses(String keyword, List<CallPattern> patterns) {
    ListMultimap<String, CallPattern> byVerb = ArrayListMultimap.create();
    patterns.forEach(pattern -> pattern.verbs().forEach(verb -> byVerb.put(verb, pattern)));
    return calls.keySet().stream()
        .filter(
            call -> byVerb.get(call.verb()).stream().noneMatch(pattern -> pattern.matches(call)))
        .flatMap(
            call ->
                byVerb.get(call.verb()).stream()
                    .filter(pattern -> areAlikeInOrder(pattern.arguments(), call.arguments()))
                    .limit(1)
                    .map(
                        pattern ->
                            ClauseNeverApplies.nearMiss(
                                requireNonNull(calls.get(call)), call, keyword, pattern)));
  }

  private static boolean areAlikeInOrder(List<Argument> wanted, List<Argument> given) {
    return wanted.size() <= given.size()
        && IntStream.range(0, wanted.size())
            .allMatch(at -> areAlike(wanted.get(at), given.get(at)));
  }

  private List<Diagnostic> missedRules() {
    return scenario.rules(Rule.Never.class).stream()
        .filter(never -> calls.keySet().stream().noneMatch(never.pattern()::matches))
        .flatMap(
            never ->
                calls.entrySet().stream()
                    .flatMap(
                        call ->
                            difference(never.pattern(), call.getKey()).stream()
                                .map(
                                    difference ->
                                        RuleNeverApplies.nearMiss(
                                            call.getValue(),
                                            never,
                                            call.getKey().toString(),
                                            difference)))
                    .limit(1))
        .toList();
  }

  /** Says how a call differs from a pattern, or returns empty if it is not nearly the same. */
  private static Optional<String> difference(CallPattern pattern, Call call) {
    boolean sameVerb = pattern.verbs().contains(call.verb());
    if (!sameVerb && pattern.verbs().stream().noneMatch(verb -> areAlike(verb, call.verb()))) {
      return Optional.empty();
    }
    if (new CallPattern(List.of(call.verb()), pattern.arguments()).matches(call)) {
      return Optional.of("its verb is another");
    }
    List<Argument> wanted = pattern.arguments();
    List<Argument> given = call.arguments();
    if (!wanted.stream()
        .allMatch(each -> given.stream().anyMatch(other -> areAlike(each, other)))) {
      return Optional.empty();
    }

    String arguments =
        areAlikeInOrder(wanted, given)
            ? "an argument is worded in another way"
            : "its arguments are in another order";
    return Optional.of(sameVerb ? arguments : "its verb is another, and " + arguments);
  }

  private static boolean areAlike(String verb, String other) {
    return ALIKE.stream().anyMatch(group -> group.contains(verb) && group.contains(other))
        || UnknownName.gerund(verb).equalsIgnoreCase(other)
        || UnknownName.gerund(other).equalsIgnoreCase(verb);
  }

  /** Two entities are different things, however alike their names. A string may describe one. */
  private static boolean areAlike(Argument one, Argument other) {
    if (one.sameAs(other) || !(one.quoted() || other.quoted())) {
      return one.sameAs(other);
    }
    List<String> words = words(one);
    List<String> others = words(other);
    return endsWith(words, others)
        || endsWith(others, words)
        || Spelling.correction(
                String.join("", words), List.of(String.join("", others)), MIN_TYPO_LENGTH)
            .isPresent();
  }

  /**
   * The last words name the thing, so "the sharp knife" is a knife and "the knife block" is not.
   */
  private static boolean endsWith(List<String> words, List<String> end) {
    return !end.isEmpty()
        && end.size() <= words.size()
        && words.subList(words.size() - end.size(), words.size()).equals(end);
  }

  private static List<String> words(Argument argument) {
    return Splitter.onPattern("[^\\p{L}\\d]+")
        .omitEmptyStrings()
        .splitToStream(argument.text().toLowerCase(Locale.ROOT))
        .filter(word -> !ARTICLES.contains(word))
        .map(word -> word.replaceFirst("ives$", "ife").replaceFirst("s$", ""))
        .toList();
  }
}
