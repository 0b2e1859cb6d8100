/** Turns clauses into commands: actions that are asked for or forbidden, with their referents. */
package wary.operations.scripts.reading.commands;
