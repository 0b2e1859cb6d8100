package wary.operations.scripts.english.words;

/**
 * What a verb asks for.
 *
 * @param action the simulator's action, for the kind {@link Kind#ACT}
 * @param particle the word that must go with the verb, as "on" does in "turn on", or ""
 * @param place the class that the verb itself names as the destination, as "bin" does, or ""
 * @param only a class that the thing must have for the verb to mean this, or ""
 */
public record Meaning(Kind kind, String action, String particle, String place, String only) {
  /** The ways in which a verb takes its things. */
  public enum Kind {
    /** One action of the simulator. */
    ACT,
    /** Puts a thing in a place. */
    PUT,
    /** Puts a thing in a place, or holds it if no place is named. */
    BRING,
    /** Puts a thing in an appliance, and starts that. */
    PROCESS,
    /** Moves all that a place holds. */
    EMPTY,
    /** Names a place first, and then what goes there. */
    FILL,
    /** Has a thing be, or stay, in a place or a state. */
    KEEP,
    /** Does anything at all to a thing. It is understood only in a prohibition. */
    HANDLE,
    /** Does nothing at all to a thing. */
    AVOID
  }

  public static Meaning of(Kind kind) {
    return new Meaning(kind, "", "", "", "");
  }

  public static Meaning act(String action) {
    return new Meaning(Kind.ACT, action, "", "", "");
  }

  /** Returns whether it is one of the actions, which bars separate. */
  public boolean is(String actions) {
    return kind == Kind.ACT && action.matches(actions);
  }

  public boolean moves() {
    return kind == Kind.PUT || kind == Kind.BRING || kind == Kind.PROCESS || kind == Kind.EMPTY;
  }
}
