package wary.llm.paths;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.words.Worded;

/**
 * How paths are to be found.
 *
 * @param method null for AIFP with a model, and the planner without
 * @param horizon the paper's n: points in a proposal
 * @param execute its k: how many of them are carried out
 * @param iterations its q: the most requests
 */
public record PathWishes(
    @Nullable Method method, int horizon, int execute, int iterations, Set<Addition> additions) {
  public static final PathWishes USUAL = new PathWishes(null, 5, 2, 100, Set.of(Addition.values()));

  /** Where the waypoints come from. */
  public enum Method implements Worded {
    AIFP,
    NAIVE,
    PLANNER
  }

  /** What Wary adds to AIFP as published. */
  public enum Addition implements Worded {
    /** Feedback names the leg, the obstacle and the point of contact. */
    DETAIL,
    /** Failed proposals are remembered, and no prompt is sent twice. */
    MEMORY,
    /** A robot that gets nowhere is told so, and in the end stopped. */
    STUCK
  }

  public PathWishes with(Method chosen, Set<Addition> kept) {
    return new PathWishes(chosen, horizon, execute, iterations, kept);
  }
}
