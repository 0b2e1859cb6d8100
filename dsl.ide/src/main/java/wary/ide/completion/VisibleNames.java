package wary.ide.completion;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.ParsedDocument;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.Effect;
import wary.dsl.model.Entity;
import wary.dsl.model.Fact;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.model.TickLength;
import wary.dsl.scoping.ScenarioIncludes;
import wary.dsl.scoping.VisibleModels;

/** Finds the names that a half-typed plan or scenario can use: its own, and its scenarios'. */
final class VisibleNames {
  /** Decides how a fact can be tested and set. */
  enum FactKind {
    TRUTH,
    NUMBER,
    TIED
  }

  private final List<Lexeme> tokens;

  /** The members of a plan's scenario, or of those that a scenario includes. */
  private final List<EObject> members;

  private final Map<String, FactKind> facts = new LinkedHashMap<>();

  /** Takes the document as parsed with the current declaration emptied. */
  VisibleNames(CompletionContext context, ParsedDocument document) {
    tokens = context.declarationTokens();
    List<String> included = listedAfter("include");
    members =
        Stream.concat(
                document.at(context.bodyStart(), Plan.class).map(Plan::getScenario).stream(),
                VisibleModels.from(document.model()).stream()
                    .flatMap(
                        model ->
                            EcoreUtil2.typeSelect(model.getElements(), Scenario.class).stream())
                    .filter(scenario -> included.contains(scenario.getName())))
            .flatMap(ScenarioIncludes::members)
            .toList();
    positionsAfter("fact").forEach(at -> facts.put(tokens.get(at).text(), kindFrom(at + 2)));
    EcoreUtil2.typeSelect(members, Fact.class)
        .forEach(fact -> facts.putIfAbsent(fact.getName(), kindOf(fact)));
  }

  private static FactKind kindOf(Fact fact) {
    if (fact.getTie() != null) {
      return FactKind.TIED;
    }
    return fact.getRange() == null ? FactKind.TRUTH : FactKind.NUMBER;
  }

  private FactKind kindFrom(int value) {
    if (value + 1 < tokens.size() && tokens.get(value + 1).is("from")) {
      return FactKind.NUMBER;
    }
    return value >= tokens.size() || tokens.get(value).is("true", "false", "unknown")
        ? FactKind.TRUTH
        : FactKind.TIED;
  }

  Stream<String> facts(Predicate<FactKind> wanted) {
    return facts.keySet().stream().filter(name -> wanted.test(facts.get(name)));
  }

  boolean isNumber(String fact) {
    return facts.get(fact) == FactKind.NUMBER;
  }

  /** Returns whether a plan's scenario says how long a tick is, so that times can have units. */
  boolean hasTickLength() {
    return members.stream().anyMatch(TickLength.class::isInstance);
  }

  Stream<String> entities() {
    return Stream.concat(
        listedAfter("person", "animal", "object").stream(),
        EcoreUtil2.typeSelect(members, Entity.class).stream().map(Entity::getName));
  }

  List<Effect> effects() {
    return EcoreUtil2.typeSelect(members, Effect.class);
  }

  /** Returns the names that the current declaration introduces with this keyword. */
  Stream<String> declaredBy(String keyword) {
    return positionsAfter(keyword).mapToObj(at -> tokens.get(at).text());
  }

  private IntStream positionsAfter(String keyword) {
    return IntStream.range(1, tokens.size())
        .filter(at -> tokens.get(at - 1).is(keyword) && tokens.get(at).kind() == Lexeme.Kind.WORD);
  }

  private List<String> listedAfter(String... keywords) {
    List<String> names = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      for (boolean more = tokens.get(at).is(keywords); more && at + 1 < tokens.size(); ) {
        names.add(tokens.get(at + 1).text());
        more = at + 2 < tokens.size() && tokens.get(at + 2).is(",");
        at += more ? 2 : 1;
      }
    }
    return names;
  }
}
