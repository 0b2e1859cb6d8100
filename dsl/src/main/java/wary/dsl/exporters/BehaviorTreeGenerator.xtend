package wary.dsl.exporters

import java.util.List
import java.util.Set
import wary.runtime.joint.Controller
import wary.runtime.plans.machine.Call
import wary.runtime.plans.machine.Formula
import wary.runtime.plans.machine.Scenario
import wary.runtime.plans.machine.StateMachine
import wary.runtime.plans.machine.Visit

import static extension wary.dsl.exporters.Escapes.*

/** Writes a plan as XML for BehaviorTree.CPP 4. The tree is a loop, and each round is one visit to a state. */
class BehaviorTreeGenerator {
  val Controller controller
  val StateMachine machine
  val Scenario scenario
  val BehaviorTreeNodes nodes
  val List<Integer> dids

  private new(Controller controller) {
    this.controller = controller
    machine = controller.machine
    scenario = machine.scenario
    nodes = new BehaviorTreeNodes(controller)
    dids = controller.didFacts
  }

  def static String of(Controller controller, List<String> notes) throws NotExportableException {
    val generator = new BehaviorTreeGenerator(controller)
    generator.requireFixedSteps
    generator.document(notes).toString
  }

  /** A tree has no house, so it cannot tell which of two things a step is about. */
  def private void requireFixedSteps() throws NotExportableException {
    for (state : machine.states.indexed) {
      val timed = state.value.longestTimeout(false) > 0
      for (action : state.value.actions.indexed) {
        val variants = controller.variants(state.key, action.key).toList
        val differs = variants.exists[
          (timed && scenario.ticksOf(it) != scenario.ticksOf(action.value)) || didUpdates(it) != didUpdates(action.value)
        ]
        if (differs) {
          throw new NotExportableException(
            '''a transition depends on which things «action.value» in «state.value.name» is about, and that differs between runs; name them by their ids''')
        }
      }
    }
  }

  def private CharSequence document(List<String> notes) {
    // This comes first, since it is what collects the robot's nodes.
    val states = machine.states.indexed.map[visit(key, value).toString].toList
    '''
      <?xml version="1.0" encoding="UTF-8"?>
      <!-- The plan «machine.name» for the scenario «scenario.name», written by Wary (format 1).
           The robot supplies each node of the TreeNodesModel. The tree gives SUCCESS when a final state is done,
           and FAILURE when an action fails that the scenario does not let fail.«FOR note : notes»
      «""»     Note: «note.replaceAll("-(?=-)", "- ")».«ENDFOR» -->
      <root BTCPP_format="4" main_tree_to_execute="MainTree">
        <BehaviorTree ID="MainTree">
          <Sequence name="«machine.name.xml»">
            <Script code="next := '«id(machine.initial)»'; state := next; tries := 0; ticks := 0; ended := false«FOR fact : dids»; did_«fact» := false«ENDFOR»"/>
            <Fallback>
              <KeepRunningUntilFailure>
                <Sequence name="one visit">
                  <Script code="tries := 0; ticks := 0; state := next" _skipIf="state == next"/>
                  «FOR state : states»
                    «state»
                  «ENDFOR»
                  <ScriptCondition code="!ended"/>
                </Sequence>
              </KeepRunningUntilFailure>
              <ScriptCondition code="ended"/>
            </Fallback>
          </Sequence>
        </BehaviorTree>
        <TreeNodesModel>
          «FOR node : nodes.used»
            <«node.kind» ID="«node.id»" editable="true"/>
          «ENDFOR»
        </TreeNodesModel>
      </root>
    '''
  }

  def private CharSequence visit(int index, StateMachine.State state) '''
    <Sequence name="«state.name.xml»" _skipIf="state != '«id(index)»'">
      «FOR action : state.actions.indexed.reject[value.continuesPath]»
        «act(nodes.action(index, action.key), action.value)»
      «ENDFOR»
      «IF controller.waits(state)»
        «leaf(nodes.waitTick, "")»
      «ENDIF»
      «IF state.isFinal»
        <Script code="ended := true"/>
      «ELSE»
        «move(state)»
      «ENDIF»
    </Sequence>
  '''

