package wary.operations.paths;

import static wary.operations.paths.TrajectoryReader.spell;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.PathFailed;
import wary.dsl.exporters.PathPlot;
import wary.dsl.exporters.PlottedPath;
import wary.llm.model.ModelException;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.tape.Topic;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.operations.paths.PathGenerationOptions.Addition;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PathInspector;
import wary.runtime.paths.inspect.PathViolation;
import wary.runtime.paths.planner.PathPlanner;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.text.English;
import wary.runtime.work.Cancellation;

/**
 * Finds one path by Adaptive Iterative Feedback Prompting (Jafaripour et al., 2025). A model
 * proposes a few points. If all of them are clear, the robot moves along the first ones.
 */
final class AifpLoop {
  private static final int MAX_REMEMBERED = 6;
  private static final int STUCK_AFTER = 5;
  private static final int GIVE_UP_AFTER = 25;

  /** A move is no progress within this share of the start-to-goal distance of an earlier place. */
  private static final double NEAR = 0.004;

  /** A reply that could not be read has no points. */
  private record FailedProposal(List<Point> points, String text) {}

  private final ResolvedProblem resolved;
  private final PathProblem problem;
  private final PathGenerationOptions options;
  private final Prompts prompts;
  private final Dialogue dialogue;
  private final CurrentTopic topic;
  private final Cancellation cancellation;
  private final List<Point> path = new ArrayList<>();
  private final List<PlottedPath> rejected = new ArrayList<>();

  /** This lists where the robot was at each request. */
  private final List<Point> askedFrom = new ArrayList<>();

  /** These proposals have failed since the robot last moved. */
  private final List<FailedProposal> failures = new ArrayList<>();

  private String feedback = "";

  /** This says what the feedback is about, for the topic. */
  private String feedbackFact = "";

  private int iterationsWithoutProgress;
  private int unreadableReplies;

  AifpLoop(
      ResolvedProblem resolved,
      PathGenerationOptions options,
      Prompts prompts,
      Dialogue dialogue,
      CurrentTopic topic,
      Cancellation cancellation) {
    this.resolved = resolved;
    this.options = options;
    this.prompts = prompts;
    this.dialogue = dialogue;
    this.topic = topic;
    this.cancellation = cancellation;
    problem = resolved.problem();
    path.add(problem.start());
  }

  /** A run that fails is refused, and keeps the path so far. */
  Proposal run() {
    Proposal.Refusal refusal = null;
    try {
      while (refusal == null && !hasArrived()) {
        refusal = reasonToStop();
        if (refusal == null) {
          iterate();
        }
      }
    } catch (ModelException e) {
      refusal = Proposal.Refusal.of(e);
    }
    return ProposedContent.Waypoints.propose(path, askedFrom.size(), rejected).withRefusal(refusal);
  }

  private Proposal.@Nullable Refusal reasonToStop() {
    String where =
        "the robot is at "
            + here()
            + ", "
            + Point.roughly(here().distance(problem.goal().at(time())))
            + " from the goal"
            + (unreadableReplies == 0
                ? ""
                : "; " + unreadableReplies + " of the replies could not be read");
    if (askedFrom.size() >= options.iterations()
        || path.size() + options.execute() > PathPlanner.MAX_WAYPOINTS) {
      return new Proposal.Refusal(
          PathFailed.code(PathViolation.Kind.GOAL_MISSED).name(),
          "after " + English.count(askedFrom.size(), "iteration") + " " + where);
    }
    // Where things move, waiting may be the way.
    if (isStuck(GIVE_UP_AFTER) && (!problem.isDynamic() || failures.size() >= GIVE_UP_AFTER)) {
      return new Proposal.Refusal(
          "stuck", "stopped, since it got nowhere in " + GIVE_UP_AFTER + " iterations; " + where);
    }
    return null;
  }

  private void iterate() {
    Map<String, String> values = new HashMap<>(ProblemDescriber.values(problem, prompts));
    values.put("horizon", String.valueOf(options.horizon()));
    values.put("execute", String.valueOf(options.execute()));
    String task = task();
    topic.set(taskTopic());
    askedFrom.add(here());
    try {
      consider(
          dialogue.askOnce(
              prompts.fill(Prompt.PATH_AIFP, values),
              task,
              TrajectoryReader.schema(options.horizon() + 1),
              TrajectoryReader::read));
    } catch (UnusableReplyException e) {
      if (has(Addition.DETAIL)) {
        feedback = prompts.fill(Prompt.TRY_AGAIN, Map.of("reason", String.valueOf(e.getMessage())));
        feedbackFact = "unreadable";
      }
      failures.add(new FailedProposal(List.of(), "a reply that could not be read"));
      unreadableReplies++;
    }
    double near = NEAR * problem.start().distance(problem.goal().place());
    iterationsWithoutProgress =
        askedFrom.stream().anyMatch(earlier -> earlier.distance(here()) <= near)
            ? iterationsWithoutProgress + 1
            : 0;
  }

