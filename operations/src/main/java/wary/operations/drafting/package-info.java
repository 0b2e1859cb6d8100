/** Has a model describe a scenario's photograph, and draft its facts, effects and rules. */
package wary.operations.drafting;
