package wary.operations.scripts.reading;

/** A clause cannot become a condition. */
final class GapException extends Exception {
  private static final long serialVersionUID = 1;

  private final Gap.Reason reason;

  private GapException(Gap.Reason reason, String cause) {
    super(cause, null, false, false);
    this.reason = reason;
  }

  static GapException notUnderstood(String cause) {
    return new GapException(Gap.Reason.NOT_UNDERSTOOD, cause);
  }

  static GapException cannotBeDone(String cause) {
    return new GapException(Gap.Reason.CANNOT_BE_DONE, cause);
  }

  Gap in(Clause clause) {
    return new Gap(reason, clause.words, String.valueOf(getMessage()));
  }
}
