/** Finds the steps that meet a set of conditions, working on things and not on their names. */
package wary.runtime.home.planning;
