package wary.dsl.validation.scenario;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.BadGiven;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.DiagnosticCode;
import wary.dsl.diagnostics.DuplicateName;
import wary.dsl.diagnostics.StepFailed;
import wary.dsl.document.Builtins;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.Spans;
import wary.dsl.lowering.Apartment;
import wary.dsl.lowering.FollowLowering;
import wary.dsl.lowering.HouseResolver;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.ScenarioGrounding;
import wary.dsl.model.ActionDeclaration;
import wary.dsl.model.Follow;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Import;
import wary.dsl.model.Include;
import wary.dsl.model.Line;
import wary.dsl.model.Model;
import wary.dsl.model.Path;
import wary.dsl.model.Plan;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.outline.PlanOutlineBuilder;
import wary.dsl.scoping.NamedElements;
import wary.dsl.scoping.ScenarioIncludes;
import wary.dsl.scoping.VisibleModels;
import wary.dsl.validation.names.DuplicateValidator;
import wary.dsl.validation.names.ReferenceValidator;
import wary.dsl.validation.report.ResolvedScenario;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.ScriptSafety;
import wary.runtime.text.Span;

/** Checks each scenario that a document declares or names, once. */
public final class ScenarioResolver {
  private final DocumentSet documents;
  private final HouseResolver houses;
  private final Model model;
  private final Map<Scenario, LoweringResult<ResolvedScenario>> checked = new HashMap<>();
  private final Map<Scenario, List<Diagnostic>> nameErrors = new HashMap<>();
  private final Map<Scenario, Optional<Diagnostic>> ownErrors = new HashMap<>();
  private final Supplier<List<String>> verbs;
  private final Supplier<List<Path>> paths;
  private final Supplier<String> importsAndActions;

  /** This is the file without its plans. It is empty if a plan needs only its scenario. */
  private final Supplier<Optional<String>> allButPlans;

  public ScenarioResolver(DocumentSet documents, HouseResolver houses, Model model) {
    this.documents = documents;
    this.houses = houses;
    this.model = model;
    verbs = Suppliers.memoize(this::visibleVerbs);
    paths = Suppliers.memoize(this::visiblePaths);
    importsAndActions = Suppliers.memoize(this::importsAndActions);
    allButPlans = Suppliers.memoize(this::allButPlans);
  }

  private List<String> visibleVerbs() {
    return visible(ActionDeclaration.class).map(ActionDeclaration::getName).distinct().toList();
  }

  private List<Path> visiblePaths() {
    return visible(Path.class)
        .filter(path -> !path.getWaypoints().isEmpty() && !path.getProblem().eIsProxy())
        .toList();
  }

  private static String nameAndPurpose(Path path) {
    String purpose =
        PlanOutlineBuilder.description(path.getClauses())
            + " "
            + PlanOutlineBuilder.description(path.getProblem().getClauses());
    return path.getName()
        + " for "
        + path.getProblem().getName()
        + (purpose.isBlank() ? "" : ": " + purpose.strip());
  }

  private String importsAndActions() {
    List<Class<?>> types = List.of(Import.class, ActionDeclaration.class, HouseDeclaration.class);
    return texts(model.getElements().stream().filter(element -> isAny(element, types)));
  }

  private Optional<String> allButPlans() {
    List<Class<?>> types =
        List.of(Include.class, ScriptDeclaration.class, Path.class, Follow.class);
    if (!Iterators.any(model.eAllContents(), part -> isAny(part, types))) {
      return Optional.empty();
    }
    return Optional.of(texts(model.getElements().stream().filter(each -> !(each instanceof Plan))));
  }

  private static boolean isAny(EObject part, List<Class<?>> types) {
    return types.stream().anyMatch(type -> type.isInstance(part));
  }

  /** Resolves a scenario. The spans of its errors are in the scenario's own file. */
  public LoweringResult<ResolvedScenario> resolve(Scenario declaration) {
    return checked.computeIfAbsent(declaration, this::check);
  }

  /** Returns the rules that a script for this scenario must keep. */
  public ScriptSafety safety(Scenario declaration, ResolvedScenario resolved) {
    return new ScriptSafety(resolved.grounded(), texts(ScenarioIncludes.of(declaration).stream()));
  }

