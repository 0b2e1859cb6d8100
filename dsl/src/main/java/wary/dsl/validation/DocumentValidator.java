package wary.dsl.validation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.GoalUnreachable;
import wary.dsl.diagnostics.StartBlocked;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.ScriptSource;
import wary.dsl.grammar.BrokenDeclaration;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.importers.virtualhome.PastedStepFixer;
import wary.dsl.lowering.HouseResolver;
import wary.dsl.lowering.LoweringResult;
import wary.dsl.lowering.ScenarioGrounding;
import wary.dsl.lowering.ScriptLowering;
import wary.dsl.model.Declaration;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Line;
import wary.dsl.model.Model;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Path;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.Problem;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.validation.names.DuplicateValidator;
import wary.dsl.validation.names.ReferenceValidator;
import wary.dsl.validation.path.PathValidator;
import wary.dsl.validation.path.ProblemResolver;
import wary.dsl.validation.plan.PlanValidator;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.Answer.Heading;
import wary.dsl.validation.report.BlockedAnswer;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.ResolvedScenario;
import wary.dsl.validation.scenario.DurationOrderValidator;
import wary.dsl.validation.scenario.HazardReachValidator;
import wary.dsl.validation.scenario.PhotoValidator;
import wary.dsl.validation.scenario.ScenarioResolver;
import wary.dsl.validation.script.ScriptValidator;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.House;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Checks one Wary document, declaration by declaration. */
final class DocumentValidator {
  private final Checker checker;
  private final SourceDocument document;
  private final DocumentSet documents;
  private final HouseResolver houses;
  private final Model model;
  private final ReferenceValidator references;
  private final ScenarioResolver scenarioResolver;
  private final ProblemResolver problemResolver;
  private final List<Report.DeclaredProblem> problems = new ArrayList<>();
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private final PendingAnswers answers = new PendingAnswers();
  private final List<Report.DeclaredScenario> scenarios = new ArrayList<>();

  DocumentValidator(Checker checker, SourceDocument document) {
    this.checker = checker;
    this.document = document;
    documents = new DocumentSet(checker.files());
    houses = new HouseResolver(documents, checker.graphs());
    model = documents.open(document);
    references = new ReferenceValidator(documents, model);
    scenarioResolver = new ScenarioResolver(documents, houses, model);
    problemResolver = new ProblemResolver(documents, houses, checker.cancellation());
  }

  Report run() {
    Set<String> names = new HashSet<>();
    List<Answer> unparsed = new ArrayList<>();
    diagnostics.addAll(documents.importErrors(model));
    for (BrokenDeclaration broken : BrokenDeclarations.of(model)) {
      // A syntax error is reported even if only another declaration is being checked.
      diagnostics.add(PastedStepFixer.explain(broken, document.source()));
      names.add(broken.name());
      if (checker.picks(broken.name())) {
        BlockedAnswer.of(broken).ifPresent(unparsed::add);
      }
    }
    DuplicateValidator duplicates = new DuplicateValidator(document.source());
    for (Declaration declaration : EcoreUtil2.typeSelect(model.getElements(), Declaration.class)) {
      checker.cancellation().check();
      Optional<Diagnostic> repeated = duplicates.checkNext(declaration);
      if (checker.picks(declaration.getName())) {
        names.add(declaration.getName());
        check(declaration, repeated);
      }
    }
    List<Answer> checked = answers.await(diagnostics::add);
    return new Report(
        document,
        List.copyOf(diagnostics),
        checked,
        unparsed,
        scenarios,
        problems,
        names,
        documents.referencedFiles());
  }

  private void check(Declaration declaration, Optional<Diagnostic> repeated) {
    List<Diagnostic> duplicates = new ArrayList<>(repeated.stream().toList());
    DuplicateValidator.checkMembers(declaration, document.source(), duplicates::add);
    diagnostics.addAll(duplicates);
    Optional<Diagnostic> duplicate = duplicates.stream().findFirst();
    Optional<Diagnostic> nameError = references.check(declaration, diagnostics::add);
    Span span = Spans.of(declaration);
    if (declaration instanceof HouseDeclaration house) {
      diagnostics.addAll(houses.resolve(house).errors());
    } else if (declaration instanceof ScriptDeclaration script) {
      checkScript(script, nameError, duplicate.orElse(null));
    } else if (declaration instanceof Path path) {
      answers.add(checkPath(path, nameError.or(() -> duplicate)));
    } else if (declaration instanceof Plan plan) {
      answers.add(checkPlan(plan, nameError.or(() -> duplicate)));
    } else if (declaration instanceof Scenario scenario) {
      diagnostics.addAll(PhotoValidator.errors(scenario, documents));
      ResolvedScenario resolved = reported(scenarioResolver.resolve(scenario)).orElse(null);
      if (resolved != null) {
        scenarios.add(Report.DeclaredScenario.of(scenario, resolved));
        diagnostics.addAll(ScenarioGrounding.warnings(scenario, scenario, resolved.grounded()));
        diagnostics.addAll(HazardReachValidator.warnings(scenario, resolved.grounded()));
        diagnostics.addAll(DurationOrderValidator.warnings(scenario));
      }
    } else if (declaration instanceof Problem problem) {
      reported(problemResolver.resolve(problem))
          .ifPresent(resolved -> problems.add(new Report.DeclaredProblem(resolved, span)));
    }
  }

