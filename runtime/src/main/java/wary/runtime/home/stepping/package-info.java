/** Runs a script one step at a time, for a caller that chooses each step after the last. */
package wary.runtime.home.stepping;
