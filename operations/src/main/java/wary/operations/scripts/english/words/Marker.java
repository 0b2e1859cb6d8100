package wary.operations.scripts.english.words;

/** The part that a token plays in a sentence, if it is no ordinary word. */
public enum Marker {
  WORD,
  NUMBER,

  /** The markers from here to {@link #PURPOSE} join one segment to the next. */
  STOP,
  COMMA,
  COLON,
  AND,
  OR,
  BUT,
  EXCEPT,
  WITHOUT,
  THEN,
  BEFORE,
  AFTER,
  UNTIL,
  WHILE,
  BECAUSE,
  IF,
  PURPOSE,

  NOT,
  PLEASE,
  /** Something should, must or is wanted to be so. */
  WANT,
  /** Something can or will be so. */
  MAY,
  ENSURE,
  BE,
  HAVE,
  INFINITIVE,
  ALSO,
  /** The action of the clause before is meant. */
  SAME,
  /** The speaker takes back the clause before. */
  RETRACT,
  /** The speaker says something that changes the rest in an unknown way. */
  DOUBT,
  /** The wish stands in a relative clause: "two plates that need washing". */
  RELATIVE,
  FIRST,
  LAST,
  EARLIER,
  /** A list item's number, or a word such as "thirdly". */
  POSITION,
  TIMES,
  SPEAKER,
  LISTENER,
  THIRD_PERSON;

  public boolean joins() {
    return compareTo(STOP) >= 0 && compareTo(PURPOSE) <= 0;
  }
}
