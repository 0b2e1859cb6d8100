package wary.runtime.unity;

/** A Unity simulator that could not be used. The message names the cause. */
public final class UnityException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnityException(String message) {
    super(message);
  }
}
