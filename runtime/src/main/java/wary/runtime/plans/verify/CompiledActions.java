package wary.runtime.plans.verify;

import com.google.common.primitives.ImmutableIntArray;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Visit;
import wary.runtime.work.WorkBudget;

/**
 * Does the actions of a tick on packed keys. The key says which attempts fail, so a tick's actions
 * have one result.
 */
final class CompiledActions {
  private static final int SURE = -1;

  /** Trying one way in which a tick can turn out costs this many tests of a fact. */
  private static final int OUTCOME_COST = 100;

  /**
   * Holds an effect that changes the cone.
   *
   * @param position its index among the effects that match the action
   * @param attempt its index among those of them that can fail, or SURE
   */
  private record Effect(CompiledGuards guard, CompiledUpdate update, int position, int attempt) {}

  /** Holds the rules, by index, and the effects that one call matches. */
  private record Matches(ImmutableIntArray nevers, List<Effect> effects, int attempts, long cost) {}

  /** Places a call in its state. Its attempts have the failure bits from the given one on. */
  private record Action(int index, Matches matches, int firstBit) {}

  /** Holds those of a segment's actions that match anything. */
  private record Segment(Visit.Segment ticks, List<Action> actions, boolean canFail, long cost) {}

  /** Names an effect of an action in a state. */
  record Failure(int action, int position) {}

  /** Says how a tick has turned out so far: by the key, and the rules that were flagged. */
  private record Outcome(LongBuffer key, BitSet flagged) {}

  private final MachineIndex index;
  private final KeyLayout layout;
  private final WorkBudget budget;
  private final List<CompiledGuards> conditions;
  private final ImmutableIntArray deadlines;
  private final IdentityHashMap<Rule, Integer> ruleIndexes = new IdentityHashMap<>();
  private final Map<Call, Matches> matchesByCall = new HashMap<>();
  private final IdentityHashMap<Scenario.Effect, Effect> compiledEffects = new IdentityHashMap<>();
  private final List<@Nullable List<Segment>> states;
  private final long[] before;

  /** The conditions are those of the rules. */
  CompiledActions(
      MachineIndex index,
      KeyLayout layout,
      List<Rule> rules,
      List<CompiledGuards> conditions,
      WorkBudget budget) {
    this.index = index;
    this.layout = layout;
    this.conditions = conditions;
    this.budget = budget;
    rules.forEach(rule -> ruleIndexes.put(rule, ruleIndexes.size()));
    deadlines =
        ImmutableIntArray.copyOf(
            IntStream.range(0, rules.size())
                .filter(
                    rule -> rules.get(rule) instanceof Rule.Hazard hazard && hazard.within() > 0));
    states = new ArrayList<>(Collections.nCopies(index.visits.size(), null));
    before = new long[layout.words];
  }

  /** Returns the work that the key's actions take, measured roughly in tests of a fact. */
  long cost(long[] key) {
    return segment(key).cost;
  }

  /**
   * Applies the actions of the key's tick to the key, and clears its failure bits.
   *
   * @param flagged gets each "never" that is violated, and each hazard with a deadline that holds
   *     between two actions
   */
  void act(long[] key, IntConsumer flagged) {
    Segment segment = segment(key);
    long tick = layout.tickOfVisit.get(key);
    for (Action action : segment.actions) {
      if (!begin(segment, action, tick, key, flagged)) {
        continue;
      }
      KeyLayout.copy(key, before);
      for (Effect effect : action.matches.effects) {
        if (effect.attempt != SURE && failureBit(action, effect).get(key) != 0) {
          failureBit(action, effect).set(key, 0);
        } else if (effect.guard.holds(before)) {
          effect.update.apply(key, key);
        }
      }
    }
  }

  /** Flags the rules if the action is under way, and returns whether it finishes in this tick. */
  private boolean begin(
      Segment segment, Action action, long tick, long[] key, IntConsumer flagged) {
    int first = segment.ticks.firstAction(tick);
    if (action.index < first || action.index >= segment.ticks.endAction(tick)) {
      return false;
    }
    flag(action.matches.nevers, key, flagged);
    if (action.index > first) {
      flag(deadlines, key, flagged);
    }
    return action.index != segment.ticks.timed() || segment.ticks.isLast(tick);
  }

  private void flag(ImmutableIntArray rules, long[] key, IntConsumer flagged) {
    for (int at = 0; at < rules.length(); at++) {
      int rule = rules.get(at);
      if (conditions.get(rule).holds(key)) {
        flagged.accept(rule);
      }
    }
  }

  boolean canFail(long[] key) {
    return index.mostAttempts > 0 && segment(key).canFail;
  }

