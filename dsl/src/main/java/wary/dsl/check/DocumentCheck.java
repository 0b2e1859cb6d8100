package wary.dsl.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.diagnostics.GoalUnreachable;
import wary.dsl.diagnostics.HouseUnreadable;
import wary.dsl.diagnostics.NotSupported;
import wary.dsl.diagnostics.StartBlocked;
import wary.dsl.diagnostics.UnknownName;
import wary.dsl.document.Documents;
import wary.dsl.document.Input;
import wary.dsl.document.Spans;
import wary.dsl.lowering.Houses;
import wary.dsl.lowering.Lowered;
import wary.dsl.lowering.ScriptLowering;
import wary.dsl.model.Declaration;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Line;
import wary.dsl.model.Model;
import wary.dsl.model.ModelPackage;
import wary.dsl.model.Path;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.Problem;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.scoping.Names;
import wary.dsl.source.ScriptSource;
import wary.dsl.syntax.BrokenDeclaration;
import wary.dsl.syntax.SyntaxReport;
import wary.dsl.text.Span;
import wary.runtime.home.world.House;
import wary.runtime.paths.scene.Course;

/** One check of one Wary document, declaration by declaration. */
final class DocumentCheck {
  private final Checker checker;
  private final Input input;
  private final Documents documents;
  private final Houses houses;
  private final Model model;
  private final Links links;
  private final Settings settings;
  private final Courses courses;
  private final List<Report.Posed> problems = new ArrayList<>();
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private final List<Answer> answers = new ArrayList<>();
  private final List<Report.Declared> scenarios = new ArrayList<>();

  DocumentCheck(Checker checker, Input input) {
    this.checker = checker;
    this.input = input;
    documents = new Documents(checker.files());
    houses = new Houses(documents, checker.graphs());
    model = documents.open(input);
    links = new Links(documents, model);
    settings = new Settings(documents, model);
    courses = new Courses(documents, checker.cancellation());
  }

  Report run() {
    Set<String> names = new HashSet<>();
    diagnostics.addAll(documents.importErrors(model));
    for (BrokenDeclaration broken : SyntaxReport.of(model)) {
      // Picking a declaration does not hide that the file is half typed.
      diagnostics.add(broken.error());
      names.add(broken.name());
    }
    Repeats repeats = new Repeats(input.source());
    for (Declaration declaration : EcoreUtil2.typeSelect(model.getElements(), Declaration.class)) {
      checker.cancellation().check();
      Optional<Diagnostic> repeated = repeats.next(declaration);
      if (checker.picks(declaration.getName())) {
        names.add(declaration.getName());
        check(declaration, repeated);
      }
    }
    return new Report(
        input, List.copyOf(diagnostics), answers, scenarios, problems, names, documents.named());
  }

  private void check(Declaration declaration, Optional<Diagnostic> repeated) {
    List<Diagnostic> errors = new ArrayList<>(repeated.stream().toList());
    Repeats.within(declaration, input.source(), errors::add);

    diagnostics.addAll(errors);
    Optional<Diagnostic> unlinked = links.check(declaration, diagnostics::add);
    if (declaration instanceof HouseDeclaration house) {
      diagnostics.addAll(houses.of(house).errors());
    } else if (declaration instanceof ScriptDeclaration script) {
      Answer answer = checkScript(script, unlinked);
      answers.add(errors.isEmpty() ? answer : answer.orFailing(errors.get(0)));
    } else if (declaration instanceof Path path) {
      answers.add(checkPath(path, unlinked.or(() -> errors.stream().findFirst())));
    } else if (declaration instanceof Plan plan) {
      answers.add(checkPlan(plan, unlinked.or(() -> errors.stream().findFirst())));
    } else if (declaration instanceof Scenario scenario) {
      diagnostics.addAll(settings.of(scenario).errors());
      settings
          .of(scenario)
          .value()
          .ifPresent(setting -> scenarios.add(new Report.Declared(setting, Spans.of(scenario))));
    } else if (declaration instanceof Problem problem) {
      diagnostics.addAll(courses.of(problem).errors());
      courses
          .of(problem)
          .value()
          .ifPresent(course -> problems.add(new Report.Posed(course, Spans.of(problem))));
    }
  }

