package wary.ide.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Spans;
import wary.dsl.model.Declaration;
import wary.dsl.scoping.Names;
import wary.dsl.text.Span;

/** A name in a text, and the thing that it declares or refers to. */
record Occurrence(Span span, EObject target, boolean declares) {
  /** In the order of the text. A name that resolves to nothing has a proxy for its target. */
  static List<Occurrence> in(EObject root) {
    List<Occurrence> found = new ArrayList<>();
    EcoreUtil2.eAll(root).forEachRemaining(part -> collect(part, found));
    found.sort(Comparator.comparingInt(each -> each.span.start()));
    return found;
  }

  static Optional<Occurrence> at(Parsed document, int offset) {
    return document.at(offset, Declaration.class).stream()
        .flatMap(owner -> in(owner).stream())
        .filter(each -> each.span.meets(Span.at(offset)) && !each.target.eIsProxy())
        .findFirst();
  }

  static Span nameOf(EObject named) {
    return Spans.of(named, Names.nameFeature(named).orElseThrow());
  }

  private static void collect(EObject part, List<Occurrence> found) {
    if (Names.nameFeature(part).isPresent()) {
      found.add(new Occurrence(nameOf(part), part, true));
    }
    for (EReference reference : part.eClass().getEAllReferences()) {
      if (!reference.isContainment() && part.eIsSet(reference)) {
        List<?> targets =
            reference.isMany() ? (List<?>) part.eGet(reference) : List.of(part.eGet(reference));
        List<Span> spans = Spans.all(part, reference);
        IntStream.range(0, targets.size())
            .forEach(
                index ->
                    found.add(
                        new Occurrence(spans.get(index), (EObject) targets.get(index), false)));
      }
    }
  }
}
