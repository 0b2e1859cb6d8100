/**
 * Cuts a description into tokens, corrects their spelling, and looks up what a word can mean. It
 * knows nothing of how words form a clause.
 */
package wary.operations.scripts.english.words;
