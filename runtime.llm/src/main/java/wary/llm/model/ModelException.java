package wary.llm.model;

/** A model that was named and could not be used. The message names the cause and holds no key. */
public final class ModelException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ModelException(String message) {
    super(message);
  }
}
