/** A house that a program acts in: one line at a time, or many scripts at once. */
package wary.operations.environment;
