package wary.dsl.exporters

import java.util.List
import java.util.Set
import org.apache.commons.text.WordUtils
import org.locationtech.jts.geom.Envelope
import wary.dsl.validation.report.CheckedScript
import wary.dsl.runs.RunFormatter
import wary.runtime.floorplan.RoomFloors
import wary.runtime.home.script.Script
import wary.runtime.home.simulator.ScriptOutcome
import wary.runtime.home.simulator.Simulator
import wary.runtime.home.world.Footprint
import wary.runtime.home.world.Thing
import wary.runtime.paths.scene.PathProblem

import static extension wary.dsl.exporters.Escapes.*

/** Draws a script as SVG: its house from above, the character's route, and the state after one step. */
class HousePlot {
  
  static val double MARGIN = 14
  static val double TOP = 32
  static val int LINE = 18
  static val int CAPTION_COLUMNS = 76
  static val int MAX_FACTS = 10

  val CheckedScript answer
  val Script script
  val ScriptOutcome outcome
  val ScriptRoute scriptRoute
  val double side
  val Projection view
  val int asked
  val int shown
  val Set<Thing> current

  private new(CheckedScript answer, int step) {
    this.answer = answer
    script = answer.source.script
    outcome = answer.outcome ?: Simulator.run(script.withSteps(#[]))
    scriptRoute = new ScriptRoute(script, outcome)
    val extent = scriptRoute.layout.extent
    side = Viewport.sideFor(extent.maxExtent)
    val scale = side / Math.max(1, extent.maxExtent)
    view = new Projection(MARGIN - extent.minX * scale, TOP + extent.maxY * scale, scale)
    asked = Math.min(step, if (answer.failedStep > 0) answer.failedStep else outcome.states.size - 1)
    shown = Math.min(asked, outcome.states.size - 1)
    current = if (asked == 0) #{} else scriptRoute.things(asked - 1).map[scriptRoute.layout.base(outcome.states.get(shown), it)].toSet
  }

  /** Draws a script that could be set up. Steps count from 1, and one past the last means the end. */
  def static String of(CheckedScript answer, int step) {
    new HousePlot(answer, step).picture.toString
  }

  def private CharSequence picture() {
    val caption = captionLines
    val bottom = TOP + view.scale * Math.max(0, scriptRoute.layout.extent.height)
    val width = side + 2 * MARGIN
    val height = bottom + LINE * (caption.size + 1)
    '''
      <svg xmlns="http://www.w3.org/2000/svg" data-wary-format="1" width="«width.px»" height="«height.px»" viewBox="0 0 «width.px» «height.px»" role="img" font-family="system-ui, 'DejaVu Sans', sans-serif" font-size="12" fill="#2f3b4a">
        <title>«answer.name.xml»</title>
        <rect width="100%" height="100%" fill="#fff"/>
        <text x="«MARGIN.px»" y="21" font-weight="bold" font-size="14">«answer.name.xml»</text>
        «IF !caveat.empty»<text x="«(width - MARGIN).px»" y="21" text-anchor="end" fill="#6b7785" font-size="11">«caveat»</text>«ENDIF»
        «FOR room : scriptRoute.layout.rooms.entrySet»
          <rect class="room" «box(room.value)» fill="#f3f6fa"«IF scriptRoute.layout.walks === null» stroke="#6b7785" stroke-width="2"«ENDIF»«part(room.key)»/>
        «ENDFOR»
        «FOR piece : scriptRoute.layout.furniture.entrySet.sortBy[-value.width * value.depth]»
          <rect class="thing" «box(piece.value)» rx="2" fill="«IF current.contains(piece.key)»#fbe7b5«ELSE»#c9d0d9«ENDIF»" stroke="«IF !current.contains(piece.key)»#f3f6fa«ELSEIF failing»#c22a1f«ELSE»#d98200«ENDIF»"«part(piece.key)»><title>«piece.key.className.xml»</title></rect>
        «ENDFOR»
        «IF scriptRoute.layout.walks !== null»«WallPlot.of(scriptRoute.layout.walks.surroundings, view)»«ENDIF»
        «route»
        «labels»
        «FOR line : caption.indexed»
          <text x="«MARGIN.px»" y="«(bottom + 4 + LINE * (line.key + 1)).px»"«IF line.key == 0» font-weight="bold"«ENDIF»«IF line.value.key» fill="#c22a1f"«ENDIF»>«line.value.value.xml»</text>
        «ENDFOR»
      </svg>
    '''
  }

  def private String caveat() {
    if (scriptRoute.layout.walks !== null && scriptRoute.hasStraightWalks) "a walk with no known way is drawn straight"
    else if (scriptRoute.layout.schematic) "some places are schematic"
    else ""
  }

  def private String labels() {
    val layout = scriptRoute.layout
    val here = scriptRoute.after(shown).place
    val character = view.pixels(new PathProblem.Bounds(here, here))
    character.expandBy(9)
    FloorLabels.of(
      new Envelope(0, side + 2 * MARGIN, TOP - 8, TOP + view.scale * layout.extent.height + 6),
      layout.rooms.entrySet.map[new FloorLabels.Label(key.className, view.pixels(RoomFloors.box(value)), false)].toList,
      layout.furniture.entrySet.map[new FloorLabels.Label(key.className, view.pixels(RoomFloors.box(value)), firstUse(key) > 0)].toList,
      #[character],
      view.lines(scriptRoute.stops.flatMap[way].toList))
  }

  def private CharSequence route() {
    val here = scriptRoute.after(shown)
    '''
      <polyline class="route" points="«spots(scriptRoute.stops)»" fill="none" stroke="#0072b2" stroke-opacity="0.5" stroke-dasharray="4 4"/>
      <polyline class="walked" points="«spots(scriptRoute.stops.filter[step <= shown])»" fill="none" stroke="#0072b2" stroke-width="2.5" stroke-linejoin="round"/>
      «FOR stop : scriptRoute.stops»
        <circle «centre(stop)» r="4" fill="#0072b2"«IF stop.step > 0» data-part="step-«stop.step»"«ENDIF»/>
      «ENDFOR»
      <circle class="character" «centre(here)» r="9" fill="«IF failing»#c22a1f«ELSE»#0072b2«ENDIF»" stroke="#fff" stroke-width="2.5" pointer-events="none"/>
    '''
  }

  def private boolean failing() {
    asked > 0 && asked == answer.failedStep
  }

  /** Returns the caption's lines, each with whether it reports a failure. */
  def private List<Pair<Boolean, String>> captionLines() {
    val heading = if (asked == 0) "At the start" else (if (failing) "At step " else "After step ") + asked + ": " + script.steps.get(asked - 1)
    val atTheEnd = shown == script.steps.size && answer.error !== null
    val verdict = if (failing || atTheEnd) #[true -> RunFormatter.verdict(answer)] else #[]
    (#[failing -> heading] + verdict + scriptRoute.state(shown).take(MAX_FACTS).map[false -> it]).flatMap [ line |
      WordUtils.wrap(line.value, CAPTION_COLUMNS, "\n", true).lines.toList.map[line.key -> it]
    ].toList
  }

  /** Returns the first step that names the piece or something that it holds, or 0. */
  def private int firstUse(Thing piece) {
    scriptRoute.used.entrySet.findFirst[key == piece || scriptRoute.layout.base(outcome.states.head, key) == piece]?.value ?: 0
  }

  def private String part(Thing thing) {
    if (firstUse(thing) > 0) ''' data-part="step-«firstUse(thing)»"''' else ""
  }

  def private String box(Footprint it) {
    '''x="«view.x(x - width / 2).px»" y="«view.y(y + depth / 2).px»" width="«(view.scale * width).px»" height="«(view.scale * depth).px»"'''
  }

  def private String spots(Iterable<ScriptRoute.Stop> stops) {
    stops.flatMap[way].map[view.x(x.doubleValue).px + "," + view.y(y.doubleValue).px].join(" ")
  }

  def private String centre(ScriptRoute.Stop stop) '''cx="«view.x(stop.place.x.doubleValue).px»" cy="«view.y(stop.place.y.doubleValue).px»"'''
}
