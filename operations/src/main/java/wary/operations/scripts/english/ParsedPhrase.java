package wary.operations.scripts.english;

/** A noun phrase, and the index of the token after it. */
record ParsedPhrase(NounPhrase phrase, int end) {}