  private Answer checkScript(ScriptDeclaration script, Optional<Diagnostic> unlinked) {
    Answer.Heading heading =
        heading(
            script,
            Answer.Kind.SCRIPT,
            script.getClauses().stream().noneMatch(Line.class::isInstance));
    Optional<Diagnostic> noHouse = unlinked.or(() -> houseError(script));
    Optional<House> house =
        noHouse.isEmpty() && script.getHouse() != null
            ? houses.of(script.getHouse()).value()
            : Optional.empty();
    Lowered<ScriptSource> lowered = ScriptLowering.lower(script, house, input.source());
    diagnostics.addAll(lowered.errors());
    if (lowered.value().isPresent()) {
      return new ScriptCheck(
              heading, lowered.value().get(), input.source(), checker, diagnostics::add)
          .run();
    }
    Optional<Diagnostic> error = noHouse.or(() -> lowered.errors().stream().findFirst());
    return error.isPresent()
        ? Answer.blocked(heading, error.get())
        : unsupported(heading, "scripts for a scenario", error);
  }

  /**
   * A house in this file shows its own errors. One in another file shows them where it is named.
   */
  private Optional<Diagnostic> houseError(ScriptDeclaration script) {
    HouseDeclaration house = script.getHouse();
    List<Diagnostic> errors = house == null ? List.of() : houses.of(house).errors();
    if (house != null && !errors.isEmpty() && !house.eContainer().equals(model)) {
      Span span = Spans.of(script, ModelPackage.Literals.SCRIPT_DECLARATION__HOUSE);
      errors =
          List.of(
              HouseUnreadable.imported(
                  span, house.getName(), documents.inputOf(house).name(), errors.get(0).message()));
    }
    diagnostics.addAll(errors);
    return errors.stream().findFirst();
  }

  private Answer checkPath(Path path, Optional<Diagnostic> error) {
    Lowered<Course> course =
        path.getProblem().eIsProxy() ? Lowered.failed(List.of()) : courses.of(path.getProblem());
    Optional<Diagnostic> ofTask =
        taskError(
            path.getProblem(),
            course.errors(),
            Spans.of(path, ModelPackage.Literals.PATH__PROBLEM));
    return new PathCheck(
            heading(path, Answer.Kind.PATH, path.getWaypoints().isEmpty()),
            input.source(),
            checker.cancellation(),
            diagnostics::add)
        .run(path, course.value().orElse(null), error.or(() -> ofTask).orElse(null));
  }

  private Answer checkPlan(Plan plan, Optional<Diagnostic> error) {
    Answer.Heading heading =
        heading(
            plan,
            Answer.Kind.PLAN,
            plan.getClauses().stream().noneMatch(PlanState.class::isInstance));
    Lowered<Setting> setting =
        plan.getScenario().eIsProxy() ? Lowered.failed(List.of()) : settings.of(plan.getScenario());
    Optional<Diagnostic> ofTask =
        taskError(
            plan.getScenario(),
            setting.errors(),
            Spans.of(plan, ModelPackage.Literals.PLAN__SCENARIO));
    return new PlanCheck(heading, plan, checker, input.source(), diagnostics::add)
        .run(setting.value().orElse(null), error.or(() -> ofTask).orElse(null));
  }

  /** A task in this file shows its own errors. One in another file shows them where it is named. */
  private Optional<Diagnostic> taskError(Declaration task, List<Diagnostic> errors, Span named) {
    if (errors.isEmpty() || task.eContainer().equals(model)) {
      diagnostics.addAll(errors);
      return errors.stream().findFirst();
    }
    Diagnostic first = errors.get(0);
    Input file = documents.inputOf(task);
    Diagnostic here =
        first.isError()
                && !first.code().equals(StartBlocked.CODE)
                && !first.code().equals(GoalUnreachable.CODE)
            ? UnknownName.faulty(
                named,
                Names.kind(task.eClass()),
                task.getName(),
                file.name(),
                file.source().line(first.span().start()) + 1,
                first.message())
            : new Diagnostic(first.code(), named, first.message(), List.of(), List.of());
    diagnostics.add(here);
    return Optional.of(here);
  }

  private Answer unsupported(Answer.Heading heading, String plural, Optional<Diagnostic> error) {
    Diagnostic notice = NotSupported.at(heading.nameSpan(), plural);
    diagnostics.add(heading.hole() ? EmptyAnswer.script(heading.nameSpan()) : notice);
    return Answer.blocked(heading, error.orElse(notice));
  }

  private static Answer.Heading heading(Declaration declaration, Answer.Kind kind, boolean hole) {
    return new Answer.Heading(
        declaration.getName(), kind, Spans.of(declaration), Spans.name(declaration), hole);
  }
}
