package wary.operations.scripts.reading;

/**
 * A part of a description that asks for something, and that no condition stands for.
 *
 * @param words the part as the author wrote it
 */
public record Gap(Reason reason, String words, String cause) {
  /** Why a part has no condition. */
  public enum Reason {
    NOT_UNDERSTOOD("not-understood", "was not understood"),
    CANNOT_BE_DONE("cannot-be-done", "cannot be done in this house");

    private final String code;
    private final String phrase;

    Reason(String code, String phrase) {
      this.code = code;
      this.phrase = phrase;
    }

    public String code() {
      return code;
    }
  }

  public String message() {
    return '"' + words + "\" " + reason.phrase + ": " + cause;
  }
}