  /**
   * Returns the key with the failure bits set in one way for each different result of its actions.
   * The first has no failure.
   */
  Collection<long[]> withEachOutcome(long[] key, WorkBudget work) {
    Segment segment = segment(key);
    long tick = layout.tickOfVisit.get(key);
    Map<Outcome, long[]> outcomes = Map.of(new Outcome(LongBuffer.wrap(key), new BitSet()), key);
    for (Action action : segment.actions) {
      Map<Outcome, long[]> next = new LinkedHashMap<>();
      outcomes.forEach(
          (sofar, entered) -> {
            long[] facts = sofar.key.array();
            BitSet flagged = (BitSet) sofar.flagged.clone();
            Map<LongBuffer, long[]> results =
                begin(segment, action, tick, facts, flagged::set)
                    ? results(action, facts, entered, work)
                    : Map.of(sofar.key, entered);
            results.forEach(
                (after, chosen) -> next.putIfAbsent(new Outcome(after, flagged), chosen));
          });
      outcomes = next;
    }
    return outcomes.values();
  }

  /** Maps each result of one action to the entering key whose failure bits lead to it. */
  private Map<LongBuffer, long[]> results(
      Action action, long[] facts, long[] entered, WorkBudget work) {
    Map<LongBuffer, long[]> results = Map.of(LongBuffer.wrap(facts), entered);
    for (Effect effect : action.matches.effects) {
      if (work.exhausted() || !effect.guard.holds(facts)) {
        continue;
      }
      work.spend((long) OUTCOME_COST * layout.words * results.size());
      Map<LongBuffer, long[]> next = new LinkedHashMap<>();
      results.forEach(
          (sofar, chosen) -> {
            long[] after = new long[layout.words];
            effect.update.apply(sofar.array(), after);
            next.putIfAbsent(LongBuffer.wrap(after), chosen);
            if (effect.attempt != SURE) {
              long[] failing = chosen.clone();
              failureBit(action, effect).set(failing, 1);
              next.putIfAbsent(sofar, failing);
            }
          });
      results = next;
    }
    return results;
  }

  /** Returns the effects that fail in the key's tick. */
  Set<Failure> failures(long[] key) {
    Set<Failure> failures = new HashSet<>();
    for (Action action : segment(key).actions) {
      for (Effect effect : action.matches.effects) {
        if (effect.attempt != SURE && failureBit(action, effect).get(key) != 0) {
          failures.add(new Failure(action.index, effect.position));
        }
      }
    }
    return failures;
  }

  private KeyLayout.Field failureBit(Action action, Effect effect) {
    return layout.failures.get(action.firstBit + effect.attempt);
  }

  private Segment segment(long[] key) {
    int state = layout.stateOf(key);
    Visit visit = index.visits.get(state);
    List<Segment> segments = states.get(state);
    if (segments == null) {
      List<Call> calls = index.machine.states().get(state).actions();
      segments = visit.segments().stream().map(each -> compile(each, calls)).toList();
      states.set(state, segments);
    }
    return segments.get(visit.segmentAt(layout.tickOfVisit.get(key)));
  }

  private Segment compile(Visit.Segment ticks, List<Call> calls) {
    List<Action> actions = new ArrayList<>();
    int bits = 0;
    long cost = 0;
    for (int action = ticks.from(); action < ticks.to() && !budget.exhausted(); action++) {
      Matches matches = matchesByCall.computeIfAbsent(calls.get(action), this::compile);
      if (matches.cost > 0) {
        actions.add(new Action(action, matches, bits));
        bits += matches.attempts;
        cost += matches.cost + deadlines.length();
      }
    }
    return new Segment(ticks, actions, bits > 0, cost);
  }

  private Matches compile(Call call) {
    Scenario scenario = index.machine.scenario();
    budget.spend(10L * (scenario.effects().size() + scenario.rules().size()));
    ActionConsequences matched = index.consequences(call);
    int[] nevers =
        matched.nevers().stream()
            .filter(ruleIndexes::containsKey)
            .mapToInt(ruleIndexes::get)
            .toArray();
    List<Effect> effects = new ArrayList<>();
    int attempts = 0;
    for (int position = 0; position < matched.effects().size(); position++) {
      Scenario.Effect effect = matched.effects().get(position);
      if (!FactDependencies.within(layout.cone, effect.sets()).isEmpty()) {
        Effect shared = compiledEffects.computeIfAbsent(effect, this::compile);
        effects.add(
            new Effect(
                shared.guard, shared.update, position, effect.sometimes() ? attempts++ : SURE));
      }
    }
    long cost =
        Stream.concat(
                Arrays.stream(nevers).mapToObj(conditions::get),
                effects.stream().map(Effect::guard))
            .mapToLong(guard -> guard.size() + (long) layout.words)
            .sum();
    return new Matches(ImmutableIntArray.copyOf(nevers), effects, attempts, cost);
  }

  private Effect compile(Scenario.Effect effect) {
    CompiledGuards guard = CompiledGuards.of(effect.guard(), layout, budget);
    return new Effect(guard, new CompiledUpdate(effect.sets(), layout), 0, SURE);
  }
}
