package wary.operations.environment;

import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.ScriptSource;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.stepping.Position;
import wary.runtime.work.Cancellation;

/**
 * Holds what all the states of one environment share.
 *
 * @param conditions a script without steps, made of the givens and the goals
 * @param conditionsText the text of that script
 * @param graph the JSON that the house was read from, if it was
 */
record OpenedHouse(
    ScriptSource conditions,
    SourceDocument conditionsText,
    @Nullable Numbering numbering,
    @Nullable String graph,
    Cancellation cancellation) {
  Script.Task task() {
    return conditions.script().task();
  }

  OpenedHouse cancelledBy(Cancellation other) {
    return new OpenedHouse(conditions, conditionsText, numbering, graph, other);
  }

  Position start() {
    return new Position(task().start(), numbering);
  }
}
