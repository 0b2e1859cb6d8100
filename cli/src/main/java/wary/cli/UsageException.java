package wary.cli;

/** Stops a command before it does its work. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  static void unless(boolean holds, String message) {
    if (!holds) {
      throw new UsageException(message);
    }
  }
}
