package wary.dsl.lowering;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.ScriptSource;
import wary.dsl.lowering.RoutineExpander.ExpandedStatement;
import wary.dsl.lowering.SourceMap.Frame;
import wary.dsl.model.Do;
import wary.dsl.model.Follow;
import wary.dsl.model.HouseTest;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Path;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanClause;
import wary.dsl.model.PlanState;
import wary.dsl.model.Problem;
import wary.dsl.model.Reading;
import wary.dsl.model.Routine;
import wary.dsl.model.RuleDid;
import wary.dsl.model.RunScript;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.model.Statement;
import wary.dsl.model.StepText;
import wary.dsl.scoping.NamedElements;
import wary.runtime.joint.Controller;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.joint.ProductMachine;
import wary.runtime.joint.StateStatement;
import wary.runtime.joint.StateStatement.Action;
import wary.runtime.joint.repair.EditablePlan;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;
import wary.runtime.work.Cancellation;

/** Turns a plan without errors into the verifier's records. */
public final class PlanLowering {
  private final Plan plan;
  private final RoutineExpander routines;
  private final DocumentSet documents;
  private final Function<Problem, ResolvedProblem> problems;
  private final Map<Path, StateStatement> paths = new HashMap<>();
  private final List<PlanState> states;
  private final Map<Statement, StateStatement> lowered = new HashMap<>();
  private final GroundedScenario grounded;
  private final List<Diagnostic> errors = new ArrayList<>();
  private final List<List<StateStatement>> bodies = new ArrayList<>();
  private final StateMachine written;

