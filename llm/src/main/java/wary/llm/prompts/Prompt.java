package wary.llm.prompts;

import java.util.List;
import wary.runtime.text.BundledText;
import wary.runtime.text.LowerCaseEnum;

/** The texts that Wary sends to models, each a file, and the values that each can ask for. */
public enum Prompt implements LowerCaseEnum {
  SCRIPT_STEPS("actions objects"),
  SCRIPT_STEPS_JSON("actions objects"),
  SCRIPT_TASK("actions house"),
  SCRIPT_REVISE("feedback"),
  TRY_AGAIN("reason"),
  SCRIPT_INSTEAD("description before step reason"),
  PLAN("guidance verbs form"),
  PLAN_EXAMPLE(""),
  PLAN_FORMAT(""),
  PLAN_JSON("conditions"),
  PLAN_TIME(""),
  PLAN_RUN("scripts"),
  PLAN_FOLLOW("paths"),
  PLAN_SAP(""),
  PLAN_COT(""),
  PLAN_EP05(""),
  PLAN_EP09(""),
  PLAN_REVISE("plan feedback"),
  JUDGE("dimensions verbs scores"),
  DRAFT_PHOTO(""),
  DRAFT_RULES("verbs"),
  DRAFT_LANGUAGE(""),
  DRAFT_HOUSE("objects"),
  DRAFT_REVISE("feedback"),
  PATH_AIFP("scene examples horizon execute"),
  PATH_NAIVE("scene examples"),
  PATH_EXAMPLES(""),
  PATH_REJECTED(""),
  PATH_STUCK("iterations"),
  EAI_REVISE("feedback");

  private final String placeholders;

  Prompt(String placeholders) {
    this.placeholders = placeholders;
  }

  public String fileName() {
    return word().replace('_', '-') + ".txt";
  }

  public String builtIn() {
    return BundledText.text(Prompt.class, fileName());
  }

  List<String> placeholders() {
    return placeholders.isEmpty() ? List.of() : List.of(placeholders.split(" ", -1));
  }

  /** Returns whether an experiment, such as "paths" or "eai", can send this prompt. */
  boolean serves(String experiment) {
    String subject = (this == JUDGE ? PLAN : this).word().replaceFirst("_.*", "");
    return this == TRY_AGAIN || experiment.matches(subject + "s?");
  }
}
