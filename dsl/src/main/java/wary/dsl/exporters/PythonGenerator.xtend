package wary.dsl.exporters

import java.util.List
import java.util.Map
import wary.runtime.home.world.HouseState
import wary.runtime.joint.Controller
import wary.runtime.plans.machine.Argument
import wary.runtime.plans.machine.Assignment
import wary.runtime.plans.machine.Call
import wary.runtime.plans.machine.Formula
import wary.runtime.plans.machine.StateMachine
import wary.runtime.plans.machine.Rule
import wary.runtime.plans.machine.Scenario
import wary.runtime.text.BundledText

import static extension wary.dsl.exporters.Escapes.*

/** Writes a plan or script, and its scenario, as one Python file, which needs only the standard library. */
class PythonGenerator {
  static val Formula.Notation NOTATION = new Formula.Notation("not ", " and ", " or ", "True", "False")

  val Controller controller
  val StateMachine machine
  val Scenario scenario

  private new(Controller controller) {
    this.controller = controller
    machine = controller.machine
    scenario = machine.scenario
  }

  /** The kind is "plan" or "script". */
  def static String of(Controller controller, String kind, List<String> notes) {
    new PythonGenerator(controller).module(kind, notes).toString
  }

  def private CharSequence module(String kind, List<String> notes) '''
    """The «kind» «machine.name»«IF !scenario.name.empty» for the scenario «scenario.name»«ENDIF», written by Wary (format 1).

    Run it to print its ticks as JSON lines, or import it and give run() a Robot of your own.
    """
    «FOR note : notes»

      # Note: «note».
    «ENDFOR»

    «BundledText.text(PythonGenerator, "plan_runtime.py").trim»


    # Each fact's value at the start; None is unknown.
    FACTS = {
        «FOR fact : scenario.facts»
          «fact.name.literal»: «if (fact.isUnknown) "None" else python(fact, fact.start)»,
        «ENDFOR»
    }

    # Each number's lowest and highest value.
    RANGES = {
        «FOR fact : scenario.facts.filter[isNumber]»
          «fact.name.literal»: («fact.range.low», «fact.range.high»),
        «ENDFOR»
    }

    EVENTS = [
        «FOR event : scenario.events»
          Event(«event.name.literal», lambda f: «event.guard.code», «python(event.eventually)», «changes(event.sets)»),
        «ENDFOR»
    ]

    HAZARDS = [
        «FOR hazard : scenario.rules(Rule.Hazard)»
          Hazard(«hazard.name.literal», lambda f: «hazard.condition.code», «hazard.within»),
        «ENDFOR»
    ]

    GOALS = {
        «FOR goal : scenario.rules(Rule.Goal)»
          «goal.name.literal»: lambda f: «goal.condition.code»,
        «ENDFOR»
    }

    # The goals that must hold when the run ends.
    AT_END = [«scenario.rules(Rule.Goal).filter[atEnd].map[name.literal].join(", ")»]

    CONDITIONS = {
        «FOR reading : controller.conditions»
          «reading.name.literal»: «action(reading.call.toString, reading.call, "")»,
        «ENDFOR»
    }

    # The facts that guards test. The robot is asked for these too.
    ASKED_FACTS = {
        «FOR reading : controller.askedFacts»
          «reading.name.literal»: «action(reading.name, reading.call, "")»,
        «ENDFOR»
    }

    # What the scenario says of those conditions and facts. Only the simulated robot goes by this.
    SENSORS = {
        «FOR reading : machine.readings.filter[sensor !== null]»
          «reading.name.literal»: lambda f: «reading.sensor.code»,
        «ENDFOR»
    }

    STATES = {
        «FOR state : machine.states»
          «state.name.literal»: State(
              final=«python(state.isFinal)»,
              actions=[
                  «actions(state)»
              ],
              transitions=[
                  «FOR transition : state.transitions»
                    (lambda f, read, tries, ticks: «transition.guard.code», «machine.states.get(transition.target).name.literal»),
                  «ENDFOR»
              ],
              «IF controller.waits(state)»
                wait=«scenario.timing.tickMillis / 1000.0»,
              «ENDIF»
          ),
        «ENDFOR»
    }

    # How each state goes in each numbered state of the simulated house. A run starts in house 0.
    VISITS = {
        «visits»
    }

    PLAN = Plan(
        «machine.states.get(machine.initial).name.literal», STATES, CONDITIONS, FACTS, EVENTS, HAZARDS, GOALS, AT_END, RANGES, ASKED_FACTS, SENSORS, VISITS
    )

    if __name__ == "__main__":
        raise SystemExit(main(PLAN))
  '''

