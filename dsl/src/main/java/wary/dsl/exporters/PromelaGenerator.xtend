package wary.dsl.exporters

import java.util.List
import java.util.Map
import wary.runtime.plans.machine.ActionConsequences
import wary.runtime.plans.machine.Assignment
import wary.runtime.plans.machine.Formula
import wary.runtime.plans.machine.StateMachine
import wary.runtime.plans.machine.Rule
import wary.runtime.plans.machine.Scenario
import wary.runtime.plans.machine.Visit

import static wary.dsl.exporters.Escapes.ascii

/** Writes a plan and its scenario for SPIN, with one atomic step for a tick and one LTL property for a rule. */
class PromelaGenerator {
  val StateMachine machine
  val Scenario scenario

  /** These hold each written state's longest timeouts. Its counts go on when the house changes. */
  val Map<Integer, Long> triesLimits = newHashMap
  val Map<Integer, Long> ticksLimits = newHashMap

  private new(StateMachine machine) {
    this.machine = machine
    scenario = machine.scenario
    for (state : machine.states.indexed) {
      triesLimits.merge(machine.owner(state.key), state.value.longestTimeout(true))[a, b|Math.max(a, b)]
      ticksLimits.merge(machine.owner(state.key), state.value.longestTimeout(false))[a, b|Math.max(a, b)]
    }
  }

  def static String of(StateMachine machine) {
    new PromelaGenerator(machine).model.toString
  }

  def private CharSequence model() '''
    /* The plan «machine.name» for the scenario «scenario.name», written by Wary (format 1).
     * To check one rule: spin -a plan.pml && cc -o pan pan.c && ./pan -a -m1000000 -N rule_NAME */

    «FOR fact : scenario.facts.indexed»
      «IF fact.value.isNumber»int«ELSE»bool«ENDIF» «fact(fact.key)» = «fact.value.display(fact.value.startRange.low)»;
    «ENDFOR»
    «FOR reading : free»
      bool «reading(reading)»;
    «ENDFOR»
    «FOR rule : scenario.rules»
      «IF rule instanceof Rule.Goal»
        bool «rule.named("met")»;
      «ELSE»
        bool «rule.named("broken")»;
      «ENDIF»
      «IF rule instanceof Rule.Hazard»
        «IF rule.within == 0»bool «rule.named("active")»;«ELSE»int «rule.named("streak")»;«ENDIF»
      «ENDIF»
    «ENDFOR»
    int state = «machine.initial»;
    bool ended;

    /* The ticks of this visit that are over, and the visits and ticks in a row in this state. */
    int phase;
    int tries;
    int ticks;
    bool moves;

    bool applies[«Math.max(1, scenario.effects.size)»];

    /* The eventually events take turns. A turn passes when its event happens or cannot happen,
     * and a run counts if all turns pass again and again. */
    int turn;
    bool fair;

    active proctype plan() {
      atomic {
        «FOR fact : scenario.unknownFacts»
          «choose(fact)»
        «ENDFOR»
        skip
      };
      do
      :: ended -> break
      :: atomic { !ended ->
        /* Act */
        if
        «FOR state : machine.states.indexed»
          «visit(state.key, state.value)»
        «ENDFOR»
        fi;

        /* Look */
        «FOR rule : scenario.rules»
          «look(rule)»
        «ENDFOR»

        if
        :: ended -> fair = true
        :: else ->
          «world»

          if
          :: moves ->
            «move»
          :: else -> skip
          fi
        fi
      }
      od
    }

    «FOR rule : scenario.rules»
      ltl «rule.named("rule")» { «property(rule)» }
    «ENDFOR»
  '''

  def private CharSequence choose(int index) {
    val declared = scenario.facts.get(index)
    if (declared.isNumber) '''do :: «fact(index)» < «declared.range.high» -> «fact(index)»++ :: break od; skip;''' else either(fact(index))
  }

  def private CharSequence visit(int index, StateMachine.State state) {
    val visit = new Visit(state.actions, scenario)
    val actions = state.actions.map[scenario.consequences(it)]
    val maxTries = triesLimits.get(machine.owner(index))
    val maxTicks = ticksLimits.get(machine.owner(index))
    '''
      «FOR segment : visit.segments»
        «val end = segment.start + segment.ticks - 1»
        :: state == «index»«IF visit.length > 1» && phase >= «segment.start» && phase <= «end»«ENDIF» -> /* «state.name» */
          «IF segment.ticks == 1»
            «act(actions.subList(segment.from, segment.to))»
          «ELSE»
            if
            :: phase == «segment.start» ->
              «act(actions.subList(segment.from, segment.timed))»
              skip
            :: else -> skip
            fi;
            «begin(actions.get(segment.timed))»
            if
            :: phase == «end» ->
              «finish(actions.get(segment.timed))»
              «act(actions.subList(segment.timed + 1, segment.to))»
              skip
            :: else -> skip
            fi;
          «ENDIF»
          moves = (phase == «visit.length - 1»);
          phase = (moves -> 0 : phase + 1);
          «IF maxTries > 0»
            tries = (moves && tries < «maxTries» -> tries + 1 : tries);
          «ENDIF»
          «IF maxTicks > 0»
            ticks = (ticks < «maxTicks» -> ticks + 1 : ticks);
          «ENDIF»
          ended = moves && «state.isFinal»
      «ENDFOR»
    '''
  }

