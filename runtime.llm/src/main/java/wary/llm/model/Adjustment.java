package wary.llm.model;

import java.util.regex.Pattern;

/** A setting that some servers turn down, and what is done about it. */
enum Adjustment {
  NO_TEMPERATURE("temperature", "the server refused the temperature, so none was sent"),
  NO_SEED("\\bseed\\b", "the server refused the seed, so none was sent"),
  OTHER_TOKEN_FIELD(
      "max_completion_tokens",
      "the server wanted the other of max_tokens and max_completion_tokens"),
  NO_SCHEMA(
      "response_format|schema|output_config|output_format|grammar|structured output|invalid format",
      "the server refused the schema, so the reply was not constrained");

  private final String complaint;
  private final String note;

  Adjustment(String complaint, String note) {
    this.complaint = complaint;
    this.note = note;
  }

  String note() {
    return note;
  }

  /** llama.cpp answers 500 to a schema that it cannot convert. */
  boolean answers(Fault fault) {
    boolean badRequest =
        fault.status == 400
            || fault.status == 422
            || (this == NO_SCHEMA && fault.status / 100 == 5);
    return badRequest
        && Pattern.compile(complaint, Pattern.CASE_INSENSITIVE).matcher(fault.said).find();
  }
}
