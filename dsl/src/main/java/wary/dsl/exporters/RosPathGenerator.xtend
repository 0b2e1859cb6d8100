package wary.dsl.exporters

import java.math.BigDecimal
import java.math.RoundingMode
import java.util.List
import wary.dsl.validation.report.CheckedPath
import wary.runtime.paths.geometry.Point

/** Writes a path as the YAML of a ROS 2 nav_msgs/msg/Path. */
class RosPathGenerator {
  def static String of(CheckedPath path) {
    val headings = headings(path.waypoints)
    '''
      # The path «path.name» for the problem «path.problem» as a nav_msgs/msg/Path, written by Wary (format 1).
      # Each pose faces the way that the robot drives from it. The stamps are left at zero.
      «header»
      poses:
        «FOR point : path.waypoints.indexed»
          «val heading = headings.get(point.key)»
          - pose:
              position: {x: «decimal(point.value.x)», y: «decimal(point.value.y)», z: 0.0}
              orientation: {x: 0.0, y: 0.0, z: «rounded(Math.sin(heading / 2))», w: «rounded(Math.cos(heading / 2))»}
            «header»
        «ENDFOR»
    '''
  }

  def private static String header() {
    "header: {stamp: {sec: 0, nanosec: 0}, frame_id: map}"
  }

  /** A robot that waits faces its next move. From its last move on, it keeps that move's heading. */
  def private static List<Double> headings(List<Point> waypoints) {
    val moves = (1 ..< waypoints.size).map[waypoints.get(it).minus(waypoints.get(it - 1))].toList
    var next = moves.findLast[!isZero] ?: Point.ZERO
    val headings = newArrayList(angle(next))
    for (move : moves.reverseView) {
      next = if (move.isZero) next else move
      headings.add(angle(next))
    }
    headings.reverse
  }

  def private static double angle(Point move) {
    Math.atan2(move.y.doubleValue, move.x.doubleValue)
  }

  def private static String rounded(double number) {
    decimal(BigDecimal.valueOf(number).setScale(12, RoundingMode.HALF_EVEN))
  }

  /** YAML reads 2 as an integer and 1e-5 as a string, and ROS takes neither for a float. */
  def private static String decimal(BigDecimal number) {
    val digits = Point.spell(number)
    if (digits.contains(".")) digits else digits + ".0"
  }
}
