/**
 * Reads the Embodied Agent Interface's folder, and judges answers. Every quirk of the official
 * evaluator is here, and none is in the simulator.
 */
package wary.bench.eai.evaluator;
