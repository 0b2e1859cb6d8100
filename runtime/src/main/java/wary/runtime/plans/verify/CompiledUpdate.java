package wary.runtime.plans.verify;

import java.util.List;
import wary.runtime.plans.machine.Assignment;
import wary.runtime.plans.machine.FactDependencies;

/** Applies a list of assignments to a key. It leaves out the facts that the key does not hold. */
final class CompiledUpdate {
  private final KeyLayout layout;
  private final long[] touched;
  private final long[] set;

  private final Assignment[] additions;

  CompiledUpdate(List<Assignment> assignments, KeyLayout layout) {
    this.layout = layout;
    touched = new long[layout.words];
    set = new long[layout.words];
    List<Assignment> kept = FactDependencies.within(layout.cone, assignments);
    for (Assignment assignment : kept) {
      if (!assignment.adds()) {
        KeyLayout.Field field = layout.fieldOf(assignment.fact());
        touched[field.word()] |= field.mask();
        layout.setValue(set, assignment.fact(), assignment.applyTo(0));
      }
    }
    additions = Assignment.additions(kept).toArray(Assignment[]::new);
  }

  void apply(long[] from, long[] to) {
    for (int word = 0; word < from.length; word++) {
      to[word] = (from[word] & ~touched[word]) | set[word];
    }
    for (Assignment addition : additions) {
      layout.setValue(to, addition.fact(), addition.applyTo(layout.value(to, addition.fact())));
    }
  }
}
