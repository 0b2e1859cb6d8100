package wary.dsl.exporters

import java.util.List
import wary.runtime.plans.machine.Assignment
import wary.runtime.plans.machine.Call
import wary.runtime.plans.machine.Formula
import wary.runtime.plans.machine.StateMachine
import wary.runtime.plans.machine.Rule
import wary.runtime.plans.machine.Scenario
import wary.runtime.text.BundledText

import static extension wary.dsl.exporters.Escapes.*

/** Writes a plan and its scenario as one Python file, which needs only the standard library. */
class PythonGenerator {
  static val Formula.Notation NOTATION = new Formula.Notation("not ", " and ", " or ", "True", "False")

  val StateMachine machine
  val Scenario scenario

  private new(StateMachine machine) {
    this.machine = machine
    scenario = machine.scenario
  }

  def static String of(StateMachine machine) {
    new PythonGenerator(machine).module.toString
  }

  def private CharSequence module() '''
    """The plan «machine.name» for the scenario «scenario.name», written by Wary (format 1).

    Run it to print its ticks as JSON lines, or import it and give run() a Robot of your own.
    """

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
        «FOR reading : machine.readings.filter[sensor === null]»
          «reading.name.literal»: «action(reading.call, "")»,
        «ENDFOR»
    }

    STATES = {
        «FOR state : machine.states»
          «state.name.literal»: State(
              final=«python(state.isFinal)»,
              actions=[
                  «FOR call : state.actions»
                    «action(call, consequences(call))»,
                  «ENDFOR»
              ],
              transitions=[
                  «FOR transition : state.transitions»
                    (lambda f, read, tries, ticks: «transition.guard.code», «machine.states.get(transition.target).name.literal»),
                  «ENDFOR»
              ],
          ),
        «ENDFOR»
    }

    PLAN = Plan(«machine.states.get(machine.initial).name.literal», STATES, CONDITIONS, FACTS, EVENTS, HAZARDS, GOALS, AT_END, RANGES)

    if __name__ == "__main__":
        raise SystemExit(main(PLAN))
  '''

  def private static String action(Call call, String more) {
    '''Action(«call.toString.literal», «call.verb.literal», [«call.arguments.map[text.literal].join(", ")»]«more»)'''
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
    formula.spell(NOTATION, ["f[" + scenario.facts.get(it).name.literal + "]"], [
      val reading = machine.readings.get(it)
      if (reading.sensor === null) "read(" + reading.name.literal + ")" else "(" + reading.sensor.code + ")"
    ])
  }

  def private static String python(boolean value) {
    if (value) NOTATION.yes else NOTATION.no
  }
}
