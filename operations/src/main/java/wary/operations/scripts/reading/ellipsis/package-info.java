/**
 * Restores the words that a clause leaves out because a neighbour has them, as the verb in "turn on
 * the radio and the tv".
 */
package wary.operations.scripts.reading.ellipsis;
