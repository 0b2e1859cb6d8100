package wary.operations.scripts.reading.referents;

import wary.operations.scripts.english.NounPhrase;

/** A clause cannot become a condition. The message says why, in words for its author. */
public final class GapException extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean wasUnderstood;

  private GapException(boolean wasUnderstood, String cause) {
    super(cause, null, false, false);
    this.wasUnderstood = wasUnderstood;
  }

  public static GapException notUnderstood(String cause) {
    return new GapException(false, cause);
  }

  public static GapException cannotBeDone(String cause) {
    return new GapException(true, cause);
  }

  public static GapException noThing(NounPhrase phrase) {
    return notUnderstood('"' + phrase.words() + "\" is no thing in a house");
  }

  static GapException missing(NounPhrase phrase) {
    String name = phrase.words().replaceFirst("(?i)^(the|an?|my|your|our|some) ", "");
    return cannotBeDone("this house has nothing called \"" + name + '"');
  }

  static GapException unresolved(NounPhrase pronoun) {
    return notUnderstood(
        pronoun.words().isEmpty()
            ? "it does not say which thing"
            : "it is not clear what \"" + pronoun.words() + "\" stands for");
  }

  /** Returns whether the words were clear, so that it is the house that stands in the way. */
  public boolean wasUnderstood() {
    return wasUnderstood;
  }
}