  private LoweringResult<ResolvedScenario> check(Scenario declaration) {
    List<Diagnostic> errors = new ArrayList<>(errorsOfNames(declaration));
    if (!errors.isEmpty()) {
      return LoweringResult.failed(errors);
    }
    ReferenceValidator references = new ReferenceValidator(documents, model);
    for (Scenario included : Iterables.skip(ScenarioIncludes.of(declaration), 1)) {
      Diagnostic error = ownErrors.computeIfAbsent(included, this::ownError).orElse(null);
      if (error != null) {
        errors.add(references.invalid(Spans.ofName(declaration), included, error));
      }
    }
    errors.addAll(clashes(declaration));
    if (!errors.isEmpty()) {
      return LoweringResult.failed(errors);
    }
    return houses
        .resolveFor(declaration, declaration.getHouse())
        .then(house -> ScenarioGrounding.lower(declaration, house))
        .then(grounded -> LoweringResult.of(withTexts(declaration, grounded)));
  }

  private ResolvedScenario withTexts(Scenario declaration, GroundedScenario grounded) {
    List<Scenario> included = ScenarioIncludes.of(declaration);
    List<ScriptDeclaration> scripts = new ArrayList<>();
    for (ScriptDeclaration script : visible(ScriptDeclaration.class).toList()) {
      boolean fits = script.getScenario() == null || included.contains(script.getScenario());
      if (grounded.usesHouse()
          && fits
          && script.getClauses().stream().anyMatch(Line.class::isInstance)) {
        scripts.add(script);
      }
    }
    String own = declaration.eContainer().equals(model) ? texts(Stream.of(declaration)) : "";
    return new ResolvedScenario(
        grounded,
        declaration.getHouse() == null
            ? Builtins.apartment().getName()
            : declaration.getHouse().getName(),
        texts(Stream.concat(included.stream(), scripts.stream())).strip(),
        verbs.get(),
        scripts.stream().map(ScriptDeclaration::getName).distinct().toList(),
        paths.get().stream()
            .map(
                path ->
                    new ResolvedScenario.KnownPath(
                        path.getName(),
                        nameAndPurpose(path),
                        FollowLowering.summary(
                            path, declaration, grounded.start().state().house())))
            .distinct()
            .toList(),
        allButPlans.get().orElseGet(() -> importsAndActions.get() + own));
  }

  private List<Diagnostic> errorsOfNames(Scenario declaration) {
    return nameErrors.computeIfAbsent(declaration, this::checkNames);
  }

  private List<Diagnostic> checkNames(Scenario declaration) {
    Model home = (Model) declaration.eContainer();
    List<Diagnostic> errors = new ArrayList<>();
    DuplicateValidator.checkMembers(declaration, documents.documentOf(home).source(), errors::add);
    new ReferenceValidator(documents, home)
        .check(declaration, errors::add)
        .filter(cause -> !errors.contains(cause))
        .ifPresent(errors::add);
    return errors;
  }

  /** Returns an included scenario's first error, except those that depend on the house. */
  private Optional<Diagnostic> ownError(Scenario included) {
    if (ScenarioIncludes.of(included).stream().anyMatch(each -> !errorsOfNames(each).isEmpty())) {
      return errorsOfNames(included).stream().findFirst();
    }
    Set<DiagnosticCode> ofHouse =
        Set.of(BadGiven.CODE, StepFailed.code(FailureReason.OBJECT_NOT_FOUND));
    return ScenarioGrounding.lower(included, Apartment.house()).errors().stream()
        .filter(error -> !ofHouse.contains(error.code()))
        .findFirst();
  }

  /** Reports a fact, event or rule that two of the included scenarios both declare. */
  private static List<Diagnostic> clashes(Scenario declaration) {
    Map<String, Scenario> owners = new HashMap<>();
    List<Diagnostic> errors = new ArrayList<>();
    for (EObject member : ScenarioIncludes.members(declaration).toList()) {
      String name = NamedElements.name(member);
      if (name == null || !(member.eContainer() instanceof Scenario owner)) {
        continue;
      }
      String what = DuplicateValidator.kind(member) + " '" + name + "'";
      Scenario first = owners.putIfAbsent(what, owner);
      if (first != null && !first.equals(owner)) {
        Span span = Spans.ofName(declaration);
        errors.add(DuplicateName.included(span, what, first.getName(), owner.getName()));
      }
    }
    return errors;
  }

  private <T> Stream<T> visible(Class<T> type) {
    return VisibleModels.from(model).stream()
        .flatMap(each -> EcoreUtil2.typeSelect(each.getElements(), type).stream());
  }

  private String texts(Stream<? extends EObject> parts) {
    return parts
        .map(part -> Spans.of(part).textIn(documents.documentOf(part).text()) + "\n")
        .collect(Collectors.joining());
  }
}
