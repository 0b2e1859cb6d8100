/** Reads a photograph, and prepares it for a model. */
package wary.llm.photos;
