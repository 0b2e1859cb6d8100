package wary.dsl.exporters

import java.util.IdentityHashMap
import java.util.List
import java.util.Map
import wary.runtime.plans.machine.Assignment
import wary.runtime.plans.machine.Call
import wary.runtime.plans.machine.Formula
import wary.runtime.plans.machine.StateMachine
import wary.runtime.plans.machine.Scenario
import wary.runtime.plans.machine.Visit

import static extension wary.dsl.exporters.Escapes.*

/** Writes a plan with its scenario's facts, effects and events as a W3C state chart. */
class ScxmlGenerator {
  val StateMachine machine
  val Scenario scenario

  /** A state that can begin in several states of the house is there once for each: Look, Look.2 and so on. */
  val Map<StateMachine.State, String> ids = new IdentityHashMap

  private new(StateMachine machine) {
    this.machine = machine
    scenario = machine.scenario
    val Map<String, Integer> copies = newHashMap
    for (state : machine.states) {
      val copy = copies.merge(state.name, 1)[a, b|a + b]
      ids.put(state, id(state.name) + if (copy == 1) "" else "." + copy)
    }
  }

  def static String of(StateMachine machine) {
    new ScxmlGenerator(machine).chart.toString
  }

  def private CharSequence chart() '''
    <?xml version="1.0" encoding="UTF-8"?>
    <!-- The plan «machine.name» for the scenario «scenario.name», written by Wary (format 1).
         Each action is a log entry. Send one event a tick: "tick" if nothing happened, or else
         "tick.EVENT". Its data gives the plan's conditions; one that is left out is false, as unknown facts are.
         Each effect that can fail takes the first of "outcomes", and happens unless that is false.
         A tick's data may give a new list as "wary.outcomes". -->
    <scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0" datamodel="ecmascript" name="«id(machine.name)»" initial="«state(machine.initial)»">
      <datamodel>
        «FOR fact : scenario.facts.indexed»
          <data id="«fact(fact.key)»" expr="«fact.value.display(fact.value.startRange.low)»"/>
        «ENDFOR»
        <data id="readings" expr="({})"/>
        <data id="applies" expr="[]"/>
        <data id="outcomes" expr="[]"/>
        <!-- The ticks of this visit that are over, and the visits and ticks in a row in this state. -->
        <data id="phase" expr="0"/>
        <data id="tries" expr="1"/>
        <data id="ticks" expr="1"/>
      </datamodel>
      «IF machine.states.exists[!endsAtOnce]»
        <state id="wary.running">
          «FOR event : scenario.events»
            <transition event="tick.«id(event.name)»" cond="«event.guard.code»">
              «assign(event.sets)»
              «endTick»
            </transition>
          «ENDFOR»
          <transition event="tick">
            «endTick»
          </transition>
          «FOR state : machine.states.reject[endsAtOnce]»
            <state id="«idOf(state)»">
              «entry(state)»
              «exits(state)»
            </state>
          «ENDFOR»
        </state>
      «ENDIF»
      «FOR state : machine.states.filter[endsAtOnce]»
        <final id="«idOf(state)»">
          «entry(state)»
        </final>
      «ENDFOR»
      «IF machine.states.exists[isFinal && !endsAtOnce]»
        <final id="wary.ended"/>
      «ENDIF»
    </scxml>
  '''

  /** A final state of SCXML takes no events, so one that lasts is a plain state that leads to one. */
  def private boolean endsAtOnce(StateMachine.State state) {
    state.isFinal && visit(state).length == 1
  }

  def private Visit visit(StateMachine.State state) {
    new Visit(state.actions, scenario)
  }

  def private CharSequence exits(StateMachine.State state) {
    val last = visit(state).length - 1
    '''
      «IF last > 0»
        <transition event="move" cond="phase &lt; «last»" target="«idOf(state)»">
          <assign location="phase" expr="phase + 1"/>
          <assign location="ticks" expr="ticks + 1"/>
        </transition>
      «ENDIF»
      «IF state.isFinal»
        <transition cond="phase === «last»" target="wary.ended"/>
      «ELSE»
        «FOR transition : state.transitions»
          «exit(state, transition.guard, machine.states.get(transition.target))»
        «ENDFOR»
        «IF !state.transitions.exists[guard == Formula.Constant.TRUE]»
          «exit(state, Formula.Constant.TRUE, state)»
        «ENDIF»
      «ENDIF»
    '''
  }

