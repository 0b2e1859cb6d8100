package wary.bench.eai.evaluator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Step;
import wary.runtime.text.TextTable;

/** Judges answers to one task. */
public record Evaluator(EaiTask task, AnswerForm form) {
  private static final String EQUALS_GOLD =
      "the answer equals the gold program, so the evaluator never looks at its goals";

  /** Returns the actions that the prompt offers and the official rules refuse. */
  public static List<String> refusedActions() {
    return AnswerReader.REFUSED_ACTIONS;
  }

  /**
   * Writes steps as an answer. The official rules fail one that is empty or equals the gold
   * program, so such an answer begins with a turn, which changes nothing that a later step needs.
   */
  public String write(List<Step> steps) {
    if (!steps.isEmpty() && !steps.equals(task.gold())) {
      return form.write(steps);
    }
    Stream<Step> turn =
        task.listedThings().stream()
            .filter(thing -> !thing.equals(task.house().character()))
            .limit(1)
            .map(thing -> GroundStep.of("TURNTO", thing).byId());
    return form.write(Stream.concat(turn, steps.stream()).toList());
  }

  public Judgement judge(String answer, Rules rules) {
    GoalTest goals = new GoalTest(task.goals(), rules);
    AnswerReader reader = new AnswerReader(task, form, rules);
    List<GroundStep> read;
    try {
      read = reader.read(answer);
    } catch (AnswerException refused) {
      String message = String.valueOf(refused.getMessage());
      return new Judgement(
          new AnswerVerdict(
              false,
              false,
              refused.error(),
              null,
              message,
              List.of(),
              GoalCounts.NONE,
              goals.total(),
              reader.crash()),
          List.of(),
          List.of(),
          List.of(refused.error().phrase() + ": " + message));
    }
    List<Step> steps = read.stream().map(GroundStep::byId).toList();
    if (rules == Rules.OFFICIAL && reader.crash() == null && steps.equals(task.gold())) {
      return new Judgement(
          new AnswerVerdict(
              true,
              false,
              null,
              null,
              EQUALS_GOLD,
              List.of(),
              GoalCounts.NONE,
              goals.total(),
              null),
          steps,
          List.of(),
          List.of(EQUALS_GOLD));
    }
    AnswerRun run = new AnswerRun(task.house(), read, rules);
    List<String> unmet = goals.unmet(run);
    GoalCounts met = goals.met(run);
    boolean executable = run.error == null;
    // Officially the goals may be met by a plan that then fails.
    boolean success = met.equals(goals.total()) && (executable || rules == Rules.OFFICIAL);
    String crash = rules == Rules.OFFICIAL && reader.crash() == null ? run.crash : reader.crash();
    String message = executable && !success ? shortfall(unmet) : run.message;
    return new Judgement(
        new AnswerVerdict(
            executable,
            success,
            run.error,
            run.failingStep,
            message,
            run.additionalSteps,
            met,
            goals.total(),
            crash),
        steps,
        unmet,
        explanation(run, unmet, rules == Rules.OFFICIAL && WrittenStep.hasEmptyList(answer)));
  }

  private static String shortfall(List<String> unmet) {
    return unmet.isEmpty()
        ? "every goal holds, but the evaluator counts only one edge"
        : "not met: " + String.join("; ", unmet);
  }

  private static List<String> explanation(AnswerRun run, List<String> unmet, boolean overlooks) {
    List<List<String>> rows = new ArrayList<>();
    for (AnswerRun.Line line : run.lines) {
      rows.add(List.of(String.valueOf(rows.size() + 1), line.step(), line.outcome()));
    }
    List<String> lines = new ArrayList<>(TextTable.format(rows));
    if (overlooks) {
      lines.add(WrittenStep.OVERLOOKED);
    }
    unmet.forEach(goal -> lines.add("not met: " + goal));
    if (unmet.isEmpty()) {
      lines.add("every goal holds");
    }
    return lines;
  }
}