  private String task() {
    List<String> parts =
        new ArrayList<>(List.of(ProblemDescriber.state(problem, here(), time()), feedback));
    if (has(Addition.MEMORY) && !failures.isEmpty()) {
      String count = English.count(failures.size(), "proposal");
      String list = String.join("\n- ", remembered().stream().map(FailedProposal::text).toList());
      parts.add("From here, " + count + " failed. Do not repeat these:\n- " + list);
    }
    if (isStuck(STUCK_AFTER)) {
      parts.add(prompts.fill(Prompt.PATH_STUCK, Map.of("iterations", String.valueOf(STUCK_AFTER))));
    }
    return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n"));
  }

  private Topic taskTopic() {
    boolean remembers = has(Addition.MEMORY);
    List<String> failed = new ArrayList<>();
    for (FailedProposal proposal : remembered()) {
      if (remembers && !proposal.points.isEmpty()) {
        failed.add(PathTopics.numbers(proposal.points));
      }
    }
    return PathTopics.nextPoints(problem, options, here(), time())
        .with("feedback", feedbackFact)
        .with("failures", String.valueOf(remembers ? failures.size() : 0))
        .with("failed", failed)
        .with("stuck", String.valueOf(isStuck(STUCK_AFTER)));
  }

  /** The latest comes first. */
  private List<FailedProposal> remembered() {
    return Lists.reverse(failures).stream().distinct().limit(MAX_REMEMBERED).toList();
  }

  /** Time does not pass while a proposal is rejected. */
  private void consider(List<Point> proposed) {
    // Models often begin with the point that the robot is at.
    List<Point> points =
        proposed.stream()
            .skip(proposed.size() > 1 && proposed.get(0).equals(here()) ? 1 : 0)
            .limit(options.horizon())
            .toList();
    List<Point> trial = new ArrayList<>(path);
    for (Point point : points) {
      if (!problem.goal().isMet(trial.get(trial.size() - 1), trial.size() - 1L)) {
        trial.add(point);
      }
    }
    PathViolation violation =
        PathInspector.inspectSegments(resolved, trial, path.size(), cancellation).stream()
            .findFirst()
            .orElse(null);
    if (violation == null) {
      path.addAll(
          trial.subList(path.size(), Math.min(trial.size(), path.size() + options.execute())));
      failures.clear();
      feedback = "";
      feedbackFact = "";
      return;
    }
    rejected.add(
        new PlottedPath(
            PathPlot.REJECTED,
            List.copyOf(trial.subList(time(), trial.size())),
            true,
            violation.contact()));
    String detail = has(Addition.DETAIL) ? detail(violation, trial) : "";
    failures.add(new FailedProposal(points, (spell(points) + " " + detail).strip()));
    feedbackFact = "rejected";
    if (has(Addition.DETAIL)) {
      List<Point> leg = trial.subList(violation.waypoint() - 1, violation.waypoint() + 1);
      feedbackFact += " " + (violation.waypoint() - time()) + " " + PathTopics.numbers(leg);
    }
    feedback = (prompts.fill(Prompt.PATH_REJECTED, Map.of()) + " " + detail).strip();
    if (problem.isDynamic()) {
      int end = trial.size() - 1;
      feedback +=
          " At time " + end + ", after those points: " + ProblemDescriber.things(problem, end);
    }
  }

  private String detail(PathViolation violation, List<Point> trial) {
    Contact contact = violation.contact();
    String from = spell(trial.get(violation.waypoint() - 1));
    String to = spell(trial.get(violation.waypoint()));
    String cause =
        contact != null
            ? contact.phrase()
            : violation
                .message()
                .replaceFirst("^in segment \\d+ the robot ", "")
                .replaceFirst("^segment .*?\\), ", "")
                .replaceFirst("^at time \\d+, ", "leaves the bounds: ");
    return "Leg "
        + (violation.waypoint() - time())
        + ", from "
        + from
        + " to "
        + to
        + ", "
        + cause
        + ".";
  }

  /** Returns whether the robot has reached no new place in that many iterations. */
  private boolean isStuck(int iterations) {
    return has(Addition.STUCK) && iterationsWithoutProgress >= iterations;
  }

  private boolean has(Addition addition) {
    return options.additions().contains(addition);
  }

  private boolean hasArrived() {
    return problem.goal().isMet(here(), time());
  }

  private Point here() {
    return path.get(time());
  }

  private int time() {
    return path.size() - 1;
  }
}
