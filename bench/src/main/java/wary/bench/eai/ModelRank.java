package wary.bench.eai;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.bench.Estimate;
import wary.bench.eai.evaluator.AnswerVerdict;
import wary.bench.eai.evaluator.ErrorClass;
import wary.bench.eai.evaluator.GoalCounts;
import wary.bench.eai.evaluator.Rules;

/**
 * One model's figures under both sets of rules.
 *
 * @param official null if the model answered no task that the official evaluator scores
 */
public record ModelRank(String model, @Nullable Figures official, Figures corrected) {
  /**
   * Rates over the tasks that the model answered. Several answers to a task count as their mean.
   *
   * @param errors the share of answers with each class of error
   * @param additionalSteps how many steps were skipped, for each answer
   * @param goalsMet the share of all node, edge and action goals, and of all together; a kind that
   *     no task has is left out
   */
  public record Figures(
      int tasks,
      Estimate success,
      Estimate executable,
      Map<String, Double> errors,
      double additionalSteps,
      Map<String, Double> goalsMet) {}

  private static final Map<String, ToIntFunction<GoalCounts>> GOAL_KINDS =
      ImmutableMap.of(
          "node",
          GoalCounts::nodes,
          "edge",
          GoalCounts::edges,
          "action",
          GoalCounts::actions,
          "all",
          GoalCounts::all);

  /** Ranks the models by official success, and then by corrected success. */
  static List<ModelRank> of(List<JudgedAnswer> answers) {
    List<ModelRank> ranks = new ArrayList<>();
    answers.stream()
        .collect(
            Collectors.groupingBy(JudgedAnswer::model, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (model, own) ->
                ranks.add(
                    new ModelRank(
                        model,
                        figures(own, Rules.OFFICIAL),
                        Objects.requireNonNull(figures(own, Rules.CORRECTED)))));
    ranks.sort(
        Comparator.comparingDouble(
                (ModelRank rank) -> rank.official == null ? -1 : rank.official.success.value())
            .thenComparingDouble(rank -> rank.corrected.success.value())
            .reversed());
    return ranks;
  }

  static List<String> goalKinds() {
    return List.copyOf(GOAL_KINDS.keySet());
  }

  Optional<Figures> under(Rules rules) {
    return Optional.ofNullable(rules == Rules.OFFICIAL ? official : corrected);
  }

  private static @Nullable Figures figures(List<JudgedAnswer> answers, Rules rules) {
    ListMultimap<String, AnswerVerdict> byTask = ArrayListMultimap.create();
    answers.stream()
        .filter(answer -> answer.counts(rules))
        .forEach(answer -> byTask.put(answer.task(), answer.verdict(rules)));
    if (byTask.isEmpty()) {
      return null;
    }
    Collection<AnswerVerdict> all = byTask.values();
    Map<String, Double> errors = new LinkedHashMap<>();
    for (ErrorClass error : ErrorClass.values()) {
      errors.put(error.word(), share(all, verdict -> verdict.error() == error));
    }
    Map<String, Double> goalsMet = new LinkedHashMap<>();
    GOAL_KINDS.forEach(
        (kind, count) -> {
          double total = all.stream().map(AnswerVerdict::goals).mapToInt(count).sum();
          if (total > 0) {
            goalsMet.put(
                kind, all.stream().map(AnswerVerdict::goalsMet).mapToInt(count).sum() / total);
          }
        });
    return new Figures(
        byTask.keySet().size(),
        estimate(byTask, AnswerVerdict::success),
        estimate(byTask, AnswerVerdict::executable),
        errors,
        all.stream().mapToInt(verdict -> verdict.additionalSteps().size()).average().orElseThrow(),
        goalsMet);
  }

  private static Estimate estimate(
      ListMultimap<String, AnswerVerdict> byTask, Predicate<AnswerVerdict> test) {
    return Estimate.wilson(
        byTask.asMap().values().stream().mapToDouble(repeats -> share(repeats, test)).toArray());
  }

  private static double share(Collection<AnswerVerdict> verdicts, Predicate<AnswerVerdict> test) {
    return (double) verdicts.stream().filter(test).count() / verdicts.size();
  }
}
