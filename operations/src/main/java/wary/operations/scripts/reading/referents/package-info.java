/** Finds the things of the house that a noun phrase or a pronoun can stand for. */
package wary.operations.scripts.reading.referents;
