/**
 * Carries out commands in the simulator. That settles which very things are meant, and gives the
 * steps and the conditions that hold after them.
 */
package wary.operations.scripts.reading.planning;
