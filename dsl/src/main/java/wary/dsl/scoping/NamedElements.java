package wary.dsl.scoping;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import wary.dsl.model.Declaration;
import wary.dsl.model.Entities;

/** Knows the named things of a model, and what users call each kind. */
public final class NamedElements {
  private static final Map<String, String> KINDS =
      Map.of(
          "MapFile",
          "map",
          "ActionDeclaration",
          "action",
          "HouseDeclaration",
          "house",
          "ScriptDeclaration",
          "script",
          "PlanState",
          "state",
          "Reading",
          "condition",
          "Variable",
          "fact or condition");

  private NamedElements() {}

  /** Returns the clauses of a declaration, with a list of entities taken apart. */
  public static Stream<EObject> members(Declaration owner) {
    return owner.eContents().stream()
        .flatMap(
            clause ->
                clause instanceof Entities list ? list.eContents().stream() : Stream.of(clause));
  }

  public static Optional<EStructuralFeature> nameFeature(EObject object) {
    return Optional.ofNullable(object.eClass().getEStructuralFeature("name"));
  }

  /** Returns an element's name, or null if its kind has none. */
  public static @Nullable String name(EObject object) {
    return (String) nameFeature(object).map(object::eGet).orElse(null);
  }

  /** Returns what users call a kind of element. For a declaration, that is its keyword. */
  public static String kind(EClass type) {
    return KINDS.getOrDefault(type.getName(), type.getName().toLowerCase(Locale.ROOT));
  }
}
