/** Runs the action sequencing task of the Embodied Agent Interface, and reports on it. */
package wary.bench.eai;
