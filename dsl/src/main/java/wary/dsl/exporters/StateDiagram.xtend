package wary.dsl.exporters

import java.util.List
import java.util.Optional
import java.util.Set
import org.apache.commons.text.WordUtils
import org.eclipse.elk.graph.ElkEdge
import wary.dsl.validation.report.CheckedPlan
import wary.runtime.plans.machine.StateSlice
import wary.runtime.plans.run.Run
import wary.runtime.plans.run.TraceFormatter
import wary.runtime.plans.run.Tick

import static wary.dsl.exporters.StateLayout.LINE
import static wary.dsl.exporters.StateLayout.PADDING

import static extension wary.dsl.exporters.Escapes.*

/** Draws a plan as SVG. One counterexample is drawn in red, and listed below. */
class StateDiagram {
  /** Past this many states and transitions, the layout takes long and nobody could read it. */
  public static val int MAX_PARTS = 1000

  static val int CAPTION_COLUMNS = 68
  static val int MAX_TICKS_TOLD = 30

  val CheckedPlan plan
  val int current
  val StateLayout layout
  val Run run
  val List<Tick> ticks
  val Set<Pair<Integer, Integer>> taken

  private new(CheckedPlan plan, int current, Run run) {
    this.current = current
    this.plan = plan
    layout = new StateLayout(plan)
    this.run = run
    ticks = if (run === null) #[] else run.ticks
    taken = ticks.filter[move !== null && endsVisit && run.machine.states.get(state).is(StateSlice.Kind.LAST)].map[run.machine.owner(state) -> move.transition].toSet
  }

  /** The current state, given by its index or as -1, has a ring around it. With no run, the first counterexample is drawn. */
  def static String of(CheckedPlan plan, int current, Optional<Run> run, boolean captioned) {
    val diagram = new StateDiagram(plan, current, run.orElse(firstRun(plan)))
    val caption = if (captioned) caption(plan, Optional.ofNullable(diagram.run)) else #[]
    diagram.picture(caption.flatMap[WordUtils.wrap(it, CAPTION_COLUMNS, "\n    ", true).lines.toList].toList).toString
  }

  def private static Run firstRun(CheckedPlan plan) {
    plan.violations.head?.run ?: plan.explored?.verification?.failures?.head
  }

  def private CharSequence picture(List<String> caption) {
    val width = caption.fold(layout.graph.width)[widest, line|Math.max(widest, 2 * PADDING + StateLayout.width(line))]
    val height = layout.graph.height + LINE * (caption.size + 1)
    '''
      <svg xmlns="http://www.w3.org/2000/svg" data-wary-format="1" width="«px(width)»" height="«px(height)»" viewBox="0 0 «px(width)» «px(height)»" role="img" font-family="ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="12" fill="#2f3b4a">
        <title>«plan.outline.name.xml»</title>
        <defs>
          «FOR marked : #[false, true]»
            <marker id="head-«marked»" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5L0 10z" fill="«ink(marked)»"/></marker>
          «ENDFOR»
        </defs>
        <rect width="100%" height="100%" fill="#fff"/>
        <g transform="translate(«px((width - layout.graph.width) / 2)» 0)">
          «FOR start : layout.starts»
            <circle cx="«px(start.x + start.width / 2)»" cy="«px(start.y + start.height / 2)»" r="«px(start.width / 2)»" fill="«ink(false)»"/>
          «ENDFOR»
          «FOR arrow : layout.arrows»
            «edge(arrow.edge, taken.contains(arrow.state -> arrow.transition))»
          «ENDFOR»
          «FOR box : layout.boxes»
            «state(box)»
          «ENDFOR»
        </g>
        «FOR line : caption.indexed»
          <text x="«px(PADDING)»" y="«px(layout.graph.height + LINE * (line.key + 1))»" xml:space="preserve" fill="«ink(run !== null && line.key > 0)»">«line.value.xml»</text>
        «ENDFOR»
      </svg>
    '''
  }

  /** Returns the plan's verdict, and then the ticks of the run, if there is one. */
  def static List<String> caption(CheckedPlan plan, Optional<Run> drawn) {
    val run = drawn.orElse(null)
    val List<String> lines = newArrayList(plan.outline.name + " is " + plan.summary)
    if (run !== null) {
      val violated = plan.violations.findFirst[violation|violation.run === run]
      lines += if (violated === null) "A run in which a script fails:" else "A run that violates " + violated.rule.name + ":"
      lines += TraceFormatter.ends(run, MAX_TICKS_TOLD)
    }
    lines
  }

  def private CharSequence state(StateLayout.Box box) {
    val node = box.node
    val visits = ticks.filter[run.machine.owner(state) == box.state].map[number].toList
    val marked = !visits.empty
    '''
      <g class="state«IF marked» counterexample«ENDIF»" transform="translate(«px(node.x)» «px(node.y)»)"«IF box.state >= 0» data-part="state-«box.state»"«ENDIF»>
        «IF box.state >= 0 && box.state == current»
          <rect class="current" x="-4" y="-4" width="«px(node.width + 8)»" height="«px(node.height + 8)»" rx="12" fill="none" stroke="#0072b2" stroke-width="2.5"/>
        «ENDIF»
        <rect width="«px(node.width)»" height="«px(node.height)»" rx="8" fill="«if (marked) "#fdeceb" else "#f3f6fa"»" stroke="«ink(marked)»"«IF box.state < 0» stroke-dasharray="4 3"«ENDIF»/>
        «IF box.state >= 0 && plan.outline.states.get(box.state).isFinal»
          <rect x="3" y="3" width="«px(node.width - 6)»" height="«px(node.height - 6)»" rx="5" fill="none" stroke="«ink(marked)»"/>
        «ENDIF»
        <text x="«px(node.width / 2)»" y="«px(PADDING + 12)»" text-anchor="middle" font-weight="bold">«box.title.xml»</text>
        «FOR line : box.lines.indexed»
          <text x="«px(PADDING)»" y="«px(PADDING + 12 + LINE * (line.key + 1))»">«line.value.xml»</text>
        «ENDFOR»
        «IF marked»
          <circle r="9" fill="«ink(true)»"/>
          <text y="4" text-anchor="middle" font-size="10" fill="#fff">«visits.head»</text>
        «ENDIF»
      </g>
    '''
  }

  def private static CharSequence edge(ElkEdge edge, boolean marked) '''
    «FOR part : edge.sections»
      <path class="transition«IF marked» counterexample«ENDIF»" d="M«px(part.startX)» «px(part.startY)»«FOR bend : part.bendPoints» L«px(bend.x)» «px(bend.y)»«ENDFOR» L«px(part.endX)» «px(part.endY)»" fill="none" stroke="«ink(marked)»" stroke-width="«if (marked) 2.5 else 1»" marker-end="url(#head-«marked»)"/>
    «ENDFOR»
    «FOR label : edge.labels»
      <text x="«px(label.x)»" y="«px(label.y + 12)»" fill="«ink(marked)»">«label.text.xml»</text>
    «ENDFOR»
  '''

  def private static String ink(boolean marked) {
    if (marked) "#c22a1f" else "#2f3b4a"
  }

  
}
