package wary.dsl.exporters

import java.util.List
import wary.runtime.paths.geometry.Motion
import wary.runtime.paths.geometry.Point
import wary.runtime.paths.scene.ResolvedProblem
import wary.runtime.paths.scene.Obstacle
import wary.runtime.paths.scene.PathProblem

import static wary.dsl.exporters.Viewport.LEFT
import static wary.dsl.exporters.Viewport.TOP

import static extension wary.dsl.exporters.Escapes.*

/** Draws a problem and its paths as SVG. Motion is animated, and a still viewer sees time 0. */
class PathPlot {
  public static val String REJECTED = "rejected proposals"

  static val List<String> COLOURS = #["#0072b2", "#d98200", "#009e73", "#b0569a", "#3b9fd1", "#6b4e16"]
  static val String RED = "#c22a1f"
  static val int MAX_NAMED = 30
  static val int MAX_DOTTED = 300
  static val int LINE = 17

  val PathProblem problem
  val List<PlottedPath> paths
  val List<String> labels
  val long duration
  val Viewport view
  val int current

  private new(ResolvedProblem resolved, List<PlottedPath> paths, int current) {
    this.current = current
    // An end that is near a thing is marked where the first path has it.
    val fitted = resolved.fittedTo(paths.findFirst[!faint]?.points ?: #[])
    problem = fitted.problem
    this.paths = paths.filter[!points.empty].toList
    labels = paths.map[label].toSet.toList
    val longest = this.paths.filter[label != REJECTED].fold(0)[most, plotted|Math.max(most, plotted.points.size - 1)]
    val longestRoute = problem.obstacles.fold(0)[most, obstacle|Math.max(most, obstacle.motion.shifts.size)]
    duration = if (longest > 0) longest else if (longestRoute > 0) longestRoute else 20
    view = new Viewport(fitted, paths, duration)
  }

  def static String of(ResolvedProblem resolved, List<PlottedPath> paths) {
    of(resolved, paths, -1)
  }

  /** The current waypoint, given by its index, has a ring around it. */
  def static String of(ResolvedProblem resolved, List<PlottedPath> paths, int current) {
    new PathPlot(resolved, paths, current).picture.toString
  }

  /** Returns the point of the plane at a pixel of that picture. */
  def static Point pointAt(ResolvedProblem resolved, List<PlottedPath> paths, double x, double y) {
    new PathPlot(resolved, paths, -1).view.pointAt(x, y)
  }

  def private CharSequence picture() {
    val width = LEFT + view.width + 16
    val bottom = TOP + view.height
    val height = bottom + 30 + LINE * labels.size
    '''
      <svg xmlns="http://www.w3.org/2000/svg" data-wary-format="1" data-steps="«duration»" data-seconds="«seconds»" width="«width.px»" height="«height.px»" viewBox="0 0 «width.px» «height.px»" role="img" font-family="system-ui, 'DejaVu Sans', sans-serif" font-size="12" fill="#2f3b4a">
        <title>«problem.name.xml»</title>
        <rect width="100%" height="100%" fill="#fff"/>
        <text x="«LEFT»" y="19" font-weight="bold" font-size="14">«problem.name.xml»</text>
        «FOR tick : view.ticks(view.shown.minX, view.shown.maxX)»
          <path d="M«view.x(tick).px» «TOP»V«bottom.px»" stroke="#e8ebef"/><text x="«view.x(tick).px»" y="«(bottom + 15).px»" text-anchor="middle">«Point.spell(tick)»</text>
        «ENDFOR»
        «FOR tick : view.ticks(view.shown.minY, view.shown.maxY)»
          <path d="M«LEFT» «view.y(tick).px»h«view.width.px»" stroke="#e8ebef"/><text x="«LEFT - 6»" y="«(view.y(tick) + 4).px»" text-anchor="end">«Point.spell(tick)»</text>
        «ENDFOR»
        <svg x="«LEFT»" y="«TOP»" width="«view.width.px»" height="«view.height.px»" viewBox="«LEFT» «TOP» «view.width.px» «view.height.px»">
          «scene»
        </svg>
        <rect x="«LEFT»" y="«TOP»" width="«view.width.px»" height="«view.height.px»" fill="none" stroke="#c5ccd4"/>
        «FOR label : labels.indexed»
          «val level = bottom + 36 + LINE * label.key»
          <path d="M«LEFT» «(level - 4).px»h22" stroke="«colour(label.value)»" stroke-width="2.5"/><text x="«LEFT + 28»" y="«level.px»">«label.value.xml»</text>
        «ENDFOR»
      </svg>
    '''
  }

  def private CharSequence scene() '''
    «SurroundingsPlot.below(problem, view.projection)»
    «IF problem.bounds !== null && (problem.surroundings.rooms.empty || !followsTheWalls)»
      «val lower = problem.bounds.lower»
      «val upper = problem.bounds.upper»
      <polygon class="bounds" points="«spots(#[lower, new Point(upper.x, lower.y), upper, new Point(lower.x, upper.y)])»" fill="none" stroke="#2f3b4a" stroke-dasharray="7 4"/>
    «ENDIF»
    «FOR obstacle : problem.obstacles»
      «motionLine(centre(obstacle), obstacle.motion)»
      <g class="obstacle" data-part="obstacle-«obstacle.name.xml»">
        <title>«obstacle.name.xml»</title>
        «shape(obstacle, 'fill="#c9d0d9" fill-opacity="0.85" stroke="#6b7785"')»
        «IF isNamed(obstacle)»<text «at(centre(obstacle), "")» dy="4" text-anchor="middle">«obstacle.name.xml»</text>«ENDIF»
        «glide(obstacle.motion)»
      </g>
    «ENDFOR»
    «SurroundingsPlot.above(problem, view, paths)»
    «motionLine(problem.goal.place, Motion.steady(problem.goal.velocity))»
    <g class="goal" data-part="goal">
      <circle «at(problem.goal.place, "c")» r="«Math.max(6, view.scale * problem.goal.tolerance.doubleValue).px»" fill="#1a7f37" fill-opacity="0.18" stroke="#1a7f37"/>
      <text «at(problem.goal.place, "")» dy="«(Math.max(6, view.scale * problem.goal.tolerance.doubleValue) + 14).px»" text-anchor="middle">goal</text>
      «glide(Motion.steady(problem.goal.velocity))»
    </g>
    «FOR plotted : paths.sortBy[!faint]»
      «line(plotted)»
    «ENDFOR»
    <circle class="start" data-part="start" «at(problem.start, "c")» r="4.5"/><text «at(problem.start, "")» dy="-10" text-anchor="middle">start</text>
    «FOR plotted : paths.filter[contact !== null]»
      «collision(plotted)»
    «ENDFOR»
  '''

  /** In a house, what is at rest is named together with the furniture. */
  def private boolean isNamed(Obstacle obstacle) {
    if (problem.surroundings.rooms.empty) problem.obstacles.size <= MAX_NAMED else obstacle.moves
  }

  def private boolean followsTheWalls() {
    problem.surroundings.rooms.map[floor].reduce[one, other|one.union(other)] == problem.bounds
  }

  def private CharSequence line(PlottedPath plotted) {
    val colour = colour(plotted.label)
    val timed = plotted.points + (plotted.points.size ..< Math.max(plotted.points.size, duration as int + 1)).map[plotted.points.lastOrNull]
    '''
      <polyline class="«IF plotted.faint»faint«ELSE»path«ENDIF»" points="«spots(plotted.points)»" fill="none" stroke="«colour»" stroke-linejoin="round" «IF plotted.faint»stroke-opacity="0.4" stroke-width="1.3"«ELSE»stroke-width="2"«ENDIF»/>
      «IF !plotted.faint»
        «FOR point : if (plotted.points.size > MAX_DOTTED) #[] else plotted.points.indexed»<circle class="waypoint" «at(point.value, "c")» r="3.5" fill="«colour»"«IF paths.size == 1» data-part="waypoint-«point.key»"«ENDIF»/>«ENDFOR»
        «IF current >= 0 && current < plotted.points.size»<circle class="current" «at(plotted.points.get(current), "c")» r="8" fill="none" stroke="#d98200" stroke-width="2.5" pointer-events="none"/>«ENDIF»
        <circle class="robot" pointer-events="none" «at(plotted.points.head, "c")» r="«Math.max(5, view.scale * problem.radius.doubleValue).px»" fill="«colour»" fill-opacity="0.35" stroke="«colour»">
          <animate attributeName="cx" values="«timed.map[view.x(x).px].join(";")»" «timing»/>
          <animate attributeName="cy" values="«timed.map[view.y(y).px].join(";")»" «timing»/>
        </circle>
      «ENDIF»
    '''
  }

  /** An obstacle that moves is drawn again where it then was. */
  def private CharSequence collision(PlottedPath plotted) {
    val contact = plotted.contact
    val motion = contact.obstacle.motion
    '''
      <g class="collision" pointer-events="none" stroke="«RED»" fill="none"«IF plotted.faint» opacity="0.45"«ENDIF»>
        <title>«contact.phrase.xml»</title>
        «IF !plotted.faint»
          <g transform="translate(«shift(motion, contact.time)»)">«shape(contact.obstacle, if (motion.isNone) "" else 'stroke-dasharray="4 3"')»</g>
          <circle «at(contact.place, "c")» r="«(view.scale * problem.radius.doubleValue).px»"/>
          <text «at(contact.place, "")» dx="-9" dy="18" text-anchor="end" fill="«RED»" stroke="#fff" stroke-width="3" paint-order="stroke">t = «Point.roughly(contact.time)»</text>
        «ENDIF»
        <path d="M«spots(#[contact.place])» «IF plotted.faint»m-3-3l6 6m0-6l-6 6«ELSE»m-6-6l12 12m0-12l-12 12" stroke-width="2.5«ENDIF»"/>
      </g>
    '''
  }

  def private CharSequence shape(Obstacle obstacle, String style) {
    if (obstacle.isCircle) '''<circle «at(obstacle.vertex(0), "c")» r="«Math.max(1, view.scale * obstacle.radius.doubleValue).px»" «style»/>'''
    else '''<polygon points="«spots(obstacle.vertices)»" «style»/>'''
  }

  def private CharSequence motionLine(Point from, Motion motion) '''
    «IF !motion.isNone»<polyline class="motion" points="«spots(turns(motion, if (motion.shifts.empty) duration else motion.shifts.size).map[from.plus(motion.shiftAt(it))])»" fill="none" stroke="#6b7785" stroke-dasharray="2 3"/>«ENDIF»
  '''

  def private CharSequence glide(Motion motion) '''
    «IF !motion.isNone»<animateTransform attributeName="transform" type="translate" values="«turns(motion, duration).map[shift(motion, doubleValue)].join(";")»" «timing»/>«ENDIF»
  '''

  /** Returns evenly spaced times up to the end, between which the motion is straight. */
  def private static List<Long> turns(Motion motion, long end) {
    if (motion.shifts.empty) #[0L, end] else (0 .. end as int).map[longValue].toList
  }

  def private String timing() '''dur="«seconds»s" repeatCount="indefinite"'''

  def private long seconds() {
    Math.min(12, Math.max(4, duration / 4))
  }

  def private String shift(Motion motion, double time) {
    val whole = time as long
    val part = time - whole
    val east = (1 - part) * motion.approximateX(whole) + part * motion.approximateX(whole + 1)
    val north = (1 - part) * motion.approximateY(whole) + part * motion.approximateY(whole + 1)
    (east * view.scale).px + " " + (-north * view.scale).px
  }

  def private static Point centre(Obstacle obstacle) {
    val sum = obstacle.vertices.reduce[one, other|one.plus(other)]
    Point.near(sum.x.doubleValue / obstacle.vertices.size, sum.y.doubleValue / obstacle.vertices.size, 18)
  }

  def private String colour(String label) {
    if (label == REJECTED) "#6b7785" else COLOURS.get(labels.indexOf(label) % COLOURS.size)
  }

  def private String at(Point point, String prefix) '''«prefix»x="«view.x(point.x).px»" «prefix»y="«view.y(point.y).px»"'''

  def private String spots(List<Point> points) {
    points.map[view.x(x).px + "," + view.y(y).px].join(" ")
  }
}