  /** A state with no timeout and no timed action leaves the counts as they are. */
  def private CharSequence exit(StateMachine.State from, Formula guard, StateMachine.State to) {
    val counts = machine.isSliced || visit(from).length > 1 || from.longestTimeout(true) + from.longestTimeout(false) > 0
    '''
      <transition event="move"«IF guard != Formula.Constant.TRUE» cond="«guard.code»"«ENDIF» target="«idOf(to)»"«IF !counts»/«ENDIF»>
      «IF counts»
        «""»  <assign location="phase" expr="0"/>
        «""»  <assign location="tries" expr="«IF from.name == to.name»tries + «ENDIF»1"/>
        «""»  <assign location="ticks" expr="«IF from.name == to.name»ticks + «ENDIF»1"/>
        </transition>
      «ENDIF»
    '''
  }

  def private static CharSequence endTick() '''
    <assign location="readings" expr="_event.data || {}"/>
    <assign location="outcomes" expr="readings['wary.outcomes'] || outcomes"/>
    <raise event="move"/>
  '''

  def private CharSequence entry(StateMachine.State state) '''
    «IF !state.actions.empty»
      <onentry>
        «IF visit(state).length == 1»
          «act(state.actions)»
        «ELSE»
          «FOR segment : visit(state).segments»
            «IF !state.actions.get(segment.timed).continuesPath»
              <if cond="phase === «segment.start»">
                «act(state.actions.subList(segment.from, segment.timed))»
                «begin(state.actions.get(segment.timed))»
              </if>
            «ENDIF»
            «IF segment.timed + 1 < segment.to || !scenario.consequences(state.actions.get(segment.timed)).effects.empty»
              <if cond="phase === «segment.start + segment.ticks - 1»">
                «finish(state.actions.get(segment.timed))»
                «act(state.actions.subList(segment.timed + 1, segment.to))»
              </if>
            «ENDIF»
          «ENDFOR»
        «ENDIF»
      </onentry>
    «ENDIF»
  '''

  def private CharSequence act(List<Call> calls) '''
    «FOR call : calls»
      «begin(call)»
      «finish(call)»
    «ENDFOR»
  '''

  def private static CharSequence begin(Call call) '''
    <log label="action" expr="«call.toString.literal.xml»"/>
  '''

  def private CharSequence finish(Call call) {
    val effects = scenario.consequences(call).effects
    '''
      «IF !effects.empty»
        <assign location="applies" expr="[«effects.map[guard.code].join(", ")»]"/>
      «ENDIF»
      «FOR effect : effects.indexed»
        <if cond="applies[«effect.key»]«IF effect.value.sometimes» &amp;&amp; outcomes.shift() !== false«ENDIF»">
          «assign(effect.value.sets)»
        </if>
      «ENDFOR»
    '''
  }

  def private CharSequence assign(List<Assignment> sets) '''
    «FOR set : sets»
      <assign location="«fact(set.fact)»" expr="«result(set)»"/>
    «ENDFOR»
  '''

  def private String result(Assignment set) {
    if (set.adds) {
      '''Math.max(«set.range.low», Math.min(«set.range.high», «fact(set.fact)» + «set.operand»))'''
    } else {
      scenario.facts.get(set.fact).display(set.applyTo(0)).toString
    }
  }

  def private String code(Formula formula) {
    script(formula).xml
  }

  def private String script(Formula formula) {
    formula.spell(Formula.Notation.C, [fact(it)], [
      val reading = machine.readings.get(it)
      "(" + (if (reading.sensor === null) "readings['" + reading.name + "'] === true" else script(reading.sensor)) + ")"
    ])
  }

  def private String fact(int index) {
    ascii("f", index, scenario.facts.get(index).name)
  }

  def private String state(int index) {
    idOf(machine.states.get(index))
  }

  def private String idOf(StateMachine.State state) {
    ids.get(state)
  }

  /** Three of Latin-1's letters cannot be in an XML name. */
  def package static String id(String name) {
    name.replace("\u00AA", "a.").replace("\u00B5", "u.").replace("\u00BA", "o.")
  }
}
