package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.testing.MarkedSources;
import wary.dsl.testing.RandomPlans;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.FixedChoices;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.RandomWorld;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.synthesis.PlanSynthesis;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.plans.verify.Verification;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;
import wary.runtime.work.Cancellation;

class VerifierCasesTest {
  private static List<JsonObject> cases(String file) {
    return SharedData.records(SharedData.path("hazards/verifier/" + file));
  }

  /** Every other plan has time, numbers and failure. */
  private static String randomPlan(int seed) {
    return seed % 2 == 0 ? RandomPlans.of(seed / 2) : RandomPlans.timed(seed / 2);
  }

  /** With these facts, a plan is too large to be explored whole. */
  private static String withIrrelevantFacts(String text) {
    String facts =
        "fact spare = unknown from 0 to 5000 fact lamp = false event lit when spare > 9 sets lamp effect wiping() sometimes sets lamp\n";
    return text.replaceFirst("\\{\\s", "{\n" + facts);
  }

  @ParameterizedTest
  @CsvSource({"plans.jsonl, 600", "timed.jsonl, 608"})
  void agreesWithEveryKnownVerdict(String file, int count) {
    assertThat(cases(file))
        .hasSize(count)
        .allSatisfy(
            known -> {
              CheckedPlan plan = MarkedSources.plan(known.get("text").getAsString());
              List<String> violated = SharedData.strings(known.get("violated"));
              assertThat(MarkedSources.violated(plan))
                  .as(known.get("name").getAsString())
                  .containsExactlyInAnyOrderElementsOf(violated);
              assertThat(plan.verdict())
                  .isEqualTo(violated.isEmpty() ? Verdict.SAFE : Verdict.UNSAFE);
            });
  }

  @Test
  void theSearchFindsASafePlanWhereOneIsKnown() {
    assertThat(
            cases("plans.jsonl").stream()
                .filter(known -> known.getAsJsonArray("violated").isEmpty()))
        .hasSize(240)
        .allSatisfy(
            known ->
                assertThat(
                        PlanSynthesis.of(
                                MarkedSources.plan(known.get("text").getAsString())
                                    .resolvedScenario()
                                    .scenario(),
                                Cancellation.NEVER)
                            .plan())
                    .as(known.get("name").getAsString())
                    .isPresent());
  }

  @Test
  void everyCounterexampleShowsItsViolation() {
    for (int seed = 0; seed < 1500 / Sampling.EVERY; seed++) {
      for (Verification.Violation violation :
          MarkedSources.plan(
                  seed % 5 == 0 ? withIrrelevantFacts(randomPlan(seed)) : randomPlan(seed))
              .violations()) {
        Run run = violation.run();
        if (run.loopFrom() == 0) {
          assertThat(run.last().violated()).as("seed " + seed).contains(violation.rule());
          continue;
        }
        List<Tick> loop = run.ticks().subList(run.loopFrom() - 1, run.ticks().size());
        assertThat(run.last().move().target()).isEqualTo(loop.get(0).state());
        assertThat(run.last().move().facts())
            .isEqualTo(
                run.loopFrom() == 1
                    ? run.start()
                    : run.ticks().get(run.loopFrom() - 2).move().facts());
        boolean isGoal = violation.rule() instanceof Rule.Goal;
        boolean mustEnd = violation.rule() instanceof Rule.Goal goal && goal.atEnd();
        assertThat(isGoal ? run.ticks() : loop)
            .as("seed " + seed)
            .allMatch(
                tick -> mustEnd || violation.rule().condition().holds(tick.facts()) != isGoal);
        assertThat(run.machine().scenario().events())
            .as("seed " + seed)
            .allMatch(
                event ->
                    !event.eventually()
                        || loop.stream()
                            .anyMatch(
                                tick ->
                                    event.equals(tick.event())
                                        || !event.guard().holds(tick.facts())));
      }
    }
  }

  @Test
  void theConesGiveWhatTheWholeGives() {
    for (int seed = 0; seed < 300 / Sampling.EVERY; seed++) {
      String text = randomPlan(seed);
      assertThat(MarkedSources.codes(MarkedSources.check(withIrrelevantFacts(text))))
          .as(text)
          .containsExactlyInAnyOrderElementsOf(MarkedSources.codes(MarkedSources.check(text)));
      assertThat(MarkedSources.violated(MarkedSources.plan(withIrrelevantFacts(text))))
          .as(text)
          .isEqualTo(MarkedSources.violated(MarkedSources.plan(text)));
    }
  }

  @Test
  void anEventOutsideTheConeStillGetsItsTurn() {
    // The goal is missed only if "up" and "down" take every tick, which "knock" rules out.
    String text =
"""
scenario W { fact high = false fact done = false fact knocked = false
  event up when not high sets high  event down when high sets not high
  event knock eventually sets knocked
  effect closing() sets done  goal finished: done }
plan P for W {
  initial state Low { when high -> High  else -> Done }
  state High { when not high -> Low  else -> Done }
  final state Done { closing() } }
""";

    assertThat(MarkedSources.plan(withIrrelevantFacts(text)).verdict()).isEqualTo(Verdict.SAFE);
    assertThat(MarkedSources.plan(withIrrelevantFacts(text.replace("eventually", ""))).verdict())
        .isEqualTo(Verdict.UNSAFE);
  }

  @Test
  void theSearchFindsMostOfTheTimedPlansThatAreKnown() {
    List<PlanSynthesis> searches =
        cases("timed.jsonl").stream()
            .filter(known -> known.getAsJsonArray("violated").isEmpty())
            .map(
                known ->
                    MarkedSources.plan(known.get("text").getAsString())
                        .resolvedScenario()
                        .scenario())
            .map(scenario -> PlanSynthesis.of(scenario, Cancellation.NEVER))
            .toList();
    long found = searches.stream().filter(search -> search.plan().isPresent()).count();
    System.out.printf(
        "Timed scenarios with a safe plan: the search found %d of %d%n", found, searches.size());

    assertThat(searches).noneMatch(PlanSynthesis::impossible);
    assertThat(found).isGreaterThan(searches.size() * 95L / 100);
  }

  @Test
  void noRandomRunViolatesWhatTheVerifierCleared() {
    for (int seed = 0; seed < 500; seed++) {
      CheckedPlan plan = MarkedSources.plan(randomPlan(seed));
      for (int world = 0; world < 10; world++) {
        assertThat(
                Interpreter.run(
                        plan.explored().machine(),
                        new RandomWorld(world, FixedChoices.NONE),
                        40,
                        Cancellation.NEVER)
                    .violated()
                    .stream()
                    .map(Rule::name))
            .as("seed " + seed)
            .isSubsetOf(MarkedSources.violated(plan));
      }
    }
  }

  @Test
  void theSearchNeverCallsImpossibleWhatSomePlanDoes() {
    int safe = 0;
    for (int seed = 0; seed < 1500; seed++) {
      CheckedPlan plan = MarkedSources.plan(randomPlan(seed));
      if (plan.verdict() == Verdict.SAFE) {
        safe++;
        PlanSynthesis search =
            PlanSynthesis.of(plan.resolvedScenario().scenario(), Cancellation.NEVER);
        assertThat(seed % 2 == 0 ? search.plan().isPresent() : !search.impossible())
            .as("seed " + seed)
            .isTrue();
      }
    }
    assertThat(safe).isGreaterThan(30);
  }
}
