package wary.runtime.home.repair;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.planning.SearchFailure;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Step;

/** Holds a script during repair: its lines, and where each came from. It is immutable. */
record RepairDraft(List<Line> lines, List<StepChange> drops) {
  static final int INSERTED = -1;

  /** Holds a step, its index in the original script, and why it differs from the original. */
  record Line(Step step, int original, String reason, boolean moved) {
    Line(Step step, int original, String reason) {
      this(step, original, reason, false);
    }

    boolean inserted() {
      return original == INSERTED;
    }
  }

  static RepairDraft of(List<Step> steps) {
    return new RepairDraft(
        IntStream.range(0, steps.size()).mapToObj(i -> new Line(steps.get(i), i, "")).toList(),
        List.of());
  }

  List<Step> steps() {
    return lines.stream().map(Line::step).toList();
  }

  int size() {
    return lines.size();
  }

  Step step(int at) {
    return lines.get(at).step();
  }

  /** Renames an object in the lines from an index on. */
  RepairDraft rename(int from, ObjectRef old, ObjectRef name, String reason) {
    return replace(
        from, size(), step -> step.withObjects(ref -> ref.equals(old) ? name : ref), reason);
  }

  RepairDraft insert(int at, Step step, String reason) {
    List<Line> next = new ArrayList<>(lines);
    next.add(at, new Line(step, INSERTED, reason));
    return new RepairDraft(next, drops);
  }

  /** Moves a line so that it ends up at index {@code to}. */
  RepairDraft move(int from, int to, String reason) {
    List<Line> next = new ArrayList<>(lines);
    Line line = next.remove(from);
    next.add(to, new Line(line.step, line.original, reason, true));
    return new RepairDraft(next, drops);
  }

  RepairDraft without(int at) {
    List<Line> next = new ArrayList<>(lines);
    next.remove(at);
    return new RepairDraft(next, drops);
  }

  RepairDraft drop(int at, List<Step> originals, String reason) {
    int original = lines.get(at).original();
    List<StepChange> more = new ArrayList<>(drops);
    if (original != INSERTED) {
      more.add(new StepChange(StepChange.Kind.DROP, original, originals.get(original), reason));
    }
    return new RepairDraft(without(at).lines, more);
  }

  /** Rewrites the lines from one index up to another. */
  RepairDraft replace(int from, int to, UnaryOperator<Step> rewrite, String reason) {
    List<Line> next = new ArrayList<>(lines);
    for (int at = from; at < to; at++) {
      Step step = rewrite.apply(lines.get(at).step());
      if (!step.equals(lines.get(at).step())) {
        next.set(at, new Line(step, lines.get(at).original(), reason, lines.get(at).moved()));
      }
    }
    return new RepairDraft(next, drops);
  }

  ScriptRepair toRepair(
      List<Step> originals, boolean complete, @Nullable SearchFailure searchFailure) {
    Deque<StepChange> changes = new ArrayDeque<>();
    int following = originals.size();
    for (int at = lines.size() - 1; at >= 0; at--) {
      Line line = lines.get(at);
      if (line.moved()) {
        changes.push(
            new StepChange(StepChange.Kind.MOVE, following, line.step, line.reason, line.original));
      } else if (line.inserted()) {
        changes.push(new StepChange(StepChange.Kind.INSERT, following, line.step, line.reason));
      } else {
        following = line.original;
        if (!line.step.equals(originals.get(following))) {
          changes.push(new StepChange(StepChange.Kind.REPLACE, following, line.step, line.reason));
        }
      }
    }
    List<StepChange> all = new ArrayList<>(changes);
    all.addAll(drops);
    all.sort(Comparator.comparingInt(StepChange::index));
    return new ScriptRepair(steps(), List.copyOf(all), complete, originals, searchFailure);
  }
}
