package wary.bench.eai.evaluator;

/** Reports an answer that is refused before any of its steps runs. */
final class AnswerException extends Exception {
  private static final long serialVersionUID = 1;

  private final ErrorClass error;

  AnswerException(ErrorClass error, String message) {
    super(message, null, false, false);
    this.error = error;
  }

  ErrorClass error() {
    return error;
  }
}
