package wary.operations.scripts.reading.commands;

import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.GapException;

/** Is told of each clause that asks for something and that gets no command. */
@FunctionalInterface
public interface GapListener {
  void report(Clause clause, GapException cause);
}