  /** The scripts that the plan runs, and the paths that it follows, must have no errors. */
  public PlanLowering(
      Plan plan,
      RoutineExpander routines,
      DocumentSet documents,
      GroundedScenario scenario,
      Function<Problem, ResolvedProblem> problems) {
    this.problems = problems;
    this.plan = plan;
    this.routines = routines;
    this.documents = documents;
    states = EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class);
    grounded = withFactsOfGuards(scenario);
    for (PlanState state : states) {
      bodies.add(routines.expand(state).stream().map(each -> lower(each.statement())).toList());
    }
    written = lowerStates();
  }

  private GroundedScenario withFactsOfGuards(GroundedScenario scenario) {
    if (!Iterators.any(
        plan.eAllContents(), part -> part instanceof HouseTest || part instanceof RuleDid)) {
      return scenario;
    }
    LoweringResult<GroundedScenario> wider =
        new ScenarioGrounding(plan.getScenario(), plan).lower(scenario.start().state().house());
    errors.addAll(wider.errors());
    return wider.value().orElse(scenario);
  }

  /** Returns the errors in the plan's guards. If there is one, the machine must not be used. */
  public List<Diagnostic> errors() {
    return errors;
  }

  public GroundedScenario grounded() {
    return grounded;
  }

  /** Returns the machine with one state for each written state, and without steps or segments. */
  public StateMachine written() {
    return written;
  }

  /** Builds the machine that the verifier explores. */
  public StateMachine machine(int maxTicks, Cancellation cancellation) {
    return ProductMachine.of(written, bodies, grounded, maxTicks, cancellation);
  }

  /** Builds the plan as a robot runs it, from the verifier's machine with its slices merged. */
  public Controller controller(StateMachine merged) {
    return Controller.of(written, bodies, grounded, merged);
  }

  /** Returns what a "follow" stands for. */
  public StateStatement.PathFollow followed(Follow follow) {
    return (StateStatement.PathFollow) lower(follow);
  }

  /** Returns what each statement of a state stands for, which for a "do" is its whole routine. */
  public List<List<StateStatement>> statementsOf(int index) {
    PlanState state = states.get(index);
    Map<Statement, List<StateStatement>> expanded = new LinkedHashMap<>();
    state.getBody().forEach(statement -> expanded.put(statement, new ArrayList<>()));
    for (ExpandedStatement each : routines.expand(state)) {
      ExpandedStatement outermost = each;
      while (outermost.caller() != null) {
        outermost = outermost.caller();
      }
      requireNonNull(expanded.get(outermost.statement())).add(lower(each.statement()));
    }
    return List.copyOf(expanded.values());
  }

  /** Returns the plan with its routines not expanded, for a search that edits it. */
  public PlanSource source() {
    List<EditablePlan.Block> blocks = new ArrayList<>();
    List<PlanSource.BlockText> texts = new ArrayList<>();
    List<Span> statements = new ArrayList<>();
    List<PlanSource.TransitionText> transitions = new ArrayList<>();
    Iterator<StateMachine.State> loweredStates = written.states().iterator();
    for (PlanClause clause : plan.getClauses()) {
      if (clause instanceof Routine routine) {
        blocks.add(
            new EditablePlan.Block(
                EditablePlan.Block.ofRoutine(routine.getName()),
                false,
                editable(routine.getBody(), statements),
                List.of()));
        texts.add(new PlanSource.BlockText(Spans.of(routine), null, null));
      } else if (clause instanceof PlanState state) {
        List<EditablePlan.Transition> ways = new ArrayList<>();
        for (StateMachine.Transition way : loweredStates.next().transitions()) {
          wary.dsl.model.Transition text = state.getTransitions().get(ways.size());
          ways.add(
              new EditablePlan.Transition(
                  transitions.size(), way.guard(), text.getTarget().getName()));
          transitions.add(
              new PlanSource.TransitionText(
                  Spans.of(text), Spans.of(text, Literals.TRANSITION__TARGET)));
        }
        blocks.add(
            new EditablePlan.Block(
                state.getName(), state.isFinal(), editable(state.getBody(), statements), ways));
        texts.add(
            new PlanSource.BlockText(
                Spans.of(state),
                state.isInitial() ? Spans.of(state, Literals.PLAN_STATE__INITIAL) : null,
                state.isFinal() ? Spans.of(state, Literals.PLAN_STATE__FINAL) : null));
      }
    }
    String initial = states.get(written.initial()).getName();
    return new PlanSource(
        new EditablePlan(grounded, written.readings(), blocks, initial),
        texts,
        statements,
        transitions);
  }

  private List<EditablePlan.Statement> editable(List<Statement> body, List<Span> spans) {
    List<EditablePlan.Statement> statements = new ArrayList<>();
    for (Statement statement : body) {
      String routine =
          statement instanceof Do call
              ? EditablePlan.Block.ofRoutine(call.getRoutine().getName())
              : null;
      StateStatement action = routine == null ? lower(statement) : null;
      String text =
          statement instanceof wary.dsl.model.Call call
              ? FormulaLowering.call(call).toString()
              : Spans.tokenText(statement);
      statements.add(new EditablePlan.Statement(spans.size(), text, false, action, routine, null));
      spans.add(Spans.of(statement));
    }
    return statements;
  }

  public SourceMap.StateSource sourceOf(int index) {
    PlanState state = states.get(index);
    Span whole = Spans.of(state);
    Span exit =
        state.getTransitions().isEmpty()
            ? new Span(whole.end() - 1, whole.end())
            : Spans.of(state.getTransitions().get(0));
    SourceDocument document = documents.documentOf(plan);
    return new SourceMap.StateSource(
        new Frame(state.getName(), document, Spans.ofName(state)),
        new Frame(state.getName(), document, exit),
        routines.expand(state).stream().flatMap(this::frames).toList());
  }

  private Stream<List<Frame>> frames(ExpandedStatement expanded) {
    Deque<Frame> path = new ArrayDeque<>();
    for (ExpandedStatement at = expanded; at != null; at = at.caller()) {
      path.push(frame(at.statement().eContainer(), at.statement()));
    }
    if (expanded.statement() instanceof Follow follow) {
      // A segment is shown at the waypoint that it leads to.
      List<wary.dsl.model.Point> waypoints = follow.getPath().getWaypoints();
      return waypoints.stream()
          .skip(waypoints.size() > 1 ? 1 : 0)
          .map(
              end ->
                  Stream.concat(path.stream(), Stream.of(frame(follow.getPath(), end))).toList());
    }
    if (!(expanded.statement() instanceof RunScript run)) {
      return Stream.of(List.copyOf(path));
    }
    return EcoreUtil2.getAllContentsOfType(run.getScript(), StepText.class).stream()
        .map(
            step -> Stream.concat(path.stream(), Stream.of(frame(run.getScript(), step))).toList());
  }

  private Frame frame(EObject owner, EObject part) {
    String name = requireNonNull(NamedElements.name(owner));
    return new Frame(name, documents.documentOf(part), Spans.of(part));
  }

  private StateStatement lower(Statement statement) {
    return lowered.computeIfAbsent(statement, this::lowerAnew);
  }

  private StateStatement lowerAnew(Statement statement) {
    if (statement instanceof RunScript run) {
      ScriptDeclaration script = run.getScript();
      SourceText text = documents.documentOf(script).source();
      ScriptSource source =
          ScriptLowering.lowerForPlan(script, grounded.start(), text).value().orElseThrow();
      return new StateStatement.ScriptRun(script.getName(), source.script(), false);
    }
    if (statement instanceof wary.dsl.model.Call call) {
      return new Action(FormulaLowering.call(call));
    }
    return paths.computeIfAbsent(
        ((Follow) statement).getPath(),
        path ->
            FollowLowering.lower(
                path,
                problems.apply(path.getProblem()),
                plan.getScenario(),
                grounded.start().state().house()));
  }

  private StateMachine lowerStates() {
    Scenario scenario = grounded.scenario();
    List<Reading> conditions = EcoreUtil2.typeSelect(plan.getClauses(), Reading.class);
    List<StateMachine.Reading> readings = new ArrayList<>();
    for (Reading condition : conditions) {
      Call call = FormulaLowering.call(condition.getCall());
      Formula sensor = scenario.sensorValue(call).orElse(null);
      readings.add(new StateMachine.Reading(condition.getName(), call, sensor));
    }
    FormulaLowering formulas = new FormulaLowering(plan.getScenario(), plan, errors::add);
    Map<PlanState, Integer> indexes = new HashMap<>();
    states.forEach(state -> indexes.put(state, indexes.size()));
    List<StateMachine.State> built = new ArrayList<>();
    for (PlanState state : states) {
      List<Action> actions = EcoreUtil2.typeSelect(bodies.get(built.size()), Action.class);
      List<Call> calls = actions.stream().map(Action::call).toList();
      List<StateMachine.Transition> transitions = new ArrayList<>();
      for (wary.dsl.model.Transition transition : state.getTransitions()) {
        int target = requireNonNull(indexes.get(transition.getTarget()));
        transitions.add(new StateMachine.Transition(formulas.guard(transition), target));
      }
      built.add(new StateMachine.State(state.getName(), state.isFinal(), calls, transitions));
    }
    int initial = Iterables.indexOf(states, PlanState::isInitial);
    return new StateMachine(plan.getName(), scenario, readings, built, initial);
  }
}
