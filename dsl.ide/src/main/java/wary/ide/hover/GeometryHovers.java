package wary.ide.hover;

import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.stream.Stream;
import wary.dsl.document.Spans;
import wary.dsl.model.Clearance;
import wary.dsl.model.Doorway;
import wary.dsl.model.MapFile;
import wary.dsl.model.Via;
import wary.dsl.validation.report.Report;
import wary.runtime.paths.geometry.Point;
import wary.runtime.text.Span;

/** Describes a map, a clearance, an obstacle's route and a doorway. */
final class GeometryHovers {
  private GeometryHovers() {}

  static String ofMap(MapFile clause, Report report) {
    return report.problems().stream()
        .filter(problem -> problem.span().contains(Spans.of(clause)))
        .flatMap(problem -> Stream.ofNullable(problem.resolved().problem().map()))
        .findFirst()
        .map(
            map ->
                "A map of %s by %s cells of %s m, from %s. Occupied and unknown cells are obstacles."
                    .formatted(
                        map.width(), map.height(), Point.spell(map.resolution()), map.bounds()))
        .orElse("");
  }

  static String ofClearance(Clearance clause) {
    return "The robot's edge must stay at least "
        + clause.getDistance()
        + " from every obstacle and wall.";
  }

  static String ofVia(Via via, int offset) {
    int index =
        Iterables.indexOf(via.getPlaces(), place -> Spans.of(place).touches(Span.at(offset)));
    int count = via.getPlaces().size();
    return index < 0
        ? "The obstacle's places at times 1, 2 and so on. It stays at the last from time "
            + count
            + "."
        : "The obstacle is here at time "
            + (index + 1)
            + (index + 1 == count ? ", and then stays." : ".");
  }

  static String ofDoorway(Doorway doorway) {
    BigDecimal half = new BigDecimal(doorway.getWidth()).divide(BigDecimal.valueOf(2));
    return "A gap in this wall, on both of its sides. A robot's radius and clearance must add up to less than "
        + Point.spell(half)
        + ".";
  }
}
