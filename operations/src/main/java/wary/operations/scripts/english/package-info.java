/** Parses a request in English into segments, each with its verb, things and places. */
package wary.operations.scripts.english;