  def private CharSequence visits() {
    val Map<HouseState, Integer> houses = newHashMap
    val number = [HouseState house|houses.computeIfAbsent(house)[houses.size]]
    val first = controller.visits.get(machine.initial).head.slice
    if (first === null) {
      return ""
    }
    number.apply(first.house)
    '''
      «FOR state : machine.states.indexed»
        «val usual = actions(state.value)»
        «FOR visit : controller.visits.get(state.key)»
          «val own = actions(visit)»
          («visit.name.literal», «number.apply(visit.slice.house)»): Visit(«number.apply(houseAfter(visit))»«IF own == usual»),«ELSE», [«ENDIF»
          «IF own != usual»
            «""»    «own»
            ]),
          «ENDIF»
        «ENDFOR»
      «ENDFOR»
    '''
  }

  def private static HouseState houseAfter(StateMachine.State visit) {
    visit.actions.findLast[groundAction !== null]?.groundAction?.houseAfter?.get ?: visit.slice.house
  }

  def private String actions(StateMachine.State state) '''
    «FOR call : state.actions»
      «action(call)»,
    «ENDFOR»
  '''

  def private String action(Call call) {
    val step = call.step.orElse(null)
    val segment = call.segment.orElse(null)
    if (step !== null) {
      val names = step.things.map[new Argument(className, false)]
      action(call.toString, new Call(step.verb, names), consequences(call) + ", ids=" + step.things.map[id])
    } else if (segment !== null) {
      val more = if (call.continuesPath) ", continues=True" else ", waypoints=" + segment.waypoints.map['''(«x.doubleValue», «y.doubleValue»)''']
      action(call.toString, new Call("follow", #[new Argument(segment.path, false)]), consequences(call) + more)
    } else {
      action(call.toString, call, consequences(call))
    }
  }

  def private static String action(String written, Call call, String more) {
    '''Action(«written.literal», «call.verb.literal», [«call.arguments.map[text.literal].join(", ")»]«more»)'''
  }

  def private String consequences(Call call) {
    val matched = scenario.consequences(call)
    val nevers = matched.nevers.map['''(«name.literal», lambda f: «condition.code»)'''].join(", ")
    val effects = matched.effects.map['''Effect(lambda f: «guard.code», «changes(sets)»«IF sometimes», sometimes=True«ENDIF»)'''].join(", ")
    '''«IF !nevers.empty», nevers=[«nevers»]«ENDIF»«IF !effects.empty», effects=[«effects»]«ENDIF»«IF scenario.ticksOf(call) > 0», ticks=«scenario.ticksOf(call)»«ENDIF»'''
  }

  def private String changes(List<Assignment> sets) {
    val constants = sets.reject[adds].map[scenario.facts.get(fact).name.literal + ": " + python(scenario.facts.get(fact), applyTo(0))]
    val additions = Assignment.additions(sets).map["(" + scenario.facts.get(fact).name.literal + ", " + operand + ")"]
    '''{«constants.join(", ")»}«IF !additions.empty», adds=[«additions.join(", ")»]«ENDIF»'''
  }

  def private static String python(Scenario.Fact fact, int value) {
    if (fact.isNumber) Integer.toString(value) else python(value != 0)
  }

  def private String code(Formula formula) {
    formula.spell(NOTATION, ["f[" + scenario.facts.get(it).name.literal + "]"], ["read(" + machine.readings.get(it).name.literal + ")"])
  }

  def private static String python(boolean value) {
    if (value) NOTATION.yes else NOTATION.no
  }
}
