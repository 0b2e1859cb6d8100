package wary.dsl.lowering;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Documents;
import wary.dsl.document.Input;
import wary.dsl.document.Spans;
import wary.dsl.model.Call;
import wary.dsl.model.Fact;
import wary.dsl.model.ModelPackage;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.Reading;
import wary.dsl.model.RunScript;
import wary.dsl.model.ScriptDeclaration;
import wary.dsl.model.Statement;
import wary.dsl.model.StepText;
import wary.dsl.scoping.Includes;
import wary.dsl.scoping.Names;
import wary.dsl.text.Span;
import wary.runtime.joint.Part;
import wary.runtime.joint.Product;
import wary.runtime.joint.Stage;
import wary.runtime.plans.machine.Deed;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.work.Cancellation;

/** Turns a plan without errors into the verifier's records. */
public final class PlanLowering {
  private final Plan plan;
  private final Routines routines;
  private final Documents documents;
  private final List<PlanState> states;
  private final Map<Statement, Part> parts = new HashMap<>();

  public PlanLowering(Plan plan, Routines routines, Documents documents) {
    this.plan = plan;
    this.routines = routines;
    this.documents = documents;
    states = EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class);
  }

  /** Each script that it runs has no error of its own text. */
  public Machine machine(Stage stage, int mostTicks, Cancellation cancellation) {
    List<List<Part>> bodies =
        states.stream()
            .map(
                state ->
                    routines.expand(state).stream()
                        .map(
                            use ->
                                parts.computeIfAbsent(
                                    use.statement(), statement -> part(statement, stage)))
                        .toList())
            .toList();
    Machine written = written(stage.scenario(), bodies);
    return parts.values().stream().anyMatch(Part.Errand.class::isInstance)
        ? Product.of(written, bodies, stage, mostTicks, cancellation)
        : written;
  }

  public Sites.State sites(int index) {
    PlanState state = states.get(index);
    Span whole = Spans.of(state);
    Span exit =
        state.getTransitions().isEmpty()
            ? new Span(whole.end() - 1, whole.end())
            : Spans.of(state.getTransitions().get(0));
    Input input = documents.inputOf(plan);
    return new Sites.State(
        new Sites.Frame(
            state.getName(), input, Spans.of(state, ModelPackage.Literals.PLAN_STATE__NAME)),
        new Sites.Frame(state.getName(), input, exit),
        routines.expand(state).stream().flatMap(this::frames).toList());
  }

  private Stream<List<Sites.Frame>> frames(Routines.Use use) {
    Deque<Sites.Frame> path = new ArrayDeque<>();
    for (Routines.Use at = use; at != null; at = at.caller()) {
      path.push(frame(at.statement().eContainer(), at.statement()));
    }
    return use.statement() instanceof RunScript run
        ? EcoreUtil2.getAllContentsOfType(run.getScript(), StepText.class).stream()
            .map(
                step ->
                    Stream.concat(path.stream(), Stream.of(frame(run.getScript(), step))).toList())
        : Stream.of(List.copyOf(path));
  }

  private Sites.Frame frame(EObject owner, EObject part) {
    return new Sites.Frame(
        (String) owner.eGet(Names.nameFeature(owner).orElseThrow()),
        documents.inputOf(part),
        Spans.of(part));
  }

  private Part part(Statement statement, Stage stage) {
    if (statement instanceof RunScript run) {
      ScriptDeclaration script = run.getScript();
      return new Part.Errand(
          script.getName(),
          ScriptLowering.withoutItsStart(script, stage.start(), documents.inputOf(script).source())
              .value()
              .orElseThrow()
              .script(),
          false);
    }
    return new Part.Action(
        statement instanceof Call call ? Formulas.call(call) : Deed.idle(Spans.tokens(statement)));
  }

  private Machine written(Scenario scenario, List<List<Part>> bodies) {
    List<Reading> readings = EcoreUtil2.typeSelect(plan.getClauses(), Reading.class);
    Formulas formulas = new Formulas(Includes.clauses(plan.getScenario(), Fact.class), readings);
    Map<PlanState, Integer> indexes = new HashMap<>();
    states.forEach(state -> indexes.put(state, indexes.size()));
    return new Machine(
        plan.getName(),
        scenario,
        readings.stream()
            .map(
                reading -> {
                  wary.runtime.plans.machine.Call call = Formulas.call(reading.getCall());
                  return new Machine.Reading(
                      reading.getName(), call, scenario.sensed(call).orElse(null));
                })
            .toList(),
        IntStream.range(0, states.size())
            .mapToObj(
                index ->
                    new Machine.State(
                        states.get(index).getName(),
                        states.get(index).isFinal(),
                        EcoreUtil2.typeSelect(bodies.get(index), Part.Action.class).stream()
                            .map(Part.Action::call)
                            .toList(),
                        states.get(index).getTransitions().stream()
                            .map(
                                transition ->
                                    new Machine.Transition(
                                        formulas.of(transition.getGuard()),
                                        requireNonNull(indexes.get(transition.getTarget()))))
                            .toList()))
            .toList(),
        Iterables.indexOf(states, PlanState::isInitial));
  }
}
