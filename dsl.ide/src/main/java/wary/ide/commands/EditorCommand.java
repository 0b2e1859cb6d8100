package wary.ide.commands;

import wary.dsl.validation.report.Answer;
import wary.runtime.text.LowerCaseEnum;

/**
 * The commands shown above an answer or a scenario. Each takes the document's URI and that name.
 */
public enum EditorCommand implements LowerCaseEnum {
  RUN("Run"),
  VERIFY("Verify"),
  FIX("Fix"),
  GENERATE("Generate"),
  JUDGE("Judge"),
  DRAFT("Draft");

  private final String title;

  EditorCommand(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public String id() {
    return "wary." + word();
  }

  boolean appliesTo(Answer.Kind kind) {
    return switch (this) {
      case RUN, FIX, GENERATE -> true;
      case VERIFY, JUDGE -> kind == Answer.Kind.PLAN;
      case DRAFT -> false;
    };
  }
}
