/** Turns a description into conditions and steps for one house, with no model. */
package wary.operations.scripts.reading;
