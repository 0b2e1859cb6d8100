package wary.cli;

/** How a command ends. */
enum Status {
  WELL(0),
  NOT_OK(1),
  FAILED(2);

  private final int code;

  Status(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  Status worst(Status other) {
    return other.code > code ? other : this;
  }
}