  private <T> Optional<T> reported(LoweringResult<T> result) {
    diagnostics.addAll(result.errors());
    return result.value();
  }

  private void checkScript(
      ScriptDeclaration script, Optional<Diagnostic> nameError, @Nullable Diagnostic duplicate) {
    boolean hole = script.getClauses().stream().noneMatch(Line.class::isInstance);
    Heading heading = heading(script, Answer.Kind.SCRIPT, hole);
    Scenario scenario = script.getScenario();
    Optional<Diagnostic> earlierError = nameError;
    Optional<StartState> start = Optional.empty();
    SafetyRules safety = SafetyRules.NONE;
    if (nameError.isEmpty() && scenario == null) {
      LoweringResult<House> house = houses.resolveFor(script, script.getHouse());
      diagnostics.addAll(house.errors());
      earlierError = house.errors().stream().findFirst();
      start = house.value().filter(any -> house.errors().isEmpty()).map(StartState::of);
    } else if (nameError.isEmpty()) {
      LoweringResult<ResolvedScenario> resolved = scenarioResolver.resolve(scenario);
      Span named = Spans.of(script, Literals.SCRIPT_DECLARATION__SCENARIO);
      earlierError = taskError(scenario, resolved.errors(), named);
      if (resolved.value().isPresent()) {
        start = Optional.of(resolved.value().get().grounded().start());
        safety = scenarioResolver.safety(scenario, resolved.value().get());
      }
    }
    LoweringResult<ScriptSource> lowered =
        ScriptLowering.lower(script, start, safety, document.source());
    ScriptSource source = reported(lowered).orElse(null);
    if (source == null) {
      answers.add(
          new BlockedAnswer(heading, earlierError.orElseGet(() -> lowered.errors().get(0))));
      return;
    }
    ScriptValidator.Options options = checker.scriptOptions();
    // An outside simulator takes one script at a time.
    answers.add(
        report ->
            new ScriptValidator(heading, source, document, options, report)
                .run()
                .orFailing(duplicate),
        options.executor() == null);
  }

  private Answer checkPath(Path path, Optional<Diagnostic> error) {
    Heading heading = heading(path, Answer.Kind.PATH, path.getWaypoints().isEmpty());
    Problem problem = path.getProblem();
    LoweringResult<ResolvedProblem> resolved =
        problem.eIsProxy() ? LoweringResult.failed(List.of()) : problemResolver.resolve(problem);
    Optional<Diagnostic> ofTask =
        taskError(problem, resolved.errors(), Spans.of(path, Literals.PATH__PROBLEM));
    return new PathValidator(heading, document.source(), checker.cancellation(), diagnostics::add)
        .run(path, resolved.value().orElse(null), error.or(() -> ofTask).orElse(null));
  }

  private Answer checkPlan(Plan plan, Optional<Diagnostic> error) {
    boolean hole = plan.getClauses().stream().noneMatch(PlanState.class::isInstance);
    Heading heading = heading(plan, Answer.Kind.PLAN, hole);
    Scenario scenario = plan.getScenario();
    LoweringResult<ResolvedScenario> resolved =
        scenario.eIsProxy() ? LoweringResult.failed(List.of()) : scenarioResolver.resolve(scenario);
    Optional<Diagnostic> ofTask =
        taskError(scenario, resolved.errors(), Spans.of(plan, Literals.PLAN__SCENARIO));
    Cancellation cancellation = checker.cancellation();
    return new PlanValidator(
            heading,
            plan,
            checker.maxTicks(),
            cancellation,
            ticks -> checker.progress().explored(plan.getName(), ticks),
            documents,
            problemResolver,
            diagnostics::add)
        .run(resolved.value().orElse(null), error.or(() -> ofTask).orElse(null));
  }

  /** Reports a task's errors: in place if it is in this file, or else where it is named. */
  private Optional<Diagnostic> taskError(Declaration task, List<Diagnostic> errors, Span named) {
    if (errors.isEmpty() || task.eContainer().equals(model)) {
      diagnostics.addAll(errors);
      return errors.stream().findFirst();
    }
    Diagnostic first = errors.get(0);
    boolean unsolvable = Set.of(StartBlocked.CODE, GoalUnreachable.CODE).contains(first.code());
    Diagnostic here =
        first.isError() && !unsolvable
            ? references.invalid(named, task, first)
            : new Diagnostic(first.code(), named, first.message(), List.of(), List.of());
    diagnostics.add(here);
    return Optional.of(here);
  }

  private static Heading heading(Declaration declaration, Answer.Kind kind, boolean hole) {
    return new Heading(
        declaration.getName(), kind, Spans.of(declaration), Spans.ofName(declaration), hole);
  }
}