  def private CharSequence act(List<ActionConsequences> actions) '''
    «FOR action : actions»
      «begin(action)»
      «finish(action)»
    «ENDFOR»
  '''

  def private CharSequence begin(ActionConsequences action) '''
    /* «action.call.toString.replace("*/", "* /").replace("\\", "/")» */
    «FOR never : action.nevers»
      «never.named("broken")» = «never.named("broken")» || («never.condition.code»);
    «ENDFOR»
  '''

  def private CharSequence finish(ActionConsequences action) '''
    «FOR effect : action.effects.indexed»
      applies[«effect.key»] = («effect.value.guard.code»);
    «ENDFOR»
    «FOR effect : action.effects.indexed»
      if :: applies[«effect.key»] -> applies[«effect.key»] = false; «assign(effect.value.sets)»«IF effect.value.sometimes» :: applies[«effect.key»] -> applies[«effect.key»] = false«ENDIF» :: else -> skip fi;
    «ENDFOR»
  '''

  def private CharSequence look(Rule rule) '''
    «IF rule instanceof Rule.Hazard»
      «IF rule.within == 0»
        «rule.named("active")» = («rule.condition.code»);
        «rule.named("broken")» = «rule.named("active")» && ended;
      «ELSE»
        «val streak = rule.named("streak")»
        «streak» = ((«rule.condition.code») && !«rule.named("broken")» -> «streak» + 1 : 0);
        «rule.named("broken")» = «rule.named("broken")» || «streak» >= «Math.min(rule.within, Integer.MAX_VALUE)» || («streak» > 0 && ended);
      «ENDIF»
    «ELSEIF rule instanceof Rule.Goal»
      «rule.named("met")» = «IF rule.atEnd»ended &&«ELSE»«rule.named("met")» ||«ENDIF» («rule.condition.code»);
    «ENDIF»
  '''

  def private CharSequence world() {
    val List<Integer> promised = scenario.events.indexed.filter[value.eventually].map[key].toList
    '''
      /* World */
      «FOR event : promised.indexed»
        turn = (turn == «event.key» && !(«scenario.events.get(event.value).guard.code») -> turn + 1 : turn);
      «ENDFOR»
      if
      :: skip
      «FOR event : scenario.events.indexed»
        :: («event.value.guard.code») -> /* «event.value.name» */ «assign(event.value.sets)»«IF event.value.eventually»; turn = (turn == «promised.indexOf(event.key)» -> turn + 1 : turn)«ENDIF»
      «ENDFOR»
      fi;
      fair = (turn == «promised.size»);
      turn = (fair -> 0 : turn);
    '''
  }

  def private CharSequence move() '''
    /* Move */
    «FOR reading : free»
      «either(reading(reading))»
    «ENDFOR»
    if
    «FOR state : machine.states.indexed»
      «FOR transition : state.value.transitions.indexed»
        :: state == «state.key»«FOR earlier : state.value.transitions.take(transition.key)» && !(«earlier.guard.code»)«ENDFOR» && («transition.value.guard.code») -> state = «transition.value.target»«IF machine.owner(transition.value.target) != machine.owner(state.key)»; tries = 0; ticks = 0«ENDIF»
      «ENDFOR»
    «ENDFOR»
    :: else -> skip
    fi«FOR reading : free»; «reading(reading)» = false«ENDFOR»
  '''

  def private String property(Rule rule) {
    switch rule {
      Rule.Goal: '''([] <> fair) -> <> «rule.named("met")»'''
      Rule.Hazard case rule.within == 0: '''([] !«rule.named("broken")») && (([] <> fair) -> [] <> !«rule.named("active")»)'''
      default: '''[] !«rule.named("broken")»'''
    }
  }

  def private Iterable<Integer> free() {
    machine.readings.indexed.filter[value.sensor === null].map[key]
  }

  def private static String either(String variable) '''if :: «variable» = true :: «variable» = false fi;'''

  def private String assign(List<Assignment> sets) {
    sets.map[set|fact(set.fact) + " = " + result(set)].join("; ")
  }

  def private String result(Assignment set) {
    if (!set.adds) {
      return scenario.facts.get(set.fact).display(set.applyTo(0)).toString
    }
    val sum = '''«fact(set.fact)» «IF set.operand < 0»-«ELSE»+«ENDIF» «Math.abs(set.operand)»'''
    '''(«sum» > «set.range.high» -> «set.range.high» : («sum» < «set.range.low» -> «set.range.low» : «sum»))'''
  }

  def private String code(Formula formula) {
    formula.spell(Formula.Notation.C, [fact(it)], [reading(it)])
  }

  def private String fact(int index) {
    ascii("f", index, scenario.facts.get(index).name)
  }

  def private String reading(int index) {
    val reading = machine.readings.get(index)
    if (reading.sensor === null) ascii("r", index, reading.name) else "(" + reading.sensor.code + ")"
  }

  def private String named(Rule rule, String prefix) {
    ascii(prefix, scenario.rules.indexOf(rule), rule.name)
  }
}
