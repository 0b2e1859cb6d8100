package wary.bench.eai.evaluator;

import java.util.List;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;

/**
 * One task of the benchmark.
 *
 * @param name its kind, such as "Wash clothes"
 * @param gold the program that its goals were taken from
 * @param listedThings the things that the prompt lists, in its order
 * @param hash changes whenever the task's data does
 */
public record EaiTask(
    String id,
    String name,
    String description,
    Scene scene,
    Goals goals,
    List<Step> gold,
    List<Thing> listedThings,
    String hash) {
  public House house() {
    return scene.house();
  }

  /**
   * Returns whether the official evaluator counts this task. It drops one whose gold result fails
   * its own test of the goals, and that test never counts more than one edge.
   */
  public boolean scored() {
    List<Edge> edges = goals.distinct().edges();
    return edges.size() < 2
        && edges.stream().allMatch(scene::holdsAfter)
        && goals.nodes().stream().allMatch(scene::holdsAfter);
  }
}
