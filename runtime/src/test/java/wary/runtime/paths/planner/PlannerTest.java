package wary.runtime.paths.planner;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.Inspection;
import wary.runtime.paths.inspect.Separation;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;
import wary.runtime.testing.PathCases;
import wary.runtime.work.Budget;
import wary.runtime.work.Cancellation;

class PlannerTest {
  private static boolean startsFree(Course course) {
    return course.problem().fits(course.problem().start())
        && course.field().firstContact(Move.standing(course.problem().start(), 0)) == null;
  }

  @Test
  void isWithinOnePercentOfEveryKnownShortestLengthAndProvesTheRestUnreachable() {
    double worst = 1;
    assertThat(PathCases.known("shortest")).hasSize(200);
    for (JsonObject known : PathCases.known("shortest")) {
      Course course = new Course(PathCases.problem(known));
      String id = course.problem().name();
      boolean reachable = known.get("reachable").getAsBoolean();
      assertThat(startsFree(course))
          .as(id)
          .isEqualTo(reachable || !known.get("reason").getAsString().equals("start_blocked"));
      assertThat(startsFree(course) && Separation.proof(course, Cancellation.NEVER).isEmpty())
          .as(id)
          .isEqualTo(reachable);
      Optional<Planner.Route> route = Planner.plan(course, Cancellation.NEVER);
      assertThat(route.isPresent()).as(id).isEqualTo(reachable);
      if (reachable) {
        double shortest = known.get("length").getAsDouble();
        assertThat(Inspection.of(course, route.get().waypoints(), Cancellation.NEVER))
            .as(id)
            .isEmpty();
        assertThat(route.get().taut()).as(id).isBetween(shortest - 1e-6, shortest + 1e-4);
        assertThat(Point.length(route.get().waypoints()))
            .as(id)
            .isLessThanOrEqualTo(1.01 * shortest);
        worst =
            Math.max(worst, shortest == 0 ? 1 : Point.length(route.get().waypoints()) / shortest);
      }
    }
    System.out.println("the planner's longest path over the shortest: " + worst);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(booleans = {false, true})
  void aRandomProblemGetsAValidPathOrAProofButNeverBoth(boolean moving) {
    Map<String, List<Integer>> outcomes = new TreeMap<>();
    for (int seed = 0; seed < Integer.getInteger("wary.problems", moving ? 100 : 300); seed++) {
      Course course = new Course(PathCases.random(seed, moving ? 8 : 22, moving));
      if (startsFree(course)) {
        boolean proven = Separation.proof(course, Cancellation.NEVER).isPresent();
        Optional<Planner.Route> route =
            Planner.between(
                course,
                course.problem().start(),
                0,
                course.problem().goal(),
                new Budget(proven ? 1_000_000 : Planner.WORK_ON_REQUEST, Cancellation.NEVER));
        assertThat(proven && route.isPresent()).as("seed " + seed).isFalse();
        assertThat(
                route
                    .map(found -> Inspection.of(course, found.waypoints(), Cancellation.NEVER))
                    .orElse(List.of()))
            .as("seed " + seed)
            .isEmpty();
        outcomes
            .computeIfAbsent(
                proven ? "proven" : route.isPresent() ? "solved" : "open", key -> new ArrayList<>())
            .add(seed);
      }
    }
    System.out.println(
        "random problems, moving "
            + moving
            + ": "
            + outcomes.get("solved").size()
            + " solved, "
            + outcomes.get("proven").size()
            + " proven unreachable, open "
            + outcomes.get("open"));
    assertThat(outcomes.getOrDefault("open", List.of()))
        .hasSizeLessThan(outcomes.get("solved").size() / 20);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(booleans = {false, true})
  void whateverCanBePlannedCanBeRepaired(boolean moving) {
    int repaired = 0;
    for (int seed = 0; seed < 120; seed++) {
      Course course = new Course(PathCases.random(seed, 6, moving));
      Random random = new Random(seed);
      List<Point> broken =
          Stream.generate(() -> PathCases.point(random, 5)).limit(1 + seed % 6).toList();
      if (startsFree(course)
          && Separation.proof(course, Cancellation.NEVER).isEmpty()
          && Planner.plan(course, Cancellation.NEVER).isPresent()) {
        List<Rerouter.Waypoint> mended =
            Rerouter.repair(course, broken, new Budget(Planner.WORK_ON_REQUEST, Cancellation.NEVER))
                .orElseThrow();
        assertThat(
                Inspection.of(
                    course,
                    mended.stream().map(Rerouter.Waypoint::place).toList(),
                    Cancellation.NEVER))
            .as("seed " + seed)
            .isEmpty();
        assertThat(mended)
            .allMatch(
                waypoint ->
                    waypoint.origin() == Rerouter.Waypoint.NEW
                        || broken.get(waypoint.origin()).equals(waypoint.place()));
        repaired++;
      }
    }
    assertThat(repaired).isGreaterThan(60);
  }
}
