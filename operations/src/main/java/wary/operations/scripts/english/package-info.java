/**
 * Parses a request in English into segments, each with its verb, things and places. {@link
 * SegmentReader} is the entry point, and each other reader knows one part of speech.
 */
package wary.operations.scripts.english;
