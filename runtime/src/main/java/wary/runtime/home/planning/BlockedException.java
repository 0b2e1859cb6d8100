package wary.runtime.home.planning;

/** A step cannot be done, whatever the planner puts before it. */
public final class BlockedException extends Exception {
  private static final long serialVersionUID = 1;

  /** A search meets many of these, so none has a stack trace. */
  public BlockedException(String reason) {
    super(reason, null, false, false);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
