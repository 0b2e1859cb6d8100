package wary.operations.environment;

/** Says why a house cannot be opened, in words for the user. */
public final class EnvironmentException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  EnvironmentException(String message) {
    super(message);
  }
}
