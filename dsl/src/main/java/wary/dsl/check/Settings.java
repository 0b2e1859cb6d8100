package wary.dsl.check;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.Documents;
import wary.dsl.document.Spans;
import wary.dsl.lowering.Lowered;
import wary.dsl.lowering.ScenarioLowering;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Import;
import wary.dsl.model.Model;
import wary.dsl.scoping.VisibleModels;
import wary.runtime.plans.machine.Scenario;

/** Checks each scenario that a document declares or names, once. */
final class Settings {
  private final Documents documents;
  private final Model model;
  private final Map<wary.dsl.model.Scenario, Lowered<Setting>> checked = new HashMap<>();
  private final Supplier<List<String>> verbs;
  private final Supplier<String> importsAndActions;

  Settings(Documents documents, Model model) {
    this.documents = documents;
    this.model = model;
    verbs =
        Suppliers.memoize(
            () ->
                VisibleModels.from(model).stream()
                    .flatMap(
                        visible ->
                            EcoreUtil2.typeSelect(visible.getElements(), ActionDeclaration.class)
                                .stream())
                    .map(ActionDeclaration::getName)
                    .distinct()
                    .toList());
    importsAndActions =
        Suppliers.memoize(
            () ->
                model.getElements().stream()
                    .filter(
                        element ->
                            element instanceof Import
                                || element instanceof ActionDeclaration
                                || element instanceof HouseDeclaration)
                    .map(element -> text(element) + "\n")
                    .collect(Collectors.joining()));
  }

  /** The errors have their places in the scenario's own file. */
  Lowered<Setting> of(wary.dsl.model.Scenario declaration) {
    return checked.computeIfAbsent(declaration, this::check);
  }

  private Lowered<Setting> check(wary.dsl.model.Scenario declaration) {
    Model home = (Model) declaration.eContainer();
    List<Diagnostic> errors = new ArrayList<>();
    Repeats.within(declaration, documents.inputOf(home).source(), errors::add);
    new Links(documents, home)
        .check(declaration, errors::add)
        .filter(cause -> !errors.contains(cause))
        .ifPresent(errors::add);
    if (!errors.isEmpty()) {
      return Lowered.failed(errors);
    }
    Lowered<Scenario> lowered = ScenarioLowering.lower(declaration);
    String text = text(declaration);
    return new Lowered<>(
        lowered
            .value()
            .map(
                scenario ->
                    new Setting(
                        scenario,
                        text,
                        verbs.get(),
                        importsAndActions.get() + (home.equals(model) ? text + "\n" : ""))),
        lowered.errors());
  }

  private String text(EObject part) {
    return Spans.of(part).of(documents.inputOf(part).text());
  }
}
