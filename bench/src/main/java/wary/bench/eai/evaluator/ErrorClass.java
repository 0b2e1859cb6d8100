package wary.bench.eai.evaluator;

import com.google.gson.annotations.SerializedName;
import wary.runtime.text.LowerCaseEnum;

/** The benchmark's classes of error. The first three are found before any step runs. */
public enum ErrorClass implements LowerCaseEnum {
  @SerializedName("parsing")
  PARSING,
  @SerializedName("hallucination")
  HALLUCINATION,
  @SerializedName("argument_number")
  ARGUMENT_NUMBER,
  @SerializedName("missing_step")
  MISSING_STEP,
  @SerializedName("wrong_order")
  WRONG_ORDER,
  @SerializedName("affordance")
  AFFORDANCE;

  public String phrase() {
    return word().replace('_', ' ');
  }
}
