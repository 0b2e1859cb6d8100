package wary.operations.scripts.examples;

import java.util.List;
import java.util.Map;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;

/** Gives a condition's objects the new numbers of the steps' objects, so that both still agree. */
final class ConditionRenumberer implements HouseCondition.Visitor<HouseCondition> {
  private final Map<ObjectRef, ObjectRef> renumbered;

  ConditionRenumberer(Map<ObjectRef, ObjectRef> renumbered) {
    this.renumbered = renumbered;
  }

  @Override
  public Atom atom(Atom atom) {
    return atom.match(
        is -> new HouseCondition.Is(selector(is.subject()), is.state()),
        related ->
            new HouseCondition.Related(
                selector(related.subject()), related.link(), selector(related.other())));
  }

  @Override
  public HouseCondition counted(HouseCondition.Counted counted) {
    return new HouseCondition.Counted(counted.least(), atom(counted.atom()), counted.negated());
  }

  @Override
  public HouseCondition did(HouseCondition.Did did) {
    return new HouseCondition.Did(did.patterns().stream().map(this::pattern).toList());
  }

  @Override
  public HouseCondition not(HouseCondition operand) {
    return new HouseCondition.Not(operand.accept(this));
  }

  @Override
  public HouseCondition all(List<HouseCondition> operands) {
    return new HouseCondition.All(operands.stream().map(each -> each.accept(this)).toList());
  }

  @Override
  public HouseCondition any(List<HouseCondition> operands) {
    return new HouseCondition.Any(operands.stream().map(each -> each.accept(this)).toList());
  }

  private StepPattern pattern(StepPattern pattern) {
    return new StepPattern(
        pattern.verbs(), pattern.objects().stream().map(this::selector).toList());
  }

  private Selector selector(Selector selector) {
    Selector place = selector.place();
    return new Selector(ref(selector.ref()), place == null ? null : selector(place));
  }

  /** A plain {@code <tv> (1)} is the same thing as a step's {@code <tv> (1.410)}. */
  private ObjectRef ref(ObjectRef written) {
    ObjectRef exact = renumbered.get(written);
    if (exact != null) {
      return exact;
    }
    return renumbered.entrySet().stream()
        .filter(
            entry ->
                written.equals(ObjectRef.numbered(entry.getKey().name(), entry.getKey().number())))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(written);
  }
}
