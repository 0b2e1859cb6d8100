package wary.runtime.home.script;

import com.google.common.base.Joiner;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a condition as it stands after {@code expect}. */
public final class ConditionWriter implements HouseCondition.Visitor<String> {
  private ConditionWriter() {}

  public static String write(HouseCondition condition) {
    return condition.accept(new ConditionWriter());
  }

  @Override
  public String atom(HouseCondition.Atom atom) {
    return test(atom, false);
  }

  @Override
  public String counted(HouseCondition.Counted counted) {
    boolean every = counted.least() == HouseCondition.Counted.EVERY;
    return (every ? "all " : "at least " + counted.least() + " ")
        + test(counted.atom(), counted.negated());
  }

  @Override
  public String did(HouseCondition.Did did) {
    return "did " + Joiner.on(" then ").join(did.patterns());
  }

  @Override
  public String not(HouseCondition operand) {
    return "not " + operand(operand);
  }

  @Override
  public String all(List<HouseCondition> operands) {
    return operands.stream().map(this::operand).collect(Collectors.joining(" and "));
  }

  @Override
  public String any(List<HouseCondition> operands) {
    return operands.stream().map(this::operand).collect(Collectors.joining(" or "));
  }

  private String operand(HouseCondition operand) {
    boolean joins = operand instanceof HouseCondition.All || operand instanceof HouseCondition.Any;
    return joins ? "(" + operand.accept(this) + ")" : operand.accept(this);
  }

  private static String test(HouseCondition.Atom atom, boolean negated) {
    return atom.subject()
        + atom.match(
            is -> (negated ? " is not " : " is ") + is.state().word(),
            related ->
                (negated ? " is not " : " ") + related.link().word() + " " + related.other());
  }
}
