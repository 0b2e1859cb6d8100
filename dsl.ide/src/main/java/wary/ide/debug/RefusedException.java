package wary.ide.debug;

/** Why something that the user asked of the debugger cannot be done. */
final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RefusedException(String message) {
    super(message);
  }
}
