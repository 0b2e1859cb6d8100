/** Decides which clauses of a description ask for something, and in which order they are meant. */
package wary.operations.scripts.reading.clauses;
