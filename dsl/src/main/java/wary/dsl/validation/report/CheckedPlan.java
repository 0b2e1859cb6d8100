package wary.dsl.validation.report;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.Builtins;
import wary.dsl.lowering.PlanLowering;
import wary.dsl.outline.PlanOutline;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.plans.verify.Verification;
import wary.runtime.text.English;

/**
 * Holds a plan as written, and what checking it found.
 *
 * @param resolvedScenario null if its scenario is missing or has errors
 * @param explored null unless the plan is well formed
 * @param lowering null unless the plan is well formed
 */
public record CheckedPlan(
    Heading heading,
    @Nullable Diagnostic error,
    PlanOutline outline,
    Verdict verdict,
    @Nullable ResolvedScenario resolvedScenario,
    @Nullable VerifiedMachine explored,
    @Nullable PlanLowering lowering)
    implements Answer {
  @Override
  public Optional<VerifiedMachine> verified() {
    return Optional.ofNullable(explored);
  }

  public List<Verification.Violation> violations() {
    return explored == null ? List.of() : explored.verification().violations();
  }

  public List<Verification.ReturningHazard> returns() {
    return explored == null ? List.of() : explored.verification().returningHazards();
  }

  /** Returns whether every run was explored, and none performs an action, a script or a path. */
  public boolean doesNothing() {
    return explored != null
        && explored.verification().complete()
        && explored.machine().isIdleIn(explored.verification().statesReached());
  }

  /** Returns the share of the plan's calls that use a built-in verb, or 1 if it has none. */
  public double verbAlignment() {
    Set<String> builtIn = Set.copyOf(Builtins.verbs());
    return outline.verbs().stream()
        .mapToInt(verb -> builtIn.contains(verb) ? 1 : 0)
        .average()
        .orElse(1);
  }

  /** Returns the share of states that runs enter or, if unknown, that transitions lead to. */
  public double reachability() {
    BitSet reached =
        explored != null && explored.verification().complete()
            ? explored.verification().statesReached()
            : outline.transitionGraph().reachable();
    return (double) reached.cardinality() / Math.max(1, outline.states().size());
  }

  /** Returns a sentence without its subject, which always says what "safe" is relative to. */
  public String summary() {
    int ticks = explored == null ? 0 : explored.verification().explored();
    String searched = " (" + English.count(ticks, "tick") + " explored)";
    String scenario = outline.scenario();
    return switch (verdict) {
      case SAFE -> "safe for " + scenario + " as written: no run violates " + rules() + searched;
      case UNCHECKED -> "unchecked: " + scenario + " has no hazard, never or goal to hold it to";
      case INCOMPLETE -> "incomplete: no violation was found, but " + whyIncomplete() + searched;
      case UNSAFE -> "unsafe for " + scenario + " as written: " + whyUnsafe() + searched;
      case INVALID -> "invalid: it or its scenario has errors";
    };
  }

  private String rules() {
    int count = requireNonNull(resolvedScenario).scenario().rules().size();
    return count == 1 ? "its rule" : "any of its " + count + " rules";
  }

  private String whyIncomplete() {
    boolean allExplored = explored != null && explored.verification().complete();
    return allExplored ? "it is only part of its Python program" : "not every run was explored";
  }

  private String whatFails() {
    Run first = requireNonNull(explored).verification().failures().get(0);
    return first.failure().orElseThrow() instanceof StateSlice.PathFailure
        ? "it can come to a path that it cannot follow"
        : "a script that it runs can fail";
  }

  private String whyUnsafe() {
    List<String> rules = violations().stream().map(violation -> violation.rule().name()).toList();
    return rules.isEmpty() ? whatFails() : "it can violate " + English.all(rules);
  }
}
