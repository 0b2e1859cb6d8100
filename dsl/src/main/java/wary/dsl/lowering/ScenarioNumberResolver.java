package wary.dsl.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.document.Spans;
import wary.dsl.model.Declaration;
import wary.dsl.model.Given;
import wary.dsl.model.Mention;
import wary.dsl.model.StartIn;
import wary.runtime.home.script.InstanceNodes;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.text.Span;

/** Decides which thing each number in a scenario stands for. */
final class ScenarioNumberResolver {
  private final Declaration declaration;
  private final House house;
  private final List<Mention> mentions;
  private final InstanceNodes nodes;

  /** The errors are shown in the declaration, which is the scenario or a plan for it. */
  ScenarioNumberResolver(Declaration declaration, House house, List<Mention> mentions) {
    this.declaration = declaration;
    this.house = house;
    this.mentions = mentions;
    Stream<Mention> inSetUp = mentions.stream().filter(ScenarioNumberResolver::setsUp);
    nodes = new InstanceNodes(house, inSetUp.map(WordReader::refOf).toList());
  }

  /** Returns the house before any given, with the numbers pinned that name a node. */
  StartState start() {
    return ObjectNumberResolver.pinIds(
        ObjectNumberResolver.pinInstances(StartState.of(house), nodes),
        mentions.stream().map(WordReader::refOf).toList());
  }

  /** Returns what the givens chose, and each thing whose own id a name carries. */
  Map<ObjectRef, Thing> chosen(StartState start) {
    Map<ObjectRef, Thing> chosen = new HashMap<>(start.pinned());
    for (Mention mention : mentions) {
      ObjectRef ref = WordReader.refOf(mention);
      start.conditionCandidates(ref, Numbering.INSTANCES).stream()
          .filter(thing -> thing.id() == ref.number())
          .forEach(thing -> chosen.putIfAbsent(ref, thing));
    }
    return chosen;
  }

  List<Diagnostic> errors(StartState start) {
    Map<ObjectRef, Thing> chosen = chosen(start);
    List<Diagnostic> errors = new ArrayList<>();
    for (Mention mention : mentions) {
      ObjectRef ref = WordReader.refOf(mention);
      if (nodes.of(ref).size() == 1) {
        continue;
      }
      Optional<String> flaw =
          setsUp(mention)
              ? ObjectNumberResolver.pastTheLast(house, start, ref)
              : ObjectNumberResolver.unclearInRule(start, chosen, ref);
      ObjectNumberResolver.ambiguousInstance(nodes, ref)
          .or(() -> ObjectNumberResolver.idOfAnotherClass(start, Numbering.INSTANCES, ref))
          .or(() -> flaw)
          .ifPresent(message -> errors.add(StepFailed.missing(place(mention), message)));
    }
    return errors;
  }

  private Span place(Mention mention) {
    return EcoreUtil.isAncestor(declaration, mention)
        ? Spans.of(mention)
        : Spans.ofName(declaration);
  }

  private static boolean setsUp(Mention mention) {
    return EcoreUtil2.getContainerOfType(mention, Given.class) != null
        || mention.eContainer() instanceof StartIn;
  }
}
