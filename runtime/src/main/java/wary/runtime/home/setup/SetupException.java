package wary.runtime.home.setup;

/** A {@code start in} or {@code given} that cannot be made true. */
public final class SetupException extends Exception {
  /** In place of a given's index. */
  public static final int START_IN = -1;

  private static final long serialVersionUID = 1;

  private final int given;
  private final boolean objectMissing;

  SetupException(int given, boolean objectMissing, String message) {
    super(message);
    this.given = given;
    this.objectMissing = objectMissing;
  }

  /** The index of the given at fault, or {@link #START_IN}. */
  public int given() {
    return given;
  }

  public boolean objectMissing() {
    return objectMissing;
  }
}