  /** The plan is not told of a failure that the scenario allows. It has to test a condition. */
  def private CharSequence act(BehaviorTreeNodes.Node node, Call call) '''
    «IF scenario.consequences(call).canFail»
      <ForceSuccess>
        «leaf(node, "")»
      </ForceSuccess>
    «ELSE»
      «leaf(node, "")»
    «ENDIF»
    «IF !didUpdates(call).empty»
      <Script code="«didUpdates(call).xml»"/>
    «ENDIF»
  '''

  /** Updates each "did". The later ones go first, so that one action is not both halves of "A then A". */
  def private String didUpdates(Call call) {
    scenario.consequences(call).effects.filter[dids.contains(sets.head.fact)].sortBy[-sets.head.fact].map [
      val did = "did_" + sets.head.fact
      did + " := " + if (guard instanceof Formula.Fact) did + " || " + script(guard) else "true"
    ].join("; ")
  }

  def private CharSequence move(StateMachine.State state) {
    val leaves = state.transitions.flatMap[guard.leaves.toList].filter(Formula.Reading).toList
    val repeated = leaves.groupBy[index].filter[index, uses|uses.size > 1].keySet.sort.toSet
    val updates = newArrayList
    if (state.longestTimeout(true) > 0 || state.transitions.empty) {
      updates += "tries += 1"
    }
    if (state.longestTimeout(false) > 0) {
      updates += "ticks += " + new Visit(state.actions, scenario).length
    }
    updates += repeated.map["read_" + it + " := -1"]
    '''
      «IF !updates.empty»
        <Script code="«updates.join("; ")»"/>
      «ENDIF»
      «IF !state.transitions.empty»
        <Fallback name="transitions">
          «FOR transition : state.transitions»
            «IF transition.guard == Formula.Constant.TRUE»
              «moveTo(transition.target)»
            «ELSE»
              <Sequence>
                «test(transition.guard, repeated)»
                «moveTo(transition.target)»
              </Sequence>
            «ENDIF»
          «ENDFOR»
          «IF !state.transitions.exists[guard == Formula.Constant.TRUE]»
            <AlwaysSuccess name="stay"/>
          «ENDIF»
        </Fallback>
      «ENDIF»
    '''
  }

  def private CharSequence moveTo(int target) '''<Script code="next := '«id(target)»'"/>'''

  def private CharSequence test(Formula guard, Set<Integer> repeated) {
    switch guard {
      Formula.Not: group("Inverter", #[guard.operand], repeated)
      Formula.All: group("Sequence", guard.operands, repeated)
      Formula.Any: group("Fallback", guard.operands, repeated)
      Formula.Reading case repeated.contains(guard.index): readOnce(guard.index)
      Formula.Reading: leaf(nodes.reading(guard.index), "")
      default: '''<ScriptCondition code="«script(guard).xml»"/>'''
    }
  }

  def private CharSequence group(String kind, List<Formula> operands, Set<Integer> repeated) '''
    <«kind»>
      «FOR operand : operands»
        «test(operand, repeated)»
      «ENDFOR»
    </«kind»>
  '''

  /** All the guards of a state must see the same value, so the robot is asked only once. */
  def private CharSequence readOnce(int index) '''
    <Sequence>
      <ForceSuccess _skipIf="read_«index» != -1">
        «leaf(nodes.reading(index), ''' _onSuccess="read_«index» := 1" _onFailure="read_«index» := 0"''')»
      </ForceSuccess>
      <ScriptCondition code="read_«index» == 1"/>
    </Sequence>
  '''

  def private static CharSequence leaf(BehaviorTreeNodes.Node node, String more) {
    '''<«node.kind» ID="«node.id»" name="«node.name.xml»"«IF !node.description.empty» _description="«node.description.xml»"«ENDIF»«more»/>'''
  }

  def private static String script(Formula leaf) {
    leaf.spell(Formula.Notation.C, ["did_" + it], ["read_" + it])
  }

  /** The engine's scripts take only ASCII. */
  def private String id(int state) {
    val name = machine.states.get(state).name
    if (name.matches("\\w+")) name else "state " + state
  }
}
