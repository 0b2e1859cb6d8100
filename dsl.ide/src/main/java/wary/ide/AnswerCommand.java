package wary.ide;

import wary.dsl.check.Answer;
import wary.runtime.words.Worded;

/** The commands above each answer. Each takes the document's URI and the answer's name. */
enum AnswerCommand implements Worded {
  RUN("Run"),
  VERIFY("Verify"),
  FIX("Fix"),
  GENERATE("Generate"),
  JUDGE("Judge");

  private final String title;

  AnswerCommand(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  String id() {
    return "wary." + word();
  }

  boolean suits(Answer.Kind kind) {
    return (this != VERIFY && this != JUDGE) || kind == Answer.Kind.PLAN;
  }
}
