package wary.dsl.lowering;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.HouseUnreadable;
import wary.dsl.document.Builtins;
import wary.dsl.document.Documents;
import wary.dsl.document.Spans;
import wary.dsl.files.GraphCache;
import wary.dsl.files.UnreadableException;
import wary.dsl.model.Declaration;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.ModelPackage;
import wary.dsl.text.Span;
import wary.runtime.home.world.House;

/** The house behind each declaration, built once for one check. */
public final class Houses {
  private final Documents documents;
  private final GraphCache graphs;
  private final Map<HouseDeclaration, Lowered<House>> built = new HashMap<>();

  public Houses(Documents documents, GraphCache graphs) {
    this.documents = documents;
    this.graphs = graphs;
  }

  public Lowered<House> of(HouseDeclaration declaration) {
    return built.computeIfAbsent(declaration, this::build);
  }

  /**
   * The Apartment where none is named. A house in another file shows its errors where it is named.
   */
  public Lowered<House> named(Declaration user, @Nullable HouseDeclaration house) {
    if (house == null) {
      return Lowered.of(Apartment.house());
    }
    Lowered<House> lowered = of(house);
    return lowered.errors().isEmpty() || house.eContainer().equals(user.eContainer())
        ? lowered
        : Lowered.failed(
            List.of(
                HouseUnreadable.imported(
                    Spans.of(user, user.eClass().getEStructuralFeature("house")),
                    house.getName(),
                    documents.inputOf(house).name(),
                    lowered.errors().get(0).message())));
  }

  private Lowered<House> build(HouseDeclaration declaration) {
    if (declaration.getFile() == null) {
      return declaration.equals(Builtins.apartment())
          ? Lowered.of(Apartment.house())
          : HouseLowering.lower(declaration, Apartment::usualProperties);
    }
    try {
      return Lowered.of(graphs.house(documents.resolve(declaration, declaration.getFile())));
    } catch (UnreadableException e) {
      Span span = Spans.of(declaration, ModelPackage.Literals.HOUSE_DECLARATION__FILE);
      return Lowered.failed(
          List.of(
              HouseUnreadable.file(span, declaration.getFile(), String.valueOf(e.getMessage()))));
    }
  }
}
