package wary.runtime.plans.run;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;

/** Tosses a coin for each choice. The same seed gives the same run. */
public final class RandomWorld implements World {
  private final SplittableRandom random;
  private final FixedChoices fixed;

  public RandomWorld(long seed, FixedChoices fixed) {
    random = new SplittableRandom(seed);
    this.fixed = fixed;
  }

  @Override
  public int initially(Scenario.Fact fact) {
    Range range = fact.range();
    int truth = random.nextBoolean() ? 1 : 0;
    return fixed
        .of(fact)
        .orElse(fact.isNumber() ? random.nextInt(range.low(), range.high() + 1) : truth);
  }

  @Override
  public boolean succeeds(Attempt attempt) {
    return fixed.of(attempt).orElse(random.nextBoolean());
  }

  @Override
  public Scenario.@Nullable Event event(int tick, List<Scenario.Event> possible) {
    return possible.isEmpty() || random.nextBoolean()
        ? null
        : possible.get(random.nextInt(possible.size()));
  }

  @Override
  public boolean reading(int tick, StateMachine.Reading reading) {
    return fixed.of(reading).orElse(random.nextBoolean());
  }
}
